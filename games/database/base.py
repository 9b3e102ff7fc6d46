from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus

from games.database import bounds, clock


class DatabaseWrapper(base.DatabaseWrapper):
    # Whether a pooler stands between, so that nothing set on a session can be relied on.
    pooled = False
    _prepared: dict[str, Any]
    _clocks: clock.Comparison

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
        self._prepared = {}
        return connection

    def create_cursor(self, name: str | None = None) -> Any:
        self._compare_clocks()
        return super().create_cursor(name)

    def chunked_cursor(self) -> Any:
        """A cursor on the server belongs to a session."""
        self.ensure_connection()
        return self.cursor() if self.pooled else super().chunked_cursor()

    def cursor_for(self, statement: str) -> Any:
        """A cursor that has this statement prepared, and keeps its adapters from run to run.

        Django's own bind on the client, so PostgreSQL plans their statements anew each time.
        """
        self.ensure_connection()
        if self.pooled:
            return self.cursor()
        with self.wrap_database_errors:
            self._compare_clocks()
        if statement not in self._prepared:
            self._prepared[statement] = psycopg.Cursor(self.connection)
        wrap = self.make_debug_cursor if self.queries_logged else self.make_cursor
        return wrap(self._prepared[statement])

    def _compare_clocks(self) -> None:
        failed = self.connection.pgconn.transaction_status == TransactionStatus.INERROR
        if not (self._clocks.holds or failed):
            self._clocks = clock.Comparison(self.connection)
