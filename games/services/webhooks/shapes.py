"""What each notice says. These types, and their docstrings, are also its OpenAPI schema."""

import datetime as dt
from collections.abc import Mapping
from typing import ClassVar
from uuid import UUID

from msgspec import Struct, field

from games.bots import Level
from games.engine.table import places
from games.models import Game
from games.tables.kinds import Mode
from games.tables.shapes import Time


class NoticePlayer(Struct):
    """`external_id` is null for a player who is not the app's own."""

    id: UUID
    external_id: str | None = None


class ResultSeat(Struct):
    """`player` is null for a computer, and `bot` for a person. Only matches move ratings."""

    player: NoticePlayer | None
    bot: Level | None
    place: int | None
    points: int | None
    rating_change: int | None


class GameResult(Struct):
    """`winner` is an index of `seats`, or null if the game ended with several seats still in."""

    game_id: UUID
    mode: Mode
    rated: bool
    preset: str
    finished_at: Time
    winner: int | None
    seats: list[ResultSeat]


def result_of(game: Game, external_ids: Mapping[UUID, str]) -> GameResult:
    assert game.finished_at, "the game has finished"
    table, ids = game.table, {person.seat: person.player_id for person in game.people}
    seats = [
        ResultSeat(
            player=NoticePlayer(ids[seat], external_ids.get(ids[seat])) if seat in ids else None,
            bot=occupant.bot,
            place=places(table)[seat] if table else None,
            points=table.points[seat] if table else None,
            rating_change=occupant.rating_change,
        )
        for seat, occupant in enumerate(game.occupants)
    ]
    called_off = any(person.rating_cause == "called_off" for person in game.people)
    rated = game.kind.rated and game.started and not called_off
    return GameResult(
        game.id, game.kind.mode, rated, game.preset, game.finished_at, game.winner, seats
    )


class Data(Struct):
    type: ClassVar[str]


class TurnStartedData(Data):
    """A person's turn has begun. `deadline` is null with no clock."""

    type = "turn.started"

    game_id: UUID
    version: int
    deadline: Time | None
    player: NoticePlayer


class GameStartedData(Data):
    """The dice have first been dealt."""

    type = "game.started"

    game_id: UUID
    players: list[NoticePlayer]


class GameFinishedData(Data, GameResult):
    """The game has ended, or its table has closed unplayed, with no places or points."""

    type = "game.finished"

    players: list[NoticePlayer]


class RematchOfferedData(Data):
    """Someone has opened a rematch of this finished game, to which `players` are invited."""

    type = "rematch.offered"

    game_id: UUID
    players: list[NoticePlayer]


class InvitationMadeData(Data):
    """Someone has challenged `players`, who are the app's own. They join by the `code`."""

    type = "invitation.made"

    game_id: UUID
    code: str
    sender: NoticePlayer = field(name="from")
    players: list[NoticePlayer]


class DayClosedData(Data):
    """A daily game's ranks are final."""

    type = "day.closed"

    date: dt.date


class PlayerBannedData(Data):
    """One of the app's players has been banned."""

    type = "player.banned"

    player: NoticePlayer


class PlayerDeletedData(Data):
    """One of the app's players has been deleted, and their `external_id` is free again."""

    type = "player.deleted"

    player: NoticePlayer
