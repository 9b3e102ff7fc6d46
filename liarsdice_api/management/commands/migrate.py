import secrets
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import psycopg
from django.conf import settings
from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import DEFAULT_DB_ALIAS, OperationalError, ProgrammingError, connections
from django.db.migrations.executor import MigrationExecutor

from games.database import release
from games.database.clock import WrongClock
from liarsdice_api.server import carriers

# Any number will do, as long as every process that migrates asks for the same one.
_LOCK = 0x11A25D1CE
_DIRECT = "LIARSDICE_DIRECT_DATABASE_URL"
_SECONDS_TO_HEAR = 3


class Command(migrate.Command):
    """Django's own, past any pooler, one process at a time, and with the others stopped."""

    def handle(self, *args: Any, **options: Any) -> None:
        db: Any = connections[DEFAULT_DB_ALIAS]
        try:
            db.ensure_connection()
        except WrongClock:
            raise
        except (OperationalError, ProgrammingError) as error:
            raise CommandError(f"Cannot use the database. Check DATABASE_URL. {error}") from None
        with ExitStack() as stack:
            if db.vendor == "postgresql":
                if db.pooled or settings.DIRECT_DATABASE:
                    _require_a_session(db)
                    stack.enter_context(_direct(db))
                stack.enter_context(_alone(db))
            if not (options["plan"] or options["check_unapplied"]):
                stack.enter_context(_others_stopped(db, anyway=bool(options["app_label"])))
            super().handle(*args, **options)


def _require_a_session(db: Any) -> None:
    """Only a lasting session on the same database hears what the usual connection announces."""
    channel = f"hello_{secrets.token_hex(8)}"
    try:
        with psycopg.connect(**carriers.direct_params()) as direct, db.cursor() as usual:
            direct.execute(f"LISTEN {channel}")
            usual.execute(f"NOTIFY {channel}")
            heard = list(direct.notifies(timeout=_SECONDS_TO_HEAR, stop_after=1))
    except psycopg.Error as error:
        raise CommandError(f"Cannot listen to the database. Check {_DIRECT}. {error}") from None
    if not heard:
        raise CommandError(
            f"{_DIRECT} must lead to the same database as DATABASE_URL, and not through a pooler."
            if settings.DIRECT_DATABASE
            else "DATABASE_URL leads to a pooler in transaction mode, which cannot listen or "
            f"migrate. Set {_DIRECT} to the database's own URL as well."
        )


@contextmanager
def _direct(db: Any) -> Iterator[None]:
    usual = db.settings_dict
    db.close()
    db.settings_dict = usual | (settings.DIRECT_DATABASE or {})
    try:
        yield
    finally:
        db.close()
        db.settings_dict = usual


@contextmanager
def _alone(db: Any) -> Iterator[None]:
    """Servers that start together take turns. One that fails frees the lock by exiting."""
    with db.cursor() as cursor:
        # Hosts often set these on the role, and a migration takes as long as it must.
        cursor.execute("SET statement_timeout = 0; SET lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [_LOCK])
    yield
    with db.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_unlock(%s)", [_LOCK])


@contextmanager
def _others_stopped(db: Any, *, anyway: bool) -> Iterator[None]:
    """If there is work to do, servers and workers leave the database alone: see `release`."""
    executor = MigrationExecutor(db)
    recorder, applied = executor.recorder, executor.loader.applied_migrations
    if applied and (anyway or executor.migration_plan(executor.loader.graph.leaf_nodes())):
        recorder.record_applied(*release.MIGRATING)
        time.sleep(release.LEASE_SECONDS)
    try:
        yield
    finally:
        # Also the mark of an earlier run that was killed.
        if applied:
            recorder.record_unapplied(*release.MIGRATING)
