"""One JSON object a line, tied to its request."""

import datetime as dt
import json
import logging
import sys
import traceback
from contextlib import suppress
from contextvars import ContextVar

import msgspec

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


def request(fields: dict[str, object]) -> None:
    """A request's own line. Through `logging` it would be a twentieth of the cost of a move."""
    line = _line(dt.datetime.now(dt.UTC), "info", "liarsdice.request", "request") | fields
    with suppress(OSError):
        sys.stderr.write(msgspec.json.format(msgspec.json.encode(line), indent=0).decode() + "\n")


class JSONFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        at = dt.datetime.fromtimestamp(record.created, dt.UTC)
        line = _line(at, record.levelname.lower(), record.name, record.getMessage())
        line |= getattr(record, "fields", {})
        if record.exc_info and (error := record.exc_info[1]):
            # The first line alone: PostgreSQL quotes the whole failing row, seed and all, after it.
            line["error"] = f"{type(error).__name__}: {error}".splitlines()[0]
            if record.levelno >= logging.ERROR:
                line["stack"] = traceback.format_tb(error.__traceback__)
        return json.dumps(line)


def _line(at: dt.datetime, level: str, logger: str, message: str) -> dict[str, object]:
    return {
        "time": at.isoformat(),
        "level": level,
        "logger": logger,
        "message": message,
        "request_id": request_id.get(),
    }
