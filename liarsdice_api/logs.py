"""One JSON object a line, tied to its request."""

import datetime as dt
import json
import logging
import traceback
from contextvars import ContextVar

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JSONFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": dt.datetime.fromtimestamp(record.created, dt.UTC).isoformat(),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            "request_id": request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            # The first line alone: PostgreSQL quotes the whole failing row, seed and all, after it.
            line["error"] = f"{type(error).__name__}: {error}".splitlines()[0]
            if record.levelno >= logging.ERROR:
                line["stack"] = traceback.format_tb(error.__traceback__)
        return json.dumps(line)
