"""Apps: making one, replacing its secrets, and how its webhook fares."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils import timezone
from django.utils.formats import localize
from django.utils.html import format_html
from django.utils.text import slugify

from games import codes
from games.admin import app_forms
from games.admin.base import StrictAdmin
from games.models import App
from games.services.players import apps
from games.services.webhooks import endpoints

# The key in `request.META` that carries a new app's secrets to its saving, and to the answer.
_SECRETS = "liarsdice.secrets"


class Replacement(NamedTuple):
    secret: str
    consequence: str
    form: type[app_forms.ReplacementForm]
    pick: Callable[[apps.Secrets], str]
    digest_of: Callable[[App], str]
    # Given the app, the new secret, and whatever else the form asks.
    store: Callable[..., None]

    @property
    def label(self) -> str:
        return f"Replace {self.secret.lower()}"


KEY = Replacement(
    "Key",
    "The old key stops working at once. The tokens that it made go on working.",
    app_forms.ReplacementForm,
    pick=lambda made: made.key,
    digest_of=lambda app: app.key_digest,
    store=apps.replace_key,
)
WEBHOOK_SECRET = Replacement(
    "Webhook secret",
    "For a day, notices are signed with both the new secret and the old. If the old one has "
    "leaked, revoke it: notices that the app refuses until it has the new one are retried.",
    app_forms.SecretReplacementForm,
    pick=lambda made: made.webhook_secret,
    digest_of=lambda app: codes.digest(app.webhook_secret),
    store=endpoints.replace_secret,
)
TURNING_ON = (
    "The app is told of whatever happens from now on. Notices that were given up when it was "
    "turned off can be sent again from their list."
)
DELETING = (
    "Its key and every token that it made stop working, and its notices are dropped. Its players "
    "keep their games, but one with no other device or recovery code cannot sign in again."
)


@admin.register(App)
class AppAdmin(StrictAdmin[App]):
    list_display = ["name", "url", "webhook", "delivered_at", "last_failure"]
    actions = None

    def get_form(self, request: HttpRequest, obj: App | None = None, *_: Any, **kwargs: Any) -> Any:
        kwargs["form"] = app_forms.AppForm if obj else app_forms.NewAppForm
        return super().get_form(request, obj, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: App | None = None) -> list[str]:
        record = ["deliveries", "delivered_at", "failures", "last_failure", "undelivered"]
        return ["webhook", *record] if obj else []

    @admin.display(description="webhook URL")
    def url(self, app: App) -> str:
        return app_forms.masked(app.webhook_url)

    def webhook(self, app: App) -> str:
        if app.turned_off_at:
            return f"Off since it answered 410, at {localize(app.turned_off_at)}"
        if app.paused_until and app.paused_until > timezone.now():
            return f"Paused until {localize(app.paused_until)}"
        if app.paused_until:
            return "Slowed until a try succeeds"
        return "On" if app.webhook_url else self.get_empty_value_display()

    def last_failure(self, app: App) -> str:
        if app.failed_at is None:
            return self.get_empty_value_display()
        return f"{localize(app.failed_at)}: {app.failure}"

    def undelivered(self, app: App) -> str:
        url = reverse("admin:games_notice_changelist", query={"app__id__exact": app.id})
        return format_html('<a href="{}">Notices: {}</a>', url, app.notices.count())

    def get_urls(self) -> list[URLPattern]:
        views: dict[str, Callable[..., HttpResponse]] = {
            slugify(each.label): partial(self._replace, each) for each in (KEY, WEBHOOK_SECRET)
        }
        views["turn-on"] = self._turn_on
        own = [
            path(f"<path:object_id>/{slug}/", self.admin_site.admin_view(view))
            for slug, view in views.items()
        ]
        return [*own, *super().get_urls()]

    @transaction.atomic
    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method == "POST" and self.has_add_permission(request):
            # The second of a double Save waits here, and then finds the app that the first made.
            User.objects.select_for_update(no_key=True).get(username=request.user.get_username())
            made = request.META[_SECRETS] = app_forms.secrets_for(request, request.POST.get("name"))
            if app := App.objects.filter(key_digest=codes.digest(made.key)).first():
                return self.response_add(request, app)
        return super().add_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: App, form: Any, change: bool) -> None:
        if change:
            endpoints.amend(obj)
        else:
            apps.create(obj, request.META[_SECRETS])

    def response_add(self, request: HttpRequest, obj: App, *_: Any, **__: Any) -> HttpResponse:
        return self._show(request, obj, request.META.pop(_SECRETS), KEY, WEBHOOK_SECRET)

    def delete_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        """Django's own would list every player's tokens, and delete them in one transaction."""
        app = self._app(request, object_id)
        if request.method != "POST":
            return self._ask(request, app, "Delete", DELETING)
        self.log_deletions(request, App.objects.filter(id=app.id))
        apps.delete(app)
        self.message_user(request, f"Deleted: {app}.", messages.SUCCESS)
        return redirect("admin:games_app_changelist")

    def _turn_on(self, request: HttpRequest, object_id: str) -> HttpResponse:
        app = self._app(request, object_id)
        if request.method != "POST":
            return self._ask(request, app, "Turn webhook on", TURNING_ON)
        if app.turned_off_at:
            self.log_change(request, app, "Webhook turned on")
            endpoints.turn_on(app)
        return redirect("admin:games_app_change", app.id)

    @transaction.atomic
    def _replace(self, what: Replacement, request: HttpRequest, object_id: str) -> HttpResponse:
        app = endpoints.locked(self._app(request, object_id))
        current = what.digest_of(app)
        form = what.form(
            request.POST if request.method == "POST" else None, initial={"seen": current}
        )
        if not form.is_valid():
            return self._ask(request, app, what.label, what.consequence, form=form)

        made = app_forms.secrets_for(request, app.id)
        choices = form.cleaned_data
        del choices["nonce"]
        if choices.pop("seen") in ("", current):
            self.log_change(request, app, f"{what.secret} replaced")
            what.store(app, what.pick(made), **choices)
        elif codes.digest(what.pick(made)) != current:
            note = f"Left alone: the {what.secret.lower()} has been replaced since you looked."
            self.message_user(request, note, messages.WARNING)
            return redirect("admin:games_app_change", app.id)
        app.refresh_from_db()
        return self._show(request, app, made, what)

    def _app(self, request: HttpRequest, object_id: str) -> App:
        if not self.has_change_permission(request):
            raise PermissionDenied
        app = self.get_object(request, unquote(object_id))
        if app is None:
            raise Http404
        return app

    def _ask(
        self, request: HttpRequest, app: App, label: str, consequence: str, **context: object
    ) -> HttpResponse:
        context |= {"app": app, "label": label, "consequence": consequence}
        return self.render(
            request, ["admin/games/app/confirm.html"], title=f"{label}: {app}", **context
        )

    def _show(
        self, request: HttpRequest, app: App, made: apps.Secrets, *which: Replacement
    ) -> HttpResponse:
        """In the answer itself: a message would keep them in a cookie or the session."""
        in_force = [each for each in which if each.digest_of(app) == codes.digest(each.pick(made))]
        secrets = {each.secret: each.pick(made) for each in in_force}
        context = {"title": app.name, "app": app, "secrets": secrets}
        return self.render(request, ["admin/games/app/secrets.html"], **context)
