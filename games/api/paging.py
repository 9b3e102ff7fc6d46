"""Keyset paging: a cursor names the last row that was seen, so ties and new rows do no harm."""

import datetime as dt
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from rest_framework.request import Request
from rest_framework.utils.urls import remove_query_param, replace_query_param

from games.api import strict
from games.errors import Invalid
from games.language import say

T = TypeVar("T")


class PageQuery(strict.Query):
    limit = strict.Digits(min_value=1, max_value=100, default=20)
    cursor = strict.Text(required=False, help_text="Taken from `next`. Do not build one.")


def position(query: dict[str, Any], key: type[T]) -> T | None:
    """The key in a query's cursor. Keys are tuples."""
    if "cursor" not in query:
        return None
    try:
        parts = msgspec.json.decode(urlsafe_base64_decode(query["cursor"]), type=key)
    except (ValueError, msgspec.DecodeError):
        parts = None
    if not isinstance(parts, tuple) or any(map(_is_not_utc, parts)):
        raise Invalid("cursor", say("That page is not from this list."), cause="malformed")
    return parts


def page(
    request: Request, rows: Sequence[T], limit: int, key: Callable[[T], tuple[object, ...]]
) -> tuple[Sequence[T], str | None]:
    """Split `limit + 1` rows into a page and the URL of the next."""
    if len(rows) <= limit:
        return rows, None
    cursor = urlsafe_base64_encode(msgspec.json.encode(key(rows[limit - 1])))
    url = remove_query_param(request.build_absolute_uri(), "around")
    return rows[:limit], replace_query_param(url, "cursor", cursor)


def _is_not_utc(part: object) -> bool:
    return isinstance(part, dt.datetime) and part.tzinfo != dt.UTC
