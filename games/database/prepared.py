"""Running a prepared statement through libpq, without the bookkeeping of psycopg's cursors."""

import itertools
import re
from collections.abc import Sequence
from typing import Any

import psycopg
from psycopg import errors, generators
from psycopg.abc import PQGen
from psycopg.adapt import PyFormat, Transformer
from psycopg.pq import ExecStatus, Format, TransactionStatus
from psycopg.pq.abc import PGresult

_numbers = itertools.count()


class Statement:
    """One statement on one connection, with `%s` for each parameter.

    psycopg deallocates every statement at a rollback if it has prepared any of its own, so every
    other cursor on the connection must bind on the client, as Django's do. Rows come in binary,
    which Django's loaders for `jsonb` and `inet` do not cover.
    """

    def __init__(self, connection: psycopg.Connection[Any], sql: str) -> None:
        places = itertools.count(1)
        self._sql = re.sub("%s", lambda _: f"${next(places)}", sql).encode()
        self._connection, self._libpq = connection, connection.pgconn
        self._adapters = Transformer(connection)
        # By the types of the parameters, which follow their values: a null has none.
        self._prepared: dict[tuple[int, ...] | None, bytes] = {}

    def execute(self, _sql: str, params: Sequence[Any]) -> list[tuple[Any, ...]]:
        """It has a cursor's arguments, so that Django can wrap it as one, and returns the rows."""
        result = self._connection.wait(self._run(params))
        self._adapters.set_pgresult(result)
        return self._adapters.load_rows(0, result.ntuples, tuple)

    def _run(self, params: Sequence[Any]) -> PQGen[PGresult]:
        libpq, adapters = self._libpq, self._adapters
        values = adapters.dump_sequence(params, [PyFormat.AUTO] * len(params))
        if not self._connection.autocommit and libpq.transaction_status == TransactionStatus.IDLE:
            libpq.send_query(b"BEGIN")
            yield from self._result()
        if adapters.types not in self._prepared:
            name = b"liarsdice_%d" % next(_numbers)
            libpq.send_prepare(name, self._sql, adapters.types)
            yield from self._result()
            self._prepared[adapters.types] = name
        name = self._prepared[adapters.types]
        libpq.send_query_prepared(name, values, adapters.formats, Format.BINARY)
        return (yield from self._result())

    def _result(self) -> PQGen[PGresult]:
        results: list[PGresult] = yield from generators.execute(self._libpq)
        for result in results:
            if result.status == ExecStatus.FATAL_ERROR:
                raise errors.error_from_result(result)
        return results[0]
