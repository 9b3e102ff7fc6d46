"""Moves, and leaving a game."""

from contextlib import suppress
from uuid import UUID

from django.db import transaction

from games import kinds, seating
from games.engine.moves import Move
from games.engine.state import Table
from games.errors import Refused
from games.language import say
from games.models import Game, Player, Seat
from games.services import clocks, reading, sweeps
from games.services.drafts import Draft, Overtaken, Update


def move(player: Player, game_id: UUID, version: int, move: Move) -> Update:
    while True:
        game = clocks.current(game_id)
        seat = reading.seat_in(game, player)
        table_on_turn(game, seat, version)
        draft = Draft(game)
        draft.play(move)
        if game.kind.forgives_timeouts and not draft.table.round.mid_turn:
            draft.set_timeouts(seat, 0)
        # A move that loses the race goes round again, to be refused for the right reason.
        with suppress(Overtaken):
            return draft.save()


def table_on_turn(game: Game, seat: int, version: int) -> Table:
    """The table, if it is this seat's turn at this version."""
    _require_still_in(game, seat)
    if game.table is None:
        raise Refused("not_started", say("The game has not started yet."))
    if version != game.version:
        raise Refused("stale_version", say("The game has moved on. Catch up, then try again."))
    if game.table.round.turn != seat:
        raise Refused("not_your_turn", say("It is not your turn."))
    return game.table


def resign(player: Player, game_id: UUID) -> Update:
    reading.own_game(player, game_id)
    with transaction.atomic():
        return _resign(player, clocks.locked(game_id))


def resign_all(player: Player, *, only_live: bool = False) -> None:
    """Inside a transaction, resign every game that a player is still in."""
    seats = Seat.objects.still_in(player).order_by("game_created_at")
    if only_live:
        seats = seats.filter(game__mode__in=kinds.LIVE_MODES)
    games = []
    for seat in seats:
        with sweeps.surviving(seat.game_id):
            games.append(clocks.locked(seat.game_id))
    for game in games:
        # The game may have ended since the list was read.
        with sweeps.surviving(game.id), suppress(Refused), transaction.atomic():
            _resign(player, game)


def _resign(player: Player, game: Game) -> Update:
    seat = reading.seat_in(game, player)
    _require_still_in(game, seat)
    draft = Draft(game)
    if game.table:
        draft.resign(seat)
    elif game.kind.hosted and seat == seating.HOST:
        draft.finish()
    else:
        draft.unseat(seat)
    return draft.save()


def _require_still_in(game: Game, seat: int) -> None:
    if game.status == "finished":
        raise Refused("game_over", say("The game is over."))
    if not game.is_in(seat):
        raise Refused("game_over", say("You are out of this game."), cause="out")
