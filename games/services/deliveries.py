"""The queue of notices: which to try now, and what becomes of each.

Claiming a notice moves its `due_at` past the end of the try. So no other process sends it
meanwhile, no lock is held while it is sent, and one whose sender dies comes due again.
"""

import datetime as dt
import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from games.models import App, Notice
from games.services import sweeps, webhooks

logger = logging.getLogger(__name__)

# In each process. Every app has its own allowance, so one that hangs holds up only itself.
TRIES_AT_ONCE = 16
LOST_AFTER = dt.timedelta(seconds=2 * webhooks.ANSWER_SECONDS)
FIRST_WAIT = dt.timedelta(seconds=2)
LONGEST_WAIT = dt.timedelta(minutes=15)
RETRIED_FOR = dt.timedelta(days=1)
KEPT_FOR = dt.timedelta(days=7)


class Outcome(NamedTuple):
    notice: Notice
    failure: str | None = None
    # It had gone stale, and was not sent.
    dropped: bool = False


def any_due() -> bool:
    return _apps_with_notices_due().exists()


def claim(under_way: Counter[int]) -> Iterator[Notice]:
    """Those to try now, given how many tries each app has under way."""
    for app in _apps_with_notices_due():
        if room := TRIES_AT_ONCE - under_way[app.id]:
            yield from _claim(app, room)


@transaction.atomic
def settle(outcomes: Sequence[Outcome]) -> None:
    now = timezone.now()
    done = [notice.id for notice, failure, _ in outcomes if not failure]
    Notice.objects.filter(id__in=done).delete()
    for notice, failure, _ in outcomes:
        if failure:
            _put_off(notice, failure, now)
    # In order, or two processes could each hold an app's row that the other needs.
    for app_id in sorted({notice.app_id for notice, _, _ in outcomes}):
        tries = [each for each in outcomes if each.notice.app_id == app_id and not each.dropped]
        _count(app_id, tries, now)


def send_again(notice: Notice) -> None:
    Notice.objects.filter(id=notice.id).update(due_at=timezone.now())


def clear_old() -> None:
    sweeps.delete(Notice.objects.filter(created_at__lt=timezone.now() - KEPT_FOR))


def _apps_with_notices_due() -> QuerySet[App]:
    due = Notice.objects.filter(app=OuterRef("id"), due_at__lte=timezone.now())
    return App.objects.exclude(webhook_url="").filter(Exists(due))


@transaction.atomic
def _claim(app: App, most: int) -> list[Notice]:
    now = timezone.now()
    due = app.notices.filter(due_at__lte=now).order_by("due_at")
    notices = list(due.select_for_update(skip_locked=True)[:most])
    claimed = Notice.objects.filter(id__in=[notice.id for notice in notices])
    claimed.update(due_at=now + LOST_AFTER)
    return notices


def _put_off(notice: Notice, failure: str, now: dt.datetime) -> None:
    wait = FIRST_WAIT * min(2**notice.tries, LONGEST_WAIT // FIRST_WAIT)
    due_at = now + wait if now < notice.created_at + RETRIED_FOR else None
    Notice.objects.filter(id=notice.id).update(due_at=due_at, tries=F("tries") + 1, failure=failure)
    fields = {"app": notice.app.name, "webhook_id": notice.webhook_id, "failure": failure}
    message = "a delivery failed" if due_at else "a notice was given up"
    logger.warning(message, extra={"fields": fields})


def _count(app_id: int, tries: Sequence[Outcome], now: dt.datetime) -> None:
    app = App.objects.filter(id=app_id)
    failures = [each.failure for each in tries if each.failure]
    if failures:
        app.update(failures=F("failures") + len(failures), failed_at=now, failure=failures[-1])
    if delivered := len(tries) - len(failures):
        app.update(deliveries=F("deliveries") + delivered, delivered_at=now)
