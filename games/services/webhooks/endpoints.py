"""What an operator may change about where an app is told, and how its notices are signed."""

import datetime as dt

from django.db import transaction
from django.utils import timezone

from games.models import App, Notice

OLD_SECRET_SIGNS_FOR = dt.timedelta(days=1)


@transaction.atomic
def amend(app: App) -> None:
    """Store a new name or URL. A new URL starts afresh, and at once."""
    moved = locked(app).webhook_url != app.webhook_url
    app.save(update_fields=["name", "webhook_url"])
    if not moved:
        return
    turn_on(app)
    if app.webhook_url:
        app.notices.exclude(failure="").exclude(due_at=None).update(due_at=timezone.now())
    else:
        app.notices.all().delete()


def turn_on(app: App) -> None:
    App.objects.filter(id=app.id).update(turned_off_at=None, paused_until=None, failures_in_a_row=0)


def send_again(notice: Notice) -> None:
    Notice.objects.filter(id=notice.id).update(due_at=timezone.now())


@transaction.atomic
def replace_secret(app: App, secret: str, *, revoke: bool = False) -> None:
    """Unless the old ones are revoked, each signs for a day after it was replaced."""
    old = locked(app).webhook_secret
    if revoke:
        app.old_secrets.all().delete()
    else:
        app.old_secrets.create(secret=old, expires_at=timezone.now() + OLD_SECRET_SIGNS_FOR)
    App.objects.filter(id=app.id).update(webhook_secret=secret)


def signing_secrets(app: App) -> list[str]:
    old = app.old_secrets.filter(expires_at__gt=timezone.now()).order_by("-expires_at")
    return [app.webhook_secret, *old.values_list("secret", flat=True)]


def locked(app: App) -> App:
    return App.objects.select_for_update(no_key=True).get(id=app.id)
