"""Working through many games or rows, so that none of them holds up anything else."""

import datetime as dt
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.db import InterfaceError, OperationalError, connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from games.database.clock import WrongClock
from games.database.release import WrongRelease
from games.models import Setback

logger = logging.getLogger(__name__)

# A run stops here and leaves the rest to the next, so that no backlog keeps a worker to itself.
RUN_SECONDS = 4
BATCH = 200
RETRY_FAILED_AFTER = dt.timedelta(minutes=1)
RETRY_LOCKED_AFTER = dt.timedelta(seconds=5)
_DELETED_AT_ONCE = 2000


def sweep(
    due: QuerySet[Any], column: str, work: Callable[[UUID], object], seconds: float = RUN_SECONDS
) -> None:
    """Do `work` for the game that each row names in `column`. It must take the row out of `due`."""
    ends = time.monotonic() + seconds
    resting = Setback.objects.filter(retry_at__gt=timezone.now()).values("game_id")
    waiting = due.exclude(**{f"{column}__in": resting}).values_list(column, flat=True)
    while True:
        batch = list(waiting[:BATCH])
        for game_id in batch:
            with _sharing_sqlite(), _passing_over_locks(game_id), surviving(game_id):
                work(game_id)
            if time.monotonic() > ends:
                return
        if len(batch) < BATCH:
            return


def delete(rows: QuerySet[Any]) -> None:
    ends = time.monotonic() + RUN_SECONDS
    some = rows.model._default_manager.filter(pk__in=rows.values("pk")[:_DELETED_AT_ONCE])
    deleted = _DELETED_AT_ONCE
    while deleted >= _DELETED_AT_ONCE and time.monotonic() < ends:
        with _sharing_sqlite():
            deleted, _ = some.delete()


def drain(
    due: QuerySet[Any],
    work: Callable[[list[Any]], object],
    at_once: int = 1,
    seconds: float = RUN_SECONDS,
) -> int:
    """Hand `work` the keys of a few locked rows at a time, and count them.

    It must take them out of `due`. A row that someone else has locked is left for the next run.
    """
    ends, done, keys = time.monotonic() + seconds, 0, due.values_list("pk", flat=True)
    locking = keys.select_for_update(of=["self"], no_key=True, skip_locked=True)
    while True:
        batch, done_before = list(keys[:BATCH]), done
        for start in range(0, len(batch), at_once):
            with _sharing_sqlite(), transaction.atomic():
                if still_due := list(locking.filter(pk__in=batch[start : start + at_once])):
                    work(still_due)
            done += len(still_due)
            if time.monotonic() > ends:
                return done
        if done == done_before:
            return done


@contextmanager
def surviving(game_id: UUID) -> Iterator[None]:
    """Log and count a fault of this one game, and go on. A database that is away still raises."""
    try:
        yield
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("a game failed", extra={"fields": {"game_id": str(game_id)}})
        _set_aside(game_id, RETRY_FAILED_AFTER, failures=1)


@contextmanager
def _passing_over_locks(game_id: UUID) -> Iterator[None]:
    try:
        yield
    except OperationalError as error:
        unfit = isinstance(error, WrongClock | WrongRelease)
        if unfit or not (connection.connection and connection.is_usable()):
            raise
        logger.warning(
            "a game is busy", exc_info=error, extra={"fields": {"game_id": str(game_id)}}
        )
        _set_aside(game_id, RETRY_LOCKED_AFTER, failures=0)


@transaction.atomic
def _set_aside(game_id: UUID, how_long: dt.timedelta, *, failures: int) -> None:
    retry_at = timezone.now() + how_long
    Setback.objects.bulk_create([Setback(game_id, retry_at=retry_at)], ignore_conflicts=True)
    Setback.objects.filter(pk=game_id).update(retry_at=retry_at, failures=F("failures") + failures)


@contextmanager
def _sharing_sqlite() -> Iterator[None]:
    """Another process polls for SQLite's one lock, so it gets it only if we leave it free."""
    started = time.monotonic()
    yield
    if connection.vendor == "sqlite":
        time.sleep((time.monotonic() - started) / 2)
