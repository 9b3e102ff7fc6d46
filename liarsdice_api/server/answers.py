"""Answers on their way out, whether Django made them or had no thread to."""

import time
from email.utils import formatdate
from functools import cache, lru_cache
from typing import NamedTuple

from django.http import HttpResponseBase

from games.api.http import problems
from games.errors import Refused
from games.language import Language, catalogues
from liarsdice_api import errors
from liarsdice_api.middleware import API_HEADERS

# Whatever has stalled, a request that is not waiting for news is answered by then.
DEADLINE_SECONDS = 8

Headers = list[tuple[bytes, bytes]]

# What Django's middleware would have added, so that a browser's script may read the refusal.
_WITHOUT_DJANGO = [*API_HEADERS.items(), ("X-Content-Type-Options", "nosniff")]


class Answer(NamedTuple):
    status: int
    headers: Headers
    body: bytes


def encoded(headers: list[tuple[str, str]]) -> Headers:
    """As ASGI has them, with names in lower case: middleware spells them either way."""
    return [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]


def without_django(response: HttpResponseBase) -> Answer:
    headers = encoded([*response.items(), *_WITHOUT_DJANGO])
    return Answer(response.status_code, headers, b"".join(response))


def language_in(query: bytes) -> Language:
    return catalogues.asked_in(query.decode("latin-1"))


def refusal(refused: Refused, language: Language, admin: bool) -> Answer:
    if refused is problems.BUSY:
        return _busy(language, admin)
    return without_django(errors.refusal(refused, language, admin=admin))


@cache
def _busy(language: Language, admin: bool) -> Answer:
    """Thousands may be told so at once."""
    return without_django(errors.refusal(problems.BUSY, language, admin=admin))


def date_header() -> tuple[bytes, bytes]:
    """uvicorn's own is from when the request arrived, which for a held one is long ago."""
    return b"date", _date(int(time.time()))


@lru_cache(maxsize=1)
def _date(second: int) -> bytes:
    return formatdate(second, usegmt=True).encode()
