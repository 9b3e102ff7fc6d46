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
    table: Table
    move: Move


def advance(table: Table, entry: Event | Record, dice: Dice) -> Step | None:
    """Do again what a log entry says was done. `None` if it only reports a consequence."""
    if move := _move_in(entry):
        return engine.play(table, move, dice)
    if isinstance(entry, SeatOut) and entry.resigned:
        return engine.resign(table, entry.seat, dice)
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
        if seq in chosen:
            yield Choice(seq, table, chosen[seq])
        if step := advance(table, record, dice):
            table = step.table


def seats_that_chose(log: Mapping[int, Record]) -> set[int]:
    """The seats that made at least one move of their own."""
    return {record.seat for seq, _ in _chosen(log) if isinstance(record := log[seq], _Played)}


def _chosen(log: Mapping[int, Record]) -> Iterator[tuple[int, Move]]:
    timed_out = False
    for seq, record in log.items():
        if (move := _move_in(record)) and not timed_out:
            yield seq, move
        if isinstance(record, TimedOut | BidMade | ClaimMade | CallMade | SeatOut):
            timed_out = isinstance(record, TimedOut)


def _move_in(entry: Event | Record) -> Move | None:
    match entry:
        case BidMade(_, count, face):
            return Bid(count, face)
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
    return None
