"""How long a process that serves players lets PostgreSQL keep it waiting."""

from typing import Any, Self

import psycopg
from psycopg import errors
from psycopg.pq import TransactionStatus

# A row's lock can take two waits, one for a place in the queue and one for its holder.
LOCK_SECONDS = 1.25
STATEMENT_SECONDS = 4
IDLE_TRANSACTION_SECONDS = 5
# A frozen server still acknowledges TCP, and its own timeouts are frozen with it.
ANSWER_SECONDS = STATEMENT_SECONDS + 1

_TIMEOUTS = {
    "lock_timeout": LOCK_SECONDS,
    "statement_timeout": STATEMENT_SECONDS,
    "idle_in_transaction_session_timeout": IDLE_TRANSACTION_SECONDS,
}
FOR_SESSION = "".join(f"SET {name} = '{seconds}s'; " for name, seconds in _TIMEOUTS.items())
_FOR_TRANSACTION = FOR_SESSION.replace("SET", "SET LOCAL")

enforced = False


def enforce() -> None:
    """Bound every connection made from now on. A migration or a dump takes as long as it must."""
    global enforced
    enforced = True


class Connection(psycopg.Connection[Any]):
    """Whatever a fresh connection could cure drops this one, as an `OperationalError`."""

    def wait(self, *args: Any, timeout: float | None = None, **kwargs: Any) -> Any:
        try:
            return super().wait(*args, **kwargs, timeout=timeout or ANSWER_SECONDS)  # type: ignore[misc]
        except (errors.ReadOnlySqlTransaction, errors.IdleInTransactionSessionTimeout) as error:
            self.close()
            raise psycopg.OperationalError(str(error)) from None
        except psycopg.OperationalError:
            if self.pgconn.transaction_status != TransactionStatus.ACTIVE:
                raise
            self.close()
            raise psycopg.OperationalError("PostgreSQL did not answer in time") from None


class PooledCursor(psycopg.ClientCursor[Any]):
    """A pooler may give each transaction another session, so each brings its own timeouts.

    They travel in one message with its first statement, and so cost no round trip.
    """

    def execute(self, query: Any, *args: Any, **kwargs: Any) -> Self:
        if self.connection.pgconn.transaction_status != TransactionStatus.IDLE:
            return super().execute(query, *args, **kwargs)
        super().execute(_FOR_TRANSACTION + query, *args, **kwargs)
        for _ in _TIMEOUTS:
            self.nextset()
        return self
