"""All that other people are waiting on one player for."""

import datetime as dt
from typing import Literal, NamedTuple
from uuid import UUID

from msgspec import Struct

from games.models import Game, Player, Seat
from games.services import clocks, sweeps

MAX_REMATCHES = 20


class InboxItem(Struct):
    """For a `rematch`, the game is the one that finished."""

    kind: Literal["your_turn", "rematch"]
    game_id: UUID
    version: int
    deadline: dt.datetime | None


class Contents(NamedTuple):
    items: list[InboxItem]
    # When the first clock at any of the player's tables runs out.
    changes_at: dt.datetime | None


def of(player: Player) -> Contents:
    seats = Seat.objects.still_in(player).filter(game__mode="friends", game__status="playing")
    games = []
    for game_id in seats.order_by("game_created_at", "game_id").values_list("game_id", flat=True):
        with sweeps.surviving(game_id):
            games.append(clocks.current(game_id))
    turns = [
        InboxItem("your_turn", game.id, game.version, game.deadline)
        for game in games
        if game.status == "playing" and game.table and game.table.round.turn == game.seat_of(player)
    ]
    changes_at = min((game.due_at for game in games if game.due_at), default=None)
    return Contents(turns + _rematches(player), changes_at)


def _rematches(player: Player) -> list[InboxItem]:
    offered = Game.objects.filter(status="waiting", rematch_of__seats__player=player)
    newest = offered.exclude(seats__player=player).order_by("-created_at", "-id")[:MAX_REMATCHES]
    return [
        InboxItem("rematch", game_id, version, None)
        for game_id, version in newest.values_list("rematch_of", "rematch_of__version")
    ]
