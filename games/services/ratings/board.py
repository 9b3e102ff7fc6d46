"""Reading the ratings board. No query here grows with the number of players."""

from collections.abc import Collection
from typing import Annotated, NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet, Sum
from msgspec import Meta

from games.models import Player, Rating, RatingTally


class Place(NamedTuple):
    """Where a player stands: the higher rating first, then the lower id."""

    rating: Annotated[int, Meta(gt=-(2**31), lt=2**31)]
    player_id: UUID


class Standing(NamedTuple):
    place: Place
    name: str


class Ranks(NamedTuple):
    players: int
    by_rating: dict[int, int]


def standing_of(player: Player) -> Standing | None:
    return next(iter(_read(_listed().filter(pk=player.id), 1)), None)


def below(place: Place | None, limit: int) -> list[Standing]:
    ordered = _listed().order_by("-value", "pk")
    if place is None:
        return _read(ordered, limit)
    # Two ranges of the index, not one OR: the database could only filter by that.
    found = _read(ordered.filter(value=place.rating, pk__gt=place.player_id), limit)
    return found + _read(ordered.filter(value__lt=place.rating), limit - len(found))


def above(place: Place, limit: int) -> list[Standing]:
    ordered = _listed().order_by("value", "-pk")
    found = _read(ordered.filter(value=place.rating, pk__lt=place.player_id), limit)
    found += _read(ordered.filter(value__gt=place.rating), limit - len(found))
    return found[::-1]


def ranks(page: Collection[int], own: int | None) -> Ranks:
    """The ranks of a page's ratings, and of one more that may lie anywhere."""
    top, tallies = max(page, default=0), RatingTally.objects
    sums = tallies.aggregate(
        everybody=Sum("players", default=0),
        over_page=Sum("players", filter=Q(value__gt=top), default=0),
        over_own=Sum("players", filter=Q(value__gt=own or 0), default=0),
    )
    within = tallies.filter(value__gt=min(page, default=0), value__lte=top).values_list()
    by_rating = {} if own is None else {own: 1 + sums["over_own"]}
    for rating in set(page):
        higher = sum(players for value, players in within if value > rating)
        by_rating[rating] = 1 + sums["over_page"] + higher
    return Ranks(sums["everybody"], by_rating)


def _listed() -> QuerySet[Rating]:
    return Rating.objects.filter(listed=True)


def _read(ratings: QuerySet[Rating], limit: int) -> list[Standing]:
    rows = ratings.values_list("value", "pk", "player__name")
    return [
        Standing(Place(value, player_id), name or "") for value, player_id, name in rows[:limit]
    ]
