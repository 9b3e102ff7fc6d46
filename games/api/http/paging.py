"""Keyset paging: a cursor names the last row that was seen, so ties and new rows do no harm."""

import datetime as dt
from collections.abc import Callable, Sequence
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from games.api.http import strict
from games.errors import Invalid
from games.language import say

T = TypeVar("T")


class PageQuery(strict.Query):
    limit = strict.Digits(min_value=1, max_value=100, default=20)
    cursor = strict.Text(required=False, help_text="Taken from `next`. Do not build one.")


class IdKey(NamedTuple):
    """For a list that is ordered by its rows' ids."""

    id: Annotated[int, msgspec.Meta(ge=0, lt=2**62)]


def position(query: dict[str, Any], key: type[T], name: str = "cursor") -> T | None:
    """The key in a query's cursor. Keys are tuples."""
    if name not in query:
        return None
    try:
        parts = msgspec.json.decode(urlsafe_base64_decode(query[name]), type=key)
    except (ValueError, msgspec.DecodeError):
        parts = None
    if not isinstance(parts, tuple) or any(map(_is_not_utc, parts)):
        raise not_from_this_list(name)
    return parts


def page(
    request: Request, rows: Sequence[T], limit: int, key: Callable[[T], tuple[object, ...]]
) -> tuple[Sequence[T], str | None]:
    """Split `limit + 1` rows into a page and the URL of the next."""
    if len(rows) <= limit:
        return rows, None
    return rows[:limit], link(request.build_absolute_uri(), "cursor", key(rows[limit - 1]))


def link(url: str, name: str, key: object) -> str:
    return replace_query_param(url, name, cursor(key))


def cursor(key: object) -> str:
    return urlsafe_base64_encode(msgspec.json.encode(key))


def not_from_this_list(name: str = "cursor") -> Invalid:
    return Invalid(name, say("That page is not from this list."), cause="malformed")


def _is_not_utc(part: object) -> bool:
    return isinstance(part, dt.datetime) and part.tzinfo != dt.UTC
