"""The game as clients and outside bots receive it. These types are also its OpenAPI schema."""

import datetime as dt
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Literal, NamedTuple
from urllib.parse import urlencode
from uuid import UUID

from msgspec import Meta, Struct, to_builtins

from games import likeness
from games.bots import Level
from games.engine import table as engine
from games.engine import view as views
from games.engine.dice import Faces
from games.engine.moves import NO_MOVES, Legal
from games.engine.rules import Rules, StandardRules
from games.engine.state import SeatBid, SeatClaim, Table
from games.kinds import Mode
from games.language import ENGLISH, Language

Status = Literal["waiting", "playing", "finished"]
# A bare `datetime` would be described as any string.
Time = Annotated[dt.datetime, Meta(tz=True)]

# Where `serve` listens by default. It stands in where there is no request, as in the arena.
LOCAL_SITE = "http://127.0.0.1:8000/"


class Seat(Struct):
    """`name` and `label` are null for a deleted player, and `bot` for a person.

    `label` is the name, numbered if an earlier seat's looks the same. `timeouts_left` is how many
    more would resign the seat, or null if it has no clock. Only a match has ratings.
    """

    seat: int
    player_id: UUID | None
    name: str | None
    label: str | None
    bot: Level | None
    lives: int
    dice_count: int
    shown: Faces
    points: int | None
    timeouts_left: int | None
    rating: int | None
    rating_change: int | None


class You(Struct):
    """`dice` are the hidden dice that you may see now, in the order rolled."""

    seat: int
    dice: Faces


class Turn(Struct):
    """`seconds_left` is as of when the answer was sent. With no clock, both times are null."""

    seat: int
    deadline: Time | None
    seconds_left: float | None


class Round(Struct):
    number: int
    dice_in_play: int
    ones_wild: bool
    one_die: bool
    bids: tuple[SeatBid, ...]
    claims: tuple[SeatClaim, ...]


class Invite(Struct):
    """Of a rematch's `open_seats`, `reserved_seats` are kept for the players of the last game."""

    code: str
    url: str
    open_seats: int
    reserved_seats: int


class Match(Struct):
    """Unless it fills sooner, it starts at `starts_at` with computers in the open seats."""

    starts_at: Time
    open_seats: int


class DailyAttempt(Struct):
    date: dt.date
    ranked: bool


class Fairness(Struct):
    """`commitment` is the SHA-256 of the seed. Both are hex; `seed` is null until published."""

    commitment: str
    seed: str | None


class Game(Struct):
    """A game as one seat, or a watcher, may see it."""

    id: UUID
    mode: Mode
    status: Status
    started: bool
    version: int
    created_at: Time
    preset: str
    rules: Rules
    sheet_url: str
    turn_seconds: int
    seats: list[Seat]
    you: You | None
    turn: Turn | None
    round: Round | None
    legal: Legal
    winner: int | None
    invite: Invite | None
    match: Match | None
    daily: DailyAttempt | None
    fairness: Fairness


class Occupant(NamedTuple):
    name: str | None
    bot: Level | None
    player_id: UUID | None = None
    rating: int | None = None
    rating_change: int | None = None


def game(
    *,
    id: UUID,
    mode: Mode,
    status: Status,
    version: int,
    created_at: dt.datetime,
    preset: str,
    rules: Rules,
    occupants: Sequence[Occupant],
    table: Table | None,
    viewer: int | None,
    fairness: Fairness,
    site: str = LOCAL_SITE,
    language: Language = ENGLISH,
    turn_seconds: int = 0,
    deadline: dt.datetime | None = None,
    seconds_left: float | None = None,
    timeouts_left: Sequence[int] = (),
    invite: Invite | None = None,
    match: Match | None = None,
    daily: DailyAttempt | None = None,
) -> Game:
    """`table` is `None` until the game starts, and `viewer` for a watcher."""
    turn = round = view = None
    if table and not table.finished:
        turn, round = Turn(table.round.turn, deadline, seconds_left), _round(table)
        view = None if viewer is None else views.view(table, viewer)
    return Game(
        id=id,
        mode=mode,
        status=status,
        started=table is not None,
        version=version,
        created_at=created_at,
        preset=preset,
        rules=rules,
        sheet_url=site + sheet_path(rules, language),
        turn_seconds=turn_seconds,
        seats=_seats(rules, table, occupants, timeouts_left),
        you=None if viewer is None else You(viewer, view.dice if view else ()),
        turn=turn,
        round=round,
        legal=view.legal if view else NO_MOVES,
        winner=table.winner if table else None,
        invite=invite,
        match=match,
        daily=daily,
        fairness=fairness,
    )


@cache
def sheet_path(rules: Rules, language: Language = ENGLISH) -> str:
    """It spells the rules out, so it holds whatever becomes of the preset that they came from."""
    path = f"api/v1/rules/sheet?{urlencode(to_builtins(rules)).lower()}"
    return path if language is ENGLISH else f"{path}&lang={language.tag}"


def _round(table: Table) -> Round:
    round = table.round
    in_play = sum(engine.dice_counts(table))
    return Round(
        round.number, in_play, engine.ones_wild(table), round.one_die, round.bids, round.claims
    )


def _seats(
    rules: Rules, table: Table | None, occupants: Sequence[Occupant], timeouts_left: Sequence[int]
) -> list[Seat]:
    labels = likeness.labels(tuple(occupant.name for occupant in occupants))
    dealt = rules.dice if isinstance(rules, StandardRules) else 0
    counts = engine.dice_counts(table) if table else (dealt,) * len(occupants)
    return [
        Seat(
            seat=seat,
            player_id=player_id,
            name=name,
            label=labels[seat],
            bot=bot,
            lives=table.lives[seat] if table else rules.lives,
            dice_count=counts[seat],
            shown=table.round.shown[seat] if table and not table.finished else (),
            points=table.points[seat] if table else None,
            timeouts_left=timeouts_left[seat] if timeouts_left and not bot else None,
            rating=rating,
            rating_change=rating_change,
        )
        for seat, (name, bot, player_id, rating, rating_change) in enumerate(occupants)
    ]
