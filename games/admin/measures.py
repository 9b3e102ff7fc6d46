"""A moderator's measures: offered on a list and on a row's page, confirmed, and logged."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from django import forms
from django.contrib import messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.utils import model_ngettext
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django.utils.text import slugify

from games.admin.base import M, RecordAdmin


@dataclass(frozen=True)
class Measure(Generic[M]):
    label: str
    # As the admin log puts it, such as "Banned".
    done: str
    consequence: str
    applies_to: Callable[[M], bool]
    take: Callable[[M, str], None]
    needs_reason: bool = False

    @property
    def slug(self) -> str:
        return slugify(self.label)


class ReasonForm(forms.Form):
    reason = forms.CharField(max_length=200, widget=forms.TextInput({"autofocus": True}))


class ModeratedAdmin(RecordAdmin[M]):
    """Its measures need the model's `moderate_` permission."""

    measures: tuple[Measure[M], ...]

    def measures_for(self, request: HttpRequest) -> tuple[Measure[M], ...]:
        permission = f"{self.opts.app_label}.moderate_{self.opts.model_name}"
        return self.measures if request.user.has_perm(permission) else ()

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
        offered = [measure for measure in self.measures_for(request) if measure.applies_to(record)]
        return {"measures": {each.label: self._url(request, each, [record.pk]) for each in offered}}

    @property
    def _list_url(self) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_changelist")

    def _url(self, request: HttpRequest, measure: Measure[M], ids: list[Any]) -> str:
        query = urlencode({"id": ids, "next": request.get_full_path()}, doseq=True)
        return f"{self._list_url}{measure.slug}/?{query}"

    def _confirm(self, measure: Measure[M], request: HttpRequest) -> HttpResponse:
        if measure not in self.measures_for(request):
            raise PermissionDenied
        back = request.GET.get("next", "")
        if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, None)):
            back = self._list_url

        chosen = self.get_queryset(request).filter(pk__in=self.keys(request.GET.getlist("id")))
        records = [record for record in chosen if measure.applies_to(record)]
        if not records:
            note = f"“{measure.label}” does not apply to what you chose."
            self.message_user(request, note, messages.WARNING)
            return redirect(back)

        these = f"{len(records)} {model_ngettext(self.opts, len(records))}"
        form = ReasonForm(request.POST if request.method == "POST" else None)
        form.fields["reason"].required = measure.needs_reason
        if not form.is_valid():
            context = {"measure": measure, "records": records, "form": form, "back": back}
            title = f"{measure.label}: {these}"
            return self.render(request, ["admin/measure.html"], title=title, **context)

        for record in records:
            self._take(request, measure, record, form.cleaned_data["reason"])
        self.message_user(request, f"{measure.done}: {these}.", messages.SUCCESS)
        return redirect(back)

    # One row a transaction: holding many players' locks at once could deadlock with their moves.
    @transaction.atomic
    def _take(self, request: HttpRequest, measure: Measure[M], record: M, reason: str) -> None:
        # Logged first, so that a reset keeps the name that earned it.
        self.log_change(request, record, f"{measure.done}: {reason}" if reason else measure.done)
        measure.take(record, reason)
