"""The notices that apps have not accepted."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.admin import formatting
from games.admin.actions import Action, ModeratedAdmin
from games.admin.filters import ConditionFilter
from games.models import App, Notice
from games.services.webhooks import endpoints, notices

SEND_AGAIN = Action[Notice](
    "Send again",
    done="Queued",
    consequence="Each is tried within seconds, or once its app's pause ends, unless it tells of a "
    "turn that is over. One that is more than a day old gets only this one try.",
    applies_to=lambda notice: (
        not notice.app.turned_off_at and (bool(notice.failure) or notice.due_at is None)
    ),
    take=lambda notice, _: endpoints.send_again(notice),
)


class StateFilter(ConditionFilter):
    title = parameter_name = "state"
    conditions = {"Retrying": Q(tries__gt=0, due_at__isnull=False), "Given up": Q(due_at=None)}


@admin.register(Notice)
class NoticeAdmin(ModeratedAdmin[Notice]):
    moderator_actions = (SEND_AGAIN,)
    ordering = ["-created_at", "-id"]
    list_display = ["type", "app", "created_at", "state", "tries", "failure"]
    list_filter = [StateFilter, ("app", admin.RelatedFieldListFilter)]
    lookups = ("app__id__exact",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Notice]:
        return super().get_queryset(request).select_related("app")

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        try:
            return super().change_view(request, object_id)
        except Http404:
            self.message_user(request, "That notice has been delivered, or dropped.")
            return redirect(self.list_url)

    def state(self, notice: Notice) -> str:
        return "Given up" if notice.due_at is None else "Retrying" if notice.tries else "Queued"

    def facts(self, notice: Notice) -> dict[str, object]:
        app, due_at = notice.app, notice.due_at
        return {
            "App": formatting.link(App, app.id, app),
            "Created": notice.created_at,
            "State": self.state(notice),
            "Failed tries": notice.tries,
            "Last failure": notice.failure or None,
            "Next try": due_at and max(due_at, app.paused_until or due_at),
            "Body": notices.bodies(app, [notice])[0],
        }
