"""The game as clients and outside bots receive it. These types are also its OpenAPI schema."""

import datetime as dt
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple
from urllib.parse import urlencode
from uuid import UUID

from msgspec import Meta, Struct, structs, to_builtins

from games.bots import Level
from games.engine import table as engine
from games.engine import view as views
from games.engine.dice import DailyDeal, Faces
from games.engine.moves import NO_MOVES, CallType, Legal
from games.engine.rules import GAMES, Rules, StandardRules
from games.engine.state import SeatBid, SeatClaim, Table
from games.language import ENGLISH, Language
from games.names import likeness
from games.tables.kinds import Mode

Status = Literal["waiting", "playing", "finished"]
# A bare `datetime` would be described as any string.
Time = Annotated[dt.datetime, Meta(tz=True)]

# Where `serve` listens by default. It stands in where there is no request, as in the arena.
LOCAL_SITE = "http://127.0.0.1:8000/"
# Later options are left out of a sheet's address at their defaults, so that no address changes.
_ALWAYS_SPELLED = {
    *("game", "dice", "ladder", "ones", "exact_call", "one_die_round", "show_and_reroll"),
    "counters",
}


class Seat(Struct):
    """`name` and `label` are null for a deleted player, and `bot` for a person.

    `label` is the name, numbered if an earlier seat's looks the same. `timeouts_left` is how many
    more would resign the seat, or null if it has no clock. Only a match has ratings.

    `place` is 1 for the most points, and equal points share one. It is null until the game
    finishes, and at a table that never started.

    `rating_cause` says why a person's `rating_change` is 0 or was cut short: `ceiling`,
    `as_expected`, `provisional_rivals`, `idle_rivals`, `familiar_rivals`, `uncounted_rivals` or
    `called_off`. Later versions may add others.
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
    place: int | None
    timeouts_left: int | None
    rating: int | None
    rating_change: int | None
    rating_cause: str | None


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
    """`ones_wild` is false while a pure bid stands."""

    number: int
    dice_in_play: int
    ones_wild: bool
    one_die: bool
    bids: tuple[SeatBid, ...]
    claims: tuple[SeatClaim, ...]


class Invitee(Struct):
    """`declined` says that no seat is kept for them any longer."""

    player_id: UUID
    name: str
    declined: bool


class Invite(Struct):
    """Of its `open_seats`, `reserved_seats` are kept for those of the `invited` who may yet come.

    `invited` is null for anyone who does not sit at the table.
    """

    code: str
    url: str
    open_seats: int
    reserved_seats: int
    invited: list[Invitee] | None


class Match(Struct):
    """Unless it fills sooner, it starts at `starts_at` with computers in the open seats."""

    starts_at: Time
    open_seats: int


class DailyAttempt(Struct):
    date: dt.date
    ranked: bool
    deal: DailyDeal


class AttemptFairness(Struct):
    """`commitment` is the SHA-256 of the attempt's own `seed`. Both seeds are published at once."""

    commitment: str
    seed: str | None
    day_seed: str | None


class Fairness(Struct):
    """`commitment` is the SHA-256 of the seed. Both are hex; `seed` is null until published.

    Only an attempt at an `own_cup` day has `attempt`. Its `commitment` is then the day's, and its
    `seed` stays null, since that seed alone does not give its dice.
    """

    commitment: str
    seed: str | None
    attempt: AttemptFairness | None = None

    @property
    def published(self) -> bool:
        return (self.attempt or self).seed is not None


class Game(Struct):
    """A game as one seat, or a watcher, may see it.

    `legal` is empty off your turn. `out_of_turn_calls` are the calls that you may make then.
    """

    id: UUID
    mode: Mode
    status: Status
    started: bool
    version: int
    created_at: Time
    finished_at: Time | None
    preset: str
    rules: Rules
    sheet_url: str
    turn_seconds: int
    seats: list[Seat]
    you: You | None
    turn: Turn | None
    round: Round | None
    legal: Legal
    out_of_turn_calls: tuple[CallType, ...]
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
    rating_cause: str | None = None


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
    finished_at: dt.datetime | None = None,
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
    turn = round = None
    if table and not table.finished:
        turn, round = Turn(table.round.turn, deadline, seconds_left), _round(table)
    public = Game(
        id=id,
        mode=mode,
        status=status,
        started=table is not None,
        version=version,
        created_at=created_at,
        finished_at=finished_at,
        preset=preset,
        rules=rules,
        sheet_url=site + sheet_path(rules, language),
        turn_seconds=turn_seconds,
        seats=_seats(rules, table, occupants, timeouts_left),
        you=None,
        turn=turn,
        round=round,
        legal=NO_MOVES,
        out_of_turn_calls=(),
        winner=table.winner if table else None,
        invite=invite,
        match=match,
        daily=daily,
        fairness=fairness,
    )
    return from_seat(public, table, viewer)


def from_seat(public: Game, table: Table | None, seat: int | None) -> Game:
    """Add to what everybody sees whatever this seat alone may."""
    if seat is None:
        return public
    if table is None or table.finished:
        return structs.replace(public, you=You(seat, ()))
    view = views.view(table, seat)
    return structs.replace(
        public, you=You(seat, view.dice), legal=view.legal, out_of_turn_calls=view.out_of_turn_calls
    )


@lru_cache(maxsize=1024)
def sheet_path(rules: Rules, language: Language = ENGLISH) -> str:
    """It spells the rules out, so it holds whatever becomes of the preset that they came from."""
    defaults = to_builtins(GAMES[rules.game])
    spelled = {
        name: value
        for name, value in to_builtins(rules).items()
        if name in _ALWAYS_SPELLED or value != defaults[name]
    }
    path = f"api/v1/rules/sheet?{urlencode(spelled).lower()}"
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
    places = engine.places(table) if table else ()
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
            place=places[seat] if places else None,
            timeouts_left=timeouts_left[seat] if timeouts_left and not bot else None,
            rating=rating,
            rating_change=change,
            rating_cause=cause,
        )
        for seat, (name, bot, player_id, rating, change, cause) in enumerate(occupants)
    ]
