"""Paging a board both ways, from its top or from the caller's own place."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from rest_framework.request import Request
from rest_framework.utils.urls import remove_query_param

from games.api.http import paging, strict


class _Placed(Protocol):
    @property
    def place(self) -> Any: ...


Row = TypeVar("Row", bound=_Placed)
Place = TypeVar("Place")


class BoardQuery(paging.PageQuery):
    around = strict.Choice(["me"], required=False, help_text="Centre the page on your place.")
    before = strict.Text(required=False, help_text="Taken from `previous`. Do not build one.")


class Window(NamedTuple, Generic[Row]):
    rows: Sequence[Row]
    previous: str | None
    next: str | None


def window(
    request: Request,
    key: type[Place],
    yours: Row | None,
    above: Callable[[Place, int], list[Row]],
    below: Callable[[Place | None, int], list[Row]],
) -> Window[Row]:
    """`above` and `below` give, from the top down, the rows that are nearest to a place."""
    query = BoardQuery.read(request.query_params)
    after, before = paging.position(query, key), paging.position(query, key, "before")
    limit = query["limit"]
    # One row more than is shown tells whether the board goes on.
    if before:
        found = above(before, limit + 1)
        rows, more_above, more_below = found[-limit:], len(found) > limit, True
    elif yours and "around" in query and not after:
        lower = below(yours.place, limit)
        room_above = max((limit - 1) // 2, limit - 1 - len(lower))
        higher = above(yours.place, room_above + 1)
        more_above = len(higher) > room_above
        found = [*higher[more_above:], yours, *lower]
        rows, more_below = found[:limit], len(found) > limit
    else:
        found = below(after, limit + 1)
        rows, more_above, more_below = found[:limit], after is not None, len(found) > limit

    url = reduce(remove_query_param, ("around", "cursor", "before"), request.build_absolute_uri())
    return Window(
        rows,
        paging.link(url, "before", rows[0].place) if rows and more_above else None,
        paging.link(url, "cursor", rows[-1].place) if rows and more_below else None,
    )
