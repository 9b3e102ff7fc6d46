"""Play a logged game again from its seed: to review its moves, or to check its dice."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from games.engine import table as engine
from games.engine.dice import Dice
from games.engine.events import (
    BidMade,
    CallMade,
    ClaimMade,
    DiceShown,
    Event,
    GameFinished,
    Looked,
    Record,
    Rerolled,
    SeatOut,
    TimedOut,
)
from games.engine.moves import Bid, Call, Claim, Look, Move, Reroll, Show
from games.engine.rules import Rules
from games.engine.state import Table
from games.engine.table import Step

_Played = BidMade | CallMade | DiceShown | ClaimMade | Looked | Rerolled


class Choice(NamedTuple):
    """A move that a seat chose, with the table as it stood before."""

    seq: int
    seat: int
    table: Table
    move: Move


def advance(table: Table, entry: Event | Record, dice: Dice) -> Step | None:
    """Do again what a log entry says was done. `None` if it only reports a consequence."""
    if isinstance(entry, _Played):
        return engine.play(table, entry.seat, _move_in(entry), dice)
    if isinstance(entry, SeatOut) and entry.resigned:
        return engine.resign(table, entry.seat, dice, entry.cause)
    if isinstance(entry, GameFinished) and not table.finished:
        return engine.finish(table)
    return None


def choices(
    rules: Rules, seats: int, people: Iterable[int], dice: Dice, log: Mapping[int, Record]
) -> Iterator[Choice]:
    """Every move in a log, by `seq`, bar those played for a seat whose time ran out."""
    table = engine.start(rules, seats, people, dice).table
    chosen = dict(_chosen(log))
    for seq, record in log.items():
        if played := chosen.get(seq):
            yield Choice(seq, played.seat, table, _move_in(played))
        if step := advance(table, record, dice):
            table = step.table


def seats_that_chose(log: Mapping[int, Record]) -> set[int]:
    """The seats that made at least one move of their own."""
    return {played.seat for _, played in _chosen(log)}


def _chosen(log: Mapping[int, Record]) -> Iterator[tuple[int, _Played]]:
    timed_out = False
    for seq, record in log.items():
        if isinstance(record, _Played) and not timed_out:
            yield seq, record
        if isinstance(record, TimedOut | BidMade | ClaimMade | CallMade | SeatOut):
            timed_out = isinstance(record, TimedOut)


def _move_in(entry: _Played) -> Move:
    match entry:
        case BidMade(_, count, face, pure):
            return Bid(count, face, pure)
        case CallMade(_, call):
            return Call(call)
        case DiceShown(_, count, face):
            return Show(count, face)
        case ClaimMade(_, hand, faces):
            return Claim(hand, faces)
        case Looked():
            return Look()
        case Rerolled(positions=positions):
            return Reroll(positions or ())
