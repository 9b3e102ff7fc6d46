"""Apps, and the notices that they have not accepted."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.formats import localize
from django.utils.html import format_html
from django.utils.text import slugify

from games.admin import wording
from games.admin.base import StrictAdmin
from games.admin.filters import ConditionFilter
from games.admin.measures import Measure, ModeratedAdmin
from games.models import App, Notice
from games.services import apps, deliveries

# The key in `request.META` that carries a new app's secrets from its saving to the answer.
_SECRETS = "liarsdice.secrets"


class Replacement(NamedTuple):
    secret: str
    consequence: str
    make: Callable[[App], str]

    @property
    def label(self) -> str:
        return f"Replace {self.secret.lower()}"


KEY = Replacement(
    "Key",
    "The old key stops working at once. The tokens that it made go on working.",
    apps.replace_key,
)
WEBHOOK_SECRET = Replacement(
    "Webhook secret",
    "Notices are signed with the new secret at once. Those that the app refuses until it has "
    "the new one are retried.",
    apps.replace_secret,
)
DELETING = (
    "Its key and every token that it made stop working, and its notices are dropped. Its players "
    "keep their games, but one with no other device or recovery code cannot sign in again."
)


@admin.register(App)
class AppAdmin(StrictAdmin[App]):
    list_display = ["name", "webhook_url", "delivered_at", "last_failure"]
    actions = None

    def get_readonly_fields(self, request: HttpRequest, obj: App | None = None) -> list[str]:
        record = ["deliveries", "delivered_at", "failures", "last_failure", "undelivered"]
        return record if obj else []

    def last_failure(self, app: App) -> str | None:
        return f"{localize(app.failed_at)}: {app.failure}" if app.failed_at else None

    def undelivered(self, app: App) -> str:
        url = reverse("admin:games_notice_changelist", query={"app__id__exact": app.id})
        return format_html('<a href="{}">Notices: {}</a>', url, app.notices.count())

    def get_urls(self) -> list[URLPattern]:
        def route(replacement: Replacement) -> URLPattern:
            view = self.admin_site.admin_view(partial(self._replace, replacement))
            return path(f"<path:object_id>/{slugify(replacement.label)}/", view)

        return [route(KEY), route(WEBHOOK_SECRET), *super().get_urls()]

    def save_model(self, request: HttpRequest, obj: App, form: Any, change: bool) -> None:
        if change:
            apps.amend(obj)
        else:
            request.META[_SECRETS] = apps.create(obj)

    def response_add(self, request: HttpRequest, obj: App, *_: Any, **__: Any) -> HttpResponse:
        key, webhook_secret = request.META.pop(_SECRETS)
        return self._show(request, obj, {KEY.secret: key, WEBHOOK_SECRET.secret: webhook_secret})

    def delete_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        """Django's own would list every player's tokens, and delete them in one transaction."""
        app = self._app(request, object_id)
        if request.method != "POST":
            return self._ask(request, app, "Delete", DELETING)
        self.log_deletions(request, App.objects.filter(id=app.id))
        apps.delete(app)
        self.message_user(request, f"Deleted: {app}.", messages.SUCCESS)
        return redirect("admin:games_app_changelist")

    def _replace(self, what: Replacement, request: HttpRequest, object_id: str) -> HttpResponse:
        app = self._app(request, object_id)
        if request.method != "POST":
            return self._ask(request, app, what.label, what.consequence)
        self.log_change(request, app, f"{what.secret} replaced")
        return self._show(request, app, {what.secret: what.make(app)})

    def _app(self, request: HttpRequest, object_id: str) -> App:
        if not self.has_change_permission(request):
            raise PermissionDenied
        app = self.get_object(request, unquote(object_id))
        if app is None:
            raise Http404
        return app

    def _ask(self, request: HttpRequest, app: App, label: str, consequence: str) -> HttpResponse:
        context = {"app": app, "label": label, "consequence": consequence}
        return self.render(
            request, ["admin/games/app/confirm.html"], title=f"{label}: {app}", **context
        )

    def _show(self, request: HttpRequest, app: App, secrets: dict[str, str]) -> HttpResponse:
        """In the answer itself: a message would keep them in a cookie or the session."""
        context = {"title": app.name, "app": app, "secrets": secrets}
        return self.render(request, ["admin/games/app/secrets.html"], **context)


SEND_AGAIN = Measure[Notice](
    "Send again",
    done="Queued",
    consequence="Each is tried within seconds, unless it tells of a turn that is over. "
    "One that is more than a day old gets only this one try.",
    applies_to=lambda notice: bool(notice.failure),
    take=lambda notice, _: deliveries.send_again(notice),
)


class StateFilter(ConditionFilter):
    title = parameter_name = "state"
    conditions = {"Retrying": Q(tries__gt=0, due_at__isnull=False), "Given up": Q(due_at=None)}


@admin.register(Notice)
class NoticeAdmin(ModeratedAdmin[Notice]):
    measures = (SEND_AGAIN,)
    ordering = ["-created_at", "-id"]
    list_display = ["type", "app", "created_at", "state", "tries", "failure"]
    list_filter = [StateFilter, ("app", admin.RelatedFieldListFilter)]
    lookups = ("app__id__exact",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Notice]:
        return super().get_queryset(request).select_related("app")

    def state(self, notice: Notice) -> str:
        return "Given up" if notice.due_at is None else "Retrying" if notice.tries else "Queued"

    def facts(self, notice: Notice) -> dict[str, object]:
        return {
            "App": wording.link(App, notice.app_id, notice.app),
            "Created": notice.created_at,
            "State": self.state(notice),
            "Failed tries": notice.tries,
            "Last failure": notice.failure or None,
            "Next try": notice.due_at,
            "Body": notice.body,
        }
