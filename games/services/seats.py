"""The rows that say who sits where, and for whom a rematch keeps a seat."""

from collections.abc import Sequence
from functools import cache

from django.db.models import Exists, F, OuterRef, QuerySet

from games import seating
from games.models import Game, Kick, Person, Seat, pool


def store(game: Game, before: Sequence[Person]) -> None:
    """Make the rows, which hold `before`, hold the game's people."""
    was = {person.player_id: person for person in before}
    if gone := was.keys() - {person.player_id for person in game.people}:
        game.seats.filter(player__in=gone).delete()

    changed = [person for person in game.people if was.get(person.player_id, person) != person]
    down = [person for person in changed if person.seat <= was[person.player_id].seat]
    up = [person for person in changed if person not in down]
    # One at a time, and into a seat just freed: numbers are unique after every statement.
    for person in down + up[::-1]:
        game.seats.filter(player=person.player_id).update(**_columns(person))

    for new in game.people:
        if new.player_id not in was:
            row = {"player_id": new.player_id, "game_created_at": game.created_at}
            pool.add_seat(Seat(game=game, **row, **_columns(new)))


def willing() -> QuerySet[Seat]:
    """The seats of those who could still be asked to a rematch."""
    return Seat.objects.filter(declined_at=None, player__name__isnull=False, player__banned_at=None)


def kept() -> QuerySet[Seat]:
    """The seats, at finished games, of those whom a waiting rematch expects."""
    return _kept().all()


def kept_at(game: Game) -> int:
    """How many of a table's open seats are kept for the players of the last game."""
    if game.rematch_of_id is None or game.status != "waiting":
        return 0
    return min(kept().filter(game=game.rematch_of_id).count(), game.open_seats)


@cache
def _kept() -> QuerySet[Seat]:
    rematch, player = OuterRef("rematch"), OuterRef("player")
    host = Seat.objects.filter(game=rematch, number=seating.HOST)
    offered = willing().filter(game__rematches__status="waiting")
    return offered.alias(rematch=F("game__rematches")).filter(
        ~Exists(Seat.objects.filter(game=rematch, player=player)),
        ~Exists(Kick.objects.filter(game=rematch, player=player)),
        ~Exists(host.filter(player__blocks__blocked=player)),
        ~Exists(host.filter(player__blocked_by__player=player)),
    )


def _columns(person: Person) -> dict[str, int | None]:
    return {"number": person.seat, "rating": person.rating, "provisional": person.provisional}
