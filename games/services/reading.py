"""Finding games and their logs."""

import datetime as dt
from uuid import UUID

from django.db.models import Prefetch, prefetch_related_objects

from games import codes
from games.errors import Refused
from games.models import Event, Game, Player, Seat
from games.models.statements import Entry
from games.services import clocks
from games.shapes import Status


def seat_in(game: Game, player: Player) -> int:
    """To anyone who has no seat in it, a game does not exist."""
    seat = game.seat_of(player)
    if seat is None:
        raise clocks.no_such_game()
    return seat


def own_game(player: Player, game_id: UUID) -> Game:
    game = clocks.current(game_id)
    seat_in(game, player)
    return game


def invited_to(typed_code: str) -> UUID:
    games = Game.objects.filter(invite_code=codes.read(typed_code))
    try:
        return games.values_list("id", flat=True).get()
    except Game.DoesNotExist:
        raise Refused("not_found", "No table has that invite code.") from None


def log(game: Game, after: int = 0) -> list[Entry]:
    """The log up to the version that was read, so that the two always agree."""
    if after >= game.version:
        return []
    events = Event.objects.filter(game=game, seq__gt=after, seq__lte=game.version).order_by("seq")
    return [Entry(*row) for row in events.values_list("seq", "at", "record")]


def watched(game: Game) -> Game:
    """Have every later change to a game announced, and read what came before that."""
    if game.watched:
        return game
    Game.objects.filter(id=game.id).update(watched=True)
    return clocks.current(game.id)


def with_people() -> Prefetch[str]:
    """Lets a list of games read `people` in one query."""
    return Prefetch("seats", Seat.objects.select_related("player"))


def games_of(
    player: Player, status: Status | None, before: tuple[dt.datetime, UUID] | None, limit: int
) -> list[Game]:
    """Newest first."""
    clocks.catch_up(player)
    seats = player.seats.select_related("game").order_by("-game_created_at", "-game_id")
    if status:
        seats = seats.filter(game__status=status)
    if before:
        created_at, game_id = before
        seats = seats.filter(game_created_at__lte=created_at).exclude(
            game_created_at=created_at, game__gte=game_id
        )
    games = [seat.game for seat in seats[:limit]]
    prefetch_related_objects(games, with_people())
    return games
