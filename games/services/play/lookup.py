"""Finding games."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator
from uuid import UUID

from django.db.models import Prefetch, QuerySet, TextField
from django.db.models.functions import Cast

from games import codes
from games.errors import Refused
from games.language import say
from games.models import Game, Player, Seat
from games.models.fields import TypedJSONField
from games.services import sweeps
from games.services.play import clocks, invitations
from games.tables import kinds
from games.tables.kinds import Mode
from games.tables.shapes import Status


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


def active_player(player_id: UUID) -> Player:
    """To other players, a banned one is gone."""
    player = living_player(player_id)
    if player.banned_at:
        raise Refused("not_found", say("There is no such player."))
    return player


def invited_to(typed_code: str) -> UUID:
    games = Game.objects.filter(invite_code=codes.read(typed_code))
    try:
        return games.values_list("id", flat=True).get()
    except Game.DoesNotExist:
        raise Refused("not_found", say("No table has that invite code.")) from None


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
    finished: bool | None = None,
    match: bool | None = None,
    preset: str | None = None,
    other_id: UUID | None = None,
) -> list[Game]:
    """Newest first."""
    clocks.catch_up(player)
    seats = player.seats.all()
    if status:
        seats = seats.filter(game__status=status)
    if mode:
        seats = seats.filter(game__kind__in=kinds.where(mode=mode))
    if started is not None:
        seats = seats.filter(game__table__isnull=not started)
    if finished is not None:
        seats = seats.filter(game__status__in=["finished"] if finished else ["waiting", "playing"])
    if match is not None:
        seats = seats.filter(game__kind__in=kinds.where(matched=match))
    if preset:
        seats = seats.filter(game__preset=preset.lower())
    if other_id:
        # A deleted player's seats no longer say whose they were.
        theirs = Seat.objects.filter(player=other_id, player__name__isnull=False)
        seats = seats.filter(game__in=theirs.values("game"))
    return _page(seats, before, limit)


def all_games_of(player: Player, at_once: int) -> Iterator[list[Game]]:
    """Newest first, a page at a time."""
    clocks.catch_up(player)
    before = None
    while games := _page(player.seats.all(), before, at_once):
        yield games
        before = games[-1].created_at, games[-1].id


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


def _page(seats: QuerySet[Seat], before: tuple[dt.datetime, UUID] | None, limit: int) -> list[Game]:
    if before:
        created_at, game_id = before
        seats = seats.filter(game_created_at__lte=created_at).exclude(
            game_created_at=created_at, game__gte=game_id
        )
    games = [seat.game for seat in readable(seats.order_by("-game_created_at", "-game_id"), limit)]
    # A prefetch would make cycles, and an export's pages would pile up until the collector ran.
    people = defaultdict(list)
    for seat in Seat.objects.filter(game__in=games).select_related("player"):
        people[seat.game_id].append(seat.person)
    for game in games:
        game.people = sorted(people[game.id])
    invitations.read_answers(games)
    return games
