"""All that other people are waiting on one player for."""

import datetime as dt
from typing import Literal, NamedTuple
from uuid import UUID

from msgspec import Struct

from games import kinds
from games.models import Player, Seat
from games.services import clocks, reading, seats
from games.shapes import Time

MAX_REMATCHES = 20


class InboxItem(Struct):
    """For a `rematch`, the game is the one that finished."""

    kind: Literal["your_turn", "rematch"]
    game_id: UUID
    version: int
    deadline: Time | None


class Contents(NamedTuple):
    items: list[InboxItem]
    # When the first clock at any of the player's tables runs out.
    changes_at: dt.datetime | None


def of(player: Player) -> Contents:
    clocks.catch_up(player)
    live = Seat.objects.still_in(player).filter(game__mode__in=kinds.LIVE_MODES)
    own = list(reading.readable(live.order_by("game_created_at", "game_id")))
    turns = [
        InboxItem("your_turn", seat.game_id, seat.game.version, seat.game.deadline)
        for seat in own
        if seat.game.table and seat.game.table.round.turn == seat.number
    ]
    changes_at = min((seat.game.due_at for seat in own if seat.game.due_at), default=None)
    return Contents(turns + _rematches(player), changes_at)


def _rematches(player: Player) -> list[InboxItem]:
    offered = seats.kept().filter(player=player)
    newest = offered.order_by("-game__rematches__created_at", "-game__rematches")[:MAX_REMATCHES]
    return [
        InboxItem("rematch", game_id, version, None)
        for game_id, version in newest.values_list("game", "game__version")
    ]
