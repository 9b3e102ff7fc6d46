"""Changing tables that others are using, without a deadlock."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

import psycopg
from django.apps import apps
from django.db import OperationalError, transaction
from django.db.backends.postgresql import schema

# Under the second after which PostgreSQL looks for a deadlock, and may pick the migration to lose.
_TRY_SECONDS = 0.7
_LOOK_SECONDS = 0.02
_CANCEL_THE_STUCK = """
    SELECT pg_cancel_backend(pid) FROM pg_stat_activity
    WHERE pid = ANY(pg_blocking_pids(%s)) AND wait_event_type = 'Lock' AND usename = session_user"""


class SchemaEditor(schema.DatabaseSchemaEditor):
    """A migration takes all its locks before it begins, and gives way while it cannot.

    No order of tables is safe: some request holds a later one and waits for an earlier one. Under
    steady traffic one always does, so that request is cancelled, and its client tries again.
    """

    def __enter__(self) -> Self:
        super().__enter__()
        if self.atomic_migration and not self.collect_sql and (tables := self._tables()):
            with self.connection.cursor() as cursor, _cancelling_the_stuck(self.connection):
                # No request minds this lock, and autovacuum yields only to a patient wait.
                cursor.execute(f"LOCK {tables} IN SHARE UPDATE EXCLUSIVE MODE")
                while not _lock_quickly(cursor, tables):
                    time.sleep(_TRY_SECONDS)
        return self

    def _tables(self) -> str:
        """By prefix, since a table's model may be gone from this release."""
        ours = tuple(f"{app.label}_" for app in apps.get_app_configs())
        ours += ("django_admin_log", "django_content_type", "django_session")
        names = self.connection.introspection.table_names()
        return ", ".join(self.quote_name(name) for name in names if name.startswith(ours))


@contextmanager
def _cancelling_the_stuck(db: Any) -> Iterator[None]:
    """From a second connection, cancel whoever keeps `db` waiting while they wait themselves."""
    pid, params = db.connection.info.backend_pid, db.get_connection_params()
    done = threading.Event()

    def look() -> None:
        if not done.wait(_LOOK_SECONDS):
            with psycopg.connect(**params, autocommit=True) as second:
                while not done.wait(_LOOK_SECONDS):
                    second.execute(_CANCEL_THE_STUCK, [pid])

    looking = threading.Thread(target=look)
    looking.start()
    try:
        yield
    finally:
        done.set()
        looking.join()


def _lock_quickly(cursor: Any, tables: str) -> bool:
    try:
        with transaction.atomic():
            cursor.execute(f"SET LOCAL statement_timeout = '{_TRY_SECONDS}s'")
            cursor.execute(f"LOCK {tables} IN ACCESS EXCLUSIVE MODE")
            cursor.execute("SET LOCAL statement_timeout = 0")
    except OperationalError as error:
        if not isinstance(error.__cause__, psycopg.errors.QueryCanceled):
            raise
        return False
    return True
