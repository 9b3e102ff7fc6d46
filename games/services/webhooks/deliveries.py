"""The queue of notices: which to try now, and what becomes of each.

Claiming a notice moves its `due_at` past the end of the try. So no other process sends it
meanwhile, no lock is held while it is sent, and one whose sender dies comes due again.
"""

import datetime as dt
import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from games.models import App, Notice, OldSecret
from games.services import sweeps
from games.services.webhooks import pacing, sending
from games.services.webhooks.sending import Failure
from games.services.webhooks.shapes import PlayerDeletedData

logger = logging.getLogger(__name__)

LOST_AFTER = dt.timedelta(seconds=2 * sending.ANSWER_SECONDS)
RETRIED_FOR = dt.timedelta(days=1)
KEPT_FOR = dt.timedelta(days=7)


class Outcome(NamedTuple):
    notice: Notice
    failure: Failure | None = None
    # It had gone stale, and was not sent.
    dropped: bool = False


def any_due() -> bool:
    return _apps_with_notices_due().exists()


def claim(under_way: Counter[int]) -> Iterator[tuple[App, list[Notice]]]:
    """Those to try now, given how many tries each app has under way."""
    for app in _apps_with_notices_due().order_by("failures_in_a_row"):
        if (free := pacing.tries_at_once(app) - under_way[app.id]) > 0:
            yield app, _claim(app, free)


@transaction.atomic
def settle(outcomes: Sequence[Outcome]) -> None:
    now = timezone.now()
    # Every writer of several notices locks their app first, and these in one order.
    apps = App.objects.filter(id__in={each.notice.app_id for each in outcomes}).order_by("id")
    for app in apps.select_for_update(no_key=True):
        own = [each for each in outcomes if each.notice.app_id == app.id]
        app.notices.filter(id__in=[each.notice.id for each in own if not each.failure]).delete()
        # Of a pause and a success that come together, the pause stands.
        for notice, failure, dropped in sorted(own, key=lambda each: bool(each.failure)):
            if failure:
                _failed(app, notice, failure, now)
            elif not dropped:
                _delivered(app, now)
        if app.turned_off_at:
            _give_up(app.notices.exclude(due_at=None))
        app.save()


def clear_old() -> None:
    now = timezone.now()
    sweeps.delete(Notice.objects.filter(created_at__lt=now - KEPT_FOR))
    sweeps.delete(OldSecret.objects.filter(expires_at__lte=now))


def _apps_with_notices_due() -> QuerySet[App]:
    now = timezone.now()
    due = Notice.objects.filter(app=OuterRef("id"), due_at__lte=now)
    return App.objects.listening().exclude(paused_until__gt=now).filter(Exists(due))


@transaction.atomic
def _claim(app: App, most: int) -> list[Notice]:
    now = timezone.now()
    due = app.notices.filter(due_at__lte=now).order_by("due_at")
    notices = list(due.select_for_update(skip_locked=True)[:most])
    claimed = Notice.objects.filter(id__in=[notice.id for notice in notices])
    claimed.update(due_at=now + LOST_AFTER)
    return notices


def _delivered(app: App, now: dt.datetime) -> None:
    app.deliveries += 1
    app.delivered_at, app.failures_in_a_row = now, 0
    # A try that was under way when the app asked for a pause does not end it.
    if app.paused_until and app.paused_until <= now:
        app.paused_until = None


def _failed(app: App, notice: Notice, failure: Failure, now: dt.datetime) -> None:
    app.failures += 1
    app.failed_at, app.failure = now, failure.reason
    # `notice.app` is as it was claimed. A new URL does not answer for the old one.
    if notice.app.webhook_url == app.webhook_url:
        _heed(app, notice, failure, now)

    row = Notice.objects.filter(id=notice.id)
    row.update(due_at=now + pacing.wait(notice.tries), tries=F("tries") + 1, failure=failure.reason)
    last = app.turned_off_at or now >= notice.created_at + RETRIED_FOR
    if last:
        _give_up(row)
    fields = {"app": app.name, "webhook_id": notice.webhook_id, "failure": failure.reason}
    message = "a notice was given up" if last else "a delivery failed"
    logger.warning(message, extra={"fields": fields})


def _heed(app: App, notice: Notice, failure: Failure, now: dt.datetime) -> None:
    app.failures_in_a_row += 1
    if failure.status == HTTPStatus.GONE and not app.turned_off_at:
        app.turned_off_at = now
        logger.warning("a webhook was turned off", extra={"fields": {"app": app.name}})
    elif pause := pacing.pause(failure, app.failures_in_a_row, notice.tries):
        app.paused_until = max(now + pause, app.paused_until or now)


def _give_up(notices: QuerySet[Notice]) -> None:
    """They are kept to be sent again, but for those that hold a deleted player's id at the app."""
    notices.filter(type=PlayerDeletedData.type).delete()
    notices.update(due_at=None)
