"""A moderator's measures: offered on a list and on a row's page, confirmed, and logged."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, cast

from django import forms
from django.contrib import messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.utils import model_ngettext
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django.utils.text import slugify

from games.admin.base import M, RecordAdmin

_SEEN = "seen"


@dataclass(frozen=True)
class Measure(Generic[M]):
    label: str
    # As the admin log puts it, such as "Banned".
    done: str
    consequence: str
    applies_to: Callable[[M], bool]
    take: Callable[[M, str], None]
    needs_reason: bool = False
    # What the moderator judged. If it has changed since, as after a double click, nothing is done.
    state: Callable[[M], object] = lambda record: None
    logged_on: Callable[[M], Model] = lambda record: record
    also_needs: str | None = None

    @property
    def slug(self) -> str:
        return slugify(self.label)

    def stamp(self, record: M) -> str:
        seen = repr((record.pk, self.state(record)))
        return hashlib.blake2b(seen.encode(), digest_size=8).hexdigest()


class ReasonForm(forms.Form):
    reason = forms.CharField(max_length=200, widget=forms.TextInput({"autofocus": True}))


class ModeratedAdmin(RecordAdmin[M]):
    """Its measures need the model's `moderate_` permission."""

    measures: tuple[Measure[M], ...]

    def measures_for(self, request: HttpRequest) -> tuple[Measure[M], ...]:
        permission = f"{self.opts.app_label}.moderate_{self.opts.model_name}"
        return tuple(
            measure
            for measure in self.measures
            if request.user.has_perms([permission, measure.also_needs or permission])
        )

    def get_urls(self) -> list[URLPattern]:
        def route(measure: Measure[M]) -> URLPattern:
            view = self.admin_site.admin_view(partial(self._confirm, measure))
            return path(f"{measure.slug}/", view)

        return [*map(route, self.measures), *super().get_urls()]

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        def ask(measure: Measure[M], *_: object) -> HttpResponse:
            return redirect(self._url(request, measure, request.POST.getlist(ACTION_CHECKBOX_NAME)))

        return {
            measure.slug: (partial(ask, measure), measure.slug, measure.label)
            for measure in self.measures_for(request)
        }

    def page_context(self, request: HttpRequest, record: M) -> dict[str, Any]:
        return {"measures": self.offered(request, record)}

    def offered(self, request: HttpRequest, record: M) -> dict[str, str]:
        """By label, the address that asks about a measure on a GET, and takes it on a POST."""
        return {
            measure.label: self._url(request, measure, [record.pk], [measure.stamp(record)])
            for measure in self.measures_for(request)
            if measure.applies_to(record)
        }

    def _url(
        self, request: HttpRequest, measure: Measure[M], ids: list[Any], seen: Sequence[str] = ()
    ) -> str:
        query = urlencode({"id": ids, _SEEN: seen, "next": request.get_full_path()}, doseq=True)
        return f"{self.list_url}{measure.slug}/?{query}"

    def _confirm(self, measure: Measure[M], request: HttpRequest) -> HttpResponse:
        if measure not in self.measures_for(request):
            raise PermissionDenied
        back = request.GET.get("next", "")
        if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, None)):
            back = self.list_url

        chosen = self.get_queryset(request).filter(pk__in=self.keys(request.GET.getlist("id")))
        records = [record for record in chosen if measure.applies_to(record)]
        if not records:
            note = f"“{measure.label}” does not apply to what you chose."
            self.message_user(request, note, messages.WARNING)
            return redirect(back)

        form = ReasonForm(request.POST if request.method == "POST" else None)
        form.fields["reason"].required = measure.needs_reason
        if not form.is_valid():
            stamped = {record: measure.stamp(record) for record in records}
            context = {"measure": measure, "records": stamped, "form": form, "back": back}
            title = f"{measure.label}: {self._counted(len(records))}"
            return self.render(request, ["admin/measure.html"], title=title, **context)

        seen = request.POST.getlist(_SEEN) or request.GET.getlist(_SEEN)
        stamps, reason = seen or [*map(measure.stamp, records)], form.cleaned_data["reason"]
        taken = sum(self._take(request, measure, record.pk, stamps, reason) for record in records)
        if taken:
            self.message_user(request, f"{measure.done}: {self._counted(taken)}.", messages.SUCCESS)
        if missed := len(records) - taken:
            note = f"Left alone, having changed since you looked: {self._counted(missed)}."
            self.message_user(request, note, messages.WARNING)
        return redirect(back)

    def _counted(self, count: int) -> str:
        return f"{count} {model_ngettext(self.opts, count)}"

    # One row a transaction: holding many players' locks at once could deadlock with their moves.
    @transaction.atomic
    def _take(
        self, request: HttpRequest, measure: Measure[M], pk: object, stamps: list[str], reason: str
    ) -> bool:
        list(self.model._default_manager.select_for_update(no_key=True).filter(pk=pk).values("pk"))
        # It may be gone by now, as a league is once its owner deletes it.
        record = self.get_queryset(request).filter(pk=pk).first()
        if not (record and measure.applies_to(record) and measure.stamp(record) in stamps):
            return False
        # Logged first, so that a reset keeps the name that earned it.
        message = f"{measure.done}: {reason}" if reason else measure.done
        self.log_change(request, cast(M, measure.logged_on(record)), message)
        measure.take(record, reason)
        return True
