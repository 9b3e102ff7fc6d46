"""Checking a saved game against its commitment, by playing it again from its seed."""

import json
from collections import deque
from typing import Any, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import fields, replace

from games import numbers
from games.engine import replay
from games.engine import table as engine
from games.engine.dice import Dice, OwnCup, Seed
from games.engine.events import (
    DiceShown,
    Event,
    Looked,
    OpeningRoll,
    RematchOpened,
    Rerolled,
    Reveal,
    RoundStarted,
    SeatJoined,
    SeatLeft,
    TimedOut,
    seen_by,
)
from games.engine.refusals import IllegalMove, OutOfTurn
from games.engine.rules import Rules
from games.engine.state import Table
from games.tables import shapes

# The table's own business, which no die depends on, is passed over. So are types from the future.
_CHECKED = {
    kind.__struct_config__.tag
    for kind in get_args(Event)
    if kind not in (SeatJoined, SeatLeft, TimedOut, RematchOpened)
}


class Unverified(Exception):
    pass


class _Seat(Struct):
    seat: int
    bot: str | None
    points: int | None


class _Game(Struct):
    """Only what the check reads, so that a file from any release will do."""

    version: int
    rules: Rules
    seats: list[_Seat]
    you: shapes.You | None
    winner: int | None
    fairness: shapes.Fairness


class _Saved(Struct):
    game: _Game
    events: list[dict[str, Any]]


def verify(saved: bytes) -> int:
    """How many times a die was checked. Raises `Unverified` at the first thing that is wrong."""
    game, events = _read(saved)
    dice = _dice(game.fairness)
    if game.seats[0].points is None and not any(map(_dice_in, events.values())):
        return 0

    people = [seat.seat for seat in game.seats if seat.bot is None]
    viewer = game.you.seat if game.you else None
    try:
        table, records = engine.start(game.rules, len(game.seats), people, dice)
    except ValueError as error:
        raise Unverified(str(error)) from None
    if viewer not in (None, *people):
        raise Unverified(f"Seat {viewer} is not a person's.")

    due = deque(records)
    for seq, event in events.items():
        if not due:
            due += (step := _advance(table, seq, event, dice)).records
            table = step.table
        _compare(seq, event, seen_by(due.popleft(), viewer, seed_published=True, every_cup=True))

    result = (game.winner, tuple(seat.points for seat in game.seats))
    if due or not table.finished or result != (table.winner, table.points):
        raise Unverified("The events do not lead to the result that the game states.")
    return sum(len(_dice_in(event)) for event in events.values())


def _read(saved: bytes) -> tuple[_Game, dict[int, Event]]:
    try:
        update = msgspec.convert(json.loads(saved, parse_float=numbers.read), _Saved)
    except (ValueError, RecursionError) as error:
        raise Unverified(f"This is not a saved answer of /events?after=0: {error}.") from None
    seqs = [event.get("seq") for event in update.events]
    if len(seqs) != update.game.version or seqs != list(range(1, len(seqs) + 1)):
        raise Unverified("Some events are missing. Save the answer of /events?after=0.")
    if not update.game.seats:
        raise Unverified("The game has no seats.")

    events: dict[int, Event] = {}
    for seq, event in enumerate(update.events, start=1):
        if str(event.get("type")) in _CHECKED:
            try:
                events[seq] = msgspec.convert(event, Event)
            except ValueError as error:
                raise Unverified(f"Event {seq} is malformed: {error}.") from None
    return update.game, events


def _dice(fairness: shapes.Fairness) -> Dice:
    if attempt := fairness.attempt:
        return OwnCup(
            _seed("The day's seed", attempt.day_seed, fairness.commitment),
            _seed("The attempt's seed", attempt.seed, attempt.commitment),
        )
    return _seed("The seed", fairness.seed, fairness.commitment)


def _seed(name: str, published: str | None, commitment: str) -> Seed:
    if published is None:
        raise Unverified(
            f"{name} is not published yet. Save the game once it has finished "
            "and, for a daily game, once its day has closed."
        )
    try:
        seed = Seed(bytes.fromhex(published))
    except ValueError:
        raise Unverified(f"{name} is not hexadecimal.") from None
    if seed.commitment != commitment.lower():
        raise Unverified(f"{name} does not match the commitment.")
    return seed


def _advance(table: Table, seq: int, event: Event, dice: Dice) -> engine.Step:
    try:
        step = None if table.finished else replay.advance(table, event, dice)
    except (IllegalMove, OutOfTurn, ValueError, IndexError) as error:
        raise Unverified(f"Event {seq} breaks the rules: {error}") from None
    if step is None:
        raise Unverified(f"Event {seq} does not follow from the events before it.")
    return step


def _compare(seq: int, saved: Event, true: Event) -> None:
    if type(saved) is type(true):
        true = replace(true, **_unstated(saved))
        true_dice = _dice_in(true)
        for place, die in _dice_in(saved).items():
            if place in true_dice and die != true_dice[place]:
                raise Unverified(
                    f"Event {seq} ({saved.__struct_config__.tag}): {place} is {die}, "
                    f"but the seed gives {true_dice[place]}."
                )
    if saved != true:
        raise Unverified(f"Event {seq} should be {msgspec.json.encode(true).decode()}.")


def _unstated(event: Event) -> dict[str, Any]:
    """The fields that this event lacks because it was stored before they were added."""
    added = (field.name for field in fields(event) if not field.required)
    return {name: None for name in added if getattr(event, name) is None}


def _dice_in(event: Event) -> dict[str, int]:
    """Every die that an event shows, by where it lies."""
    match event:
        case OpeningRoll(rolls):
            return {
                f"seat {roll.seat}'s die in throw {number}": roll.die
                for number, throw in enumerate(rolls, start=1)
                for roll in throw
            }
        case RoundStarted(round=round, dice=dice, cups=dealt):
            cups = {f"seat {seat}": cup for seat, cup in enumerate(dealt or ())}
            cups[f"your round {round} hand"] = dice
        case Reveal(hands):
            cups = {f"seat {hand.seat}": hand.dice for hand in hands}
        case DiceShown() | Looked() | Rerolled():
            cups = {f"seat {event.seat}": event.dice or ()}
        case _:
            cups = {}
    return {
        f"die {number} of {cup}": die
        for cup, dice in cups.items()
        for number, die in enumerate(dice, start=1)
    }
