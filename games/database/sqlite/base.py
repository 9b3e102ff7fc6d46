import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from games.database import release
from games.database.sqlite import writers

_HAS_MIGRATIONS = "SELECT 1 FROM sqlite_master WHERE name = 'django_migrations'"
_WRITE = re.compile(r"\s*(BEGIN|INSERT|UPDATE|DELETE)")


class DatabaseWrapper(base.DatabaseWrapper):
    _lease: release.Lease | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._in_turn)

    def create_cursor(self, name: str | None = None) -> Any:
        if not (self._lease and self._lease.holds):
            self._lease = release.Lease(_applied(self.connection))
        return super().create_cursor(name)

    def fetch(self, statement: str, params: Sequence[Any]) -> list[Any]:
        cursor = self.cursor()
        cursor.execute(statement, params)
        rows: list[Any] = cursor.fetchall()
        return rows

    def _in_turn(self, execute: Callable[..., Any], statement: str, *args: Any) -> Any:
        """A transaction keeps its turn until it ends."""
        if self.connection.in_transaction or not _WRITE.match(statement):
            return execute(statement, *args)
        try:
            if not writers.wait_for_turn(self, self.settings_dict["OPTIONS"]["timeout"]):
                raise OperationalError("database is locked")
            return execute(statement, *args)
        finally:
            if not self.connection.in_transaction:
                writers.leave(self)

    def _set_autocommit(self, autocommit: bool) -> None:
        """Django ends every transaction with this, or else by closing."""
        writers.leave(self)
        super()._set_autocommit(autocommit)  # type: ignore[misc]

    def close(self) -> None:
        super().close()
        writers.leave(self)


def _applied(connection: sqlite3.Connection) -> Iterator[release.Key]:
    if connection.execute(_HAS_MIGRATIONS).fetchall():
        yield from connection.execute(release.APPLIED).fetchall()
