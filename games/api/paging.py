"""Keyset paging: a cursor names the last row that was seen, so ties and new rows do no harm."""

import datetime as dt
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from games.api import strict
from games.errors import Invalid
from games.language import say

T = TypeVar("T")


class PageQuery(strict.Query):
    limit = strict.Digits(min_value=1, max_value=100, default=20)
    cursor = strict.Text(required=False, help_text="Taken from `next`. Do not build one.")


def position(query: dict[str, Any], key: type[T], name: str = "cursor") -> T | None:
    """The key in a query's cursor. Keys are tuples."""
    if name not in query:
        return None
    try:
        parts = msgspec.json.decode(urlsafe_base64_decode(query[name]), type=key)
    except (ValueError, msgspec.DecodeError):
        parts = None
    if not isinstance(parts, tuple) or any(map(_is_not_utc, parts)):
        raise Invalid(name, say("That page is not from this list."), cause="malformed")
    return parts


def page(
    request: Request, rows: Sequence[T], limit: int, key: Callable[[T], tuple[object, ...]]
) -> tuple[Sequence[T], str | None]:
    """Split `limit + 1` rows into a page and the URL of the next."""
    if len(rows) <= limit:
        return rows, None
    return rows[:limit], link(request.build_absolute_uri(), "cursor", key(rows[limit - 1]))


def link(url: str, name: str, key: object) -> str:
    return replace_query_param(url, name, urlsafe_base64_encode(msgspec.json.encode(key)))


def _is_not_utc(part: object) -> bool:
    return isinstance(part, dt.datetime) and part.tzinfo != dt.UTC
