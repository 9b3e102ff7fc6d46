"""A moderator's actions: offered on a list and on a row's page, confirmed, and logged."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, cast

from django import forms
from django.contrib import messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import URLPattern, path
from django.utils.html import format_html, format_html_join
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django.utils.text import slugify

from games.admin.base import M, RecordAdmin

_SEEN = "seen"


@dataclass(frozen=True)
class Action(Generic[M]):
    label: str
    # As the admin log puts it, such as "Banned".
    done: str
    consequence: str
    applies_to: Callable[[M], bool]
    take: Callable[[M, str], None]
    needs_reason: bool = False
    # What the moderator judged. If it has changed since, as after a double click, nothing is done.
    state: Callable[[M], object] = lambda record: None
    # The row that it acts on, where that is another.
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
    """Its actions need the model's `moderate_` permission."""

    moderator_actions: tuple[Action[M], ...]

    def actions_for(self, request: HttpRequest) -> tuple[Action[M], ...]:
        permission = f"{self.opts.app_label}.moderate_{self.opts.model_name}"
        return tuple(
            action
            for action in self.moderator_actions
            if request.user.has_perms([permission, action.also_needs or permission])
        )

    def summary(self, record: M, /) -> str:
        """What a moderator who confirms an action must see of a row, beside its name."""
        return ""

    def get_urls(self) -> list[URLPattern]:
        def route(action: Action[M]) -> URLPattern:
            view = self.admin_site.admin_view(partial(self._confirm, action))
            return path(f"{action.slug}/", view)

        return [*map(route, self.moderator_actions), *super().get_urls()]

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        def ask(action: Action[M], *_: object) -> HttpResponse:
            return redirect(self._url(request, action, request.POST.getlist(ACTION_CHECKBOX_NAME)))

        return {
            action.slug: (partial(ask, action), action.slug, action.label)
            for action in self.actions_for(request)
        }

    def page_context(self, request: HttpRequest, record: M) -> dict[str, Any]:
        return {"offered": self.offered(request, record)}

    def offered(self, request: HttpRequest, record: M) -> dict[str, str]:
        """By label, the address that asks about an action on a GET, and takes it on a POST."""
        return {
            action.label: self._url(request, action, [record.pk], [action.stamp(record)])
            for action in self.actions_for(request)
            if action.applies_to(record)
        }

    def _url(
        self, request: HttpRequest, action: Action[M], ids: list[Any], seen: Sequence[str] = ()
    ) -> str:
        query = urlencode({"id": ids, _SEEN: seen, "next": request.get_full_path()}, doseq=True)
        return f"{self.list_url}{action.slug}/?{query}"

    def _confirm(self, action: Action[M], request: HttpRequest) -> HttpResponse:
        if action not in self.actions_for(request):
            raise PermissionDenied
        back = request.GET.get("next", "")
        if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, None)):
            back = self.list_url

        chosen = self.get_queryset(request).filter(pk__in=self.keys(request.GET.getlist("id")))
        records = [record for record in chosen if action.applies_to(record)]
        form = ReasonForm(request.POST if request.method == "POST" else None)
        form.fields["reason"].required = action.needs_reason
        if records and not form.is_valid():
            rows = [(record, self.summary(record), action.stamp(record)) for record in records]
            context = {"action": action, "rows": rows, "form": form, "back": back}
            title = f"{action.label}: {len(rows)} {self.opts.verbose_name}{pluralize(len(rows))}"
            return self.render(request, ["admin/confirm_action.html"], title=title, **context)

        seen = request.POST.getlist(_SEEN) or request.GET.getlist(_SEEN)
        stamps = seen or [*map(action.stamp, records)]
        taken = [
            record
            for record in records
            if self._take(request, action, record, stamps, form.cleaned_data["reason"])
        ]
        self._tell(request, action.done, taken, messages.SUCCESS)
        changed = [record for record in records if record not in taken]
        self._tell(request, "Left alone, having changed since you looked", changed)
        unfit = [record for record in chosen if record not in records]
        self._tell(request, f"“{action.label}” has been done already, or does not apply", unfit)
        if not chosen:
            self.message_user(request, "What you chose is no longer there.", messages.WARNING)
        return redirect(back)

    def _tell(
        self, request: HttpRequest, what: str, records: list[M], level: int = messages.WARNING
    ) -> None:
        if records:
            whom = format_html_join(", ", "<bdi>{}</bdi>", ([record] for record in records))
            self.message_user(request, format_html("{}: {}", what, whom), level)

    # One row a transaction: holding many players' locks at once could deadlock with their moves.
    @transaction.atomic
    def _take(
        self, request: HttpRequest, action: Action[M], shown: M, stamps: list[str], reason: str
    ) -> bool:
        rows: list[Model] = [shown, action.logged_on(shown)]
        for row in dict.fromkeys(rows):
            locking = type(row)._default_manager.select_for_update(no_key=True)
            list(locking.filter(pk=row.pk).values("pk"))
        # It may be gone by now, as a league is once its owner deletes it.
        record = self.get_queryset(request).filter(pk=shown.pk).first()
        if not (record and action.applies_to(record) and action.stamp(record) in stamps):
            return False
        # Logged first, so that a reset keeps the name that earned it.
        message = f"{action.done}: {reason}" if reason else action.done
        self.log_change(request, cast(M, action.logged_on(record)), message)
        action.take(record, reason)
        return True
