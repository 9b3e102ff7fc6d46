from collections.abc import Iterator, Sequence
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus

from games.database import bounds, clock, release
from games.database.prepared import Statement
from games.database.schema import SchemaEditor


class DatabaseWrapper(base.DatabaseWrapper):
    SchemaEditorClass = SchemaEditor
    # Whether a pooler stands between, so that nothing set on a session can be relied on.
    pooled = False
    _prepared: dict[str, Statement]
    _clocks: clock.Comparison
    _lease: release.Lease | None

    def get_new_connection(self, conn_params: dict[str, Any]) -> psycopg.Connection[Any]:
        kind = bounds.Connection if bounds.enforced else psycopg.Connection
        connection = kind.connect(**conn_params, autocommit=True)
        try:
            self._clocks = clock.Comparison(connection)
            # A pooler answers the handshake itself, with a process id of its own making.
            ((pid,),) = connection.execute("SELECT pg_backend_pid()")
            self.pooled = pid != connection.info.backend_pid
            if bounds.enforced and self.pooled:
                connection.cursor_factory = bounds.PooledCursor
            elif bounds.enforced:
                connection.execute(bounds.FOR_SESSION)
        except BaseException:
            connection.close()
            raise
        self._prepared, self._lease = {}, None
        return connection

    def create_cursor(self, name: str | None = None) -> Any:
        self._check_fitness()
        return super().create_cursor(name)

    def chunked_cursor(self) -> Any:
        """A cursor on the server belongs to a session."""
        self.ensure_connection()
        return self.cursor() if self.pooled else super().chunked_cursor()

    def fetch(self, statement: str, params: Sequence[Any]) -> list[Any]:
        """A statement's rows. It is prepared, where Django's own are planned anew each time."""
        if self.connection is None:
            self.ensure_connection()
        # Django can log only what its own cursors run.
        if self.pooled or self.queries_logged or self.connection.prepare_threshold is None:
            cursor = self.cursor()
            cursor.execute(statement, params)
            return cursor.fetchall() if cursor.description else []
        with self.wrap_database_errors:
            self._check_fitness()
        if statement not in self._prepared:
            self._prepared[statement] = Statement(self.connection, statement)
        wrap: Any = self.make_cursor
        rows: list[Any] = wrap(self._prepared[statement]).execute(statement, params)
        return rows

    def _check_fitness(self) -> None:
        """Before each statement: that this process's clock and release suit the database."""
        if self.connection.pgconn.transaction_status == TransactionStatus.INERROR:
            return
        if not self._clocks.holds:
            self._clocks = clock.Comparison(self.connection)
        if not (self._lease and self._lease.holds):
            self._lease = release.Lease(_applied(self.connection))


def _applied(connection: psycopg.Connection[Any]) -> Iterator[release.Key]:
    ((table,),) = connection.execute("SELECT to_regclass('django_migrations')")
    if table:
        yield from connection.execute(release.APPLIED)
