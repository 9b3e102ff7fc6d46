"""Finding games."""

import datetime as dt
from collections.abc import Iterator
from uuid import UUID

from django.db.models import Prefetch, QuerySet, TextField, prefetch_related_objects
from django.db.models.functions import Cast
from django.utils import timezone

from games import codes
from games.errors import Refused
from games.kinds import Mode
from games.language import say
from games.models import Game, Player, Seat
from games.models.fields import TypedJSONField
from games.services import clocks, signals, sweeps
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


def living_player(player_id: UUID) -> Player:
    try:
        return Player.objects.get(id=player_id, name__isnull=False)
    except Player.DoesNotExist:
        raise Refused("not_found", say("There is no such player.")) from None


def invited_to(typed_code: str) -> UUID:
    games = Game.objects.filter(invite_code=codes.read(typed_code))
    try:
        return games.values_list("id", flat=True).get()
    except Game.DoesNotExist:
        raise Refused("not_found", say("No table has that invite code.")) from None


def seed_is_published(game: Game) -> bool:
    if game.status != "finished":
        return False
    if game.closes_at is None:
        return True
    return game.closes_at <= timezone.now() and all(
        agrees for _, agrees in signals.may_publish_seed.send(Game, game=game)
    )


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
    player: Player,
    before: tuple[dt.datetime, UUID] | None,
    limit: int,
    *,
    status: Status | None = None,
    mode: Mode | None = None,
    started: bool | None = None,
    match: bool | None = None,
) -> list[Game]:
    """Newest first."""
    clocks.catch_up(player)
    seats = player.seats.order_by("-game_created_at", "-game_id")
    if status:
        seats = seats.filter(game__status=status)
    if mode:
        seats = seats.filter(game__mode=mode)
    if started is not None:
        seats = seats.filter(game__table__isnull=not started)
    if match is not None:
        seats = seats.filter(game__starts_at__isnull=not match)
    if before:
        created_at, game_id = before
        seats = seats.filter(game_created_at__lte=created_at).exclude(
            game_created_at=created_at, game__gte=game_id
        )
    games = [seat.game for seat in readable(seats, limit)]
    prefetch_related_objects(games, with_people())
    return games


def readable(seats: QuerySet[Seat], limit: int | None = None) -> Iterator[Seat]:
    """Seats with their games, but for any that cannot be decoded: it costs only itself."""
    typed = [field for field in Game._meta.concrete_fields if isinstance(field, TypedJSONField)]
    texts = {f"{field.name}_text": Cast(f"game__{field.name}", TextField()) for field in typed}
    rows = seats.select_related("game").defer(*(f"game__{field.name}" for field in typed))
    for seat in rows.annotate(**texts)[:limit]:
        with sweeps.surviving(seat.game_id):
            for field, text in zip(typed, texts, strict=True):
                setattr(seat.game, field.name, field.to_python(getattr(seat, text)))
            yield seat
