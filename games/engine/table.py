"""What all three games share: the opening roll, turns, lost lives, points and the finish.

Invariants:
- Until the game finishes, the turn is with a seat that is in, and `legal` is not empty.
- `play` accepts exactly the moves in `legal`.
- A seat has points once it is out or the game has finished, and they never change.
"""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from games.engine import poker, standard
from games.engine.dice import Dice
from games.engine.events import (
    CallMade,
    Deal,
    GameFinished,
    OpeningDie,
    OpeningRoll,
    Record,
    Reveal,
    SeatOut,
)
from games.engine.hands import HAND_SIZE
from games.engine.moves import NO_MOVES, Bid, Call, CallType, Claim, Legal, Look, Move, Reroll, Show
from games.engine.refusals import refusal
from games.engine.rules import OneSetRules, PokerDuelRules, Rules, StandardRules, check_seats
from games.engine.state import Round, Table, with_seat

POINTS_PER_SEAT_OUTLASTED = 10


class Step(NamedTuple):
    table: Table
    records: tuple[Record, ...]

    def after(self, *earlier: Record) -> "Step":
        return Step(self.table, earlier + self.records)


def start(rules: Rules, seats: int, people: Iterable[int], dice: Dice) -> Step:
    check_seats(rules, seats)
    opening = _opening_roll(seats, dice)
    table = Table(
        rules,
        people=tuple(people),
        lives=(rules.lives,) * seats,
        points=(None,) * seats,
        round=Round(number=0, turn=opening.opener, hidden=(), shown=()),
    )
    return _deal(table, opening.opener, dice).after(opening)


def legal(table: Table) -> Legal:
    """The moves open to the seat on turn."""
    if table.finished:
        return NO_MOVES
    if isinstance(table.rules, StandardRules):
        return standard.legal(table.rules, table)
    return poker.legal(table)


def dice_counts(table: Table) -> tuple[int, ...]:
    if isinstance(table.rules, StandardRules):
        return table.lives
    holders = [table.round.turn] if isinstance(table.rules, OneSetRules) else table.seats_in
    return tuple(
        HAND_SIZE if seat in holders and not table.finished else 0
        for seat in range(len(table.lives))
    )


def ones_wild(table: Table) -> bool:
    rules = table.rules
    return isinstance(rules, StandardRules) and standard.ones_in(rules, table.round) != "plain"


def play(table: Table, move: Move, dice: Dice) -> Step:
    """Play a move for the seat on turn, or raise `IllegalMove`."""
    open_moves = legal(table)
    if not open_moves.allows(move):
        raise refusal(table, open_moves, move)

    record: Record
    match move:
        case Call(call):
            return _call(table, call, dice)
        case Bid():
            round, record = standard.bid(table, move)
        case Show():
            round, record = standard.show(table.round, move, dice)
        case Claim():
            round, record = poker.claim(table, move)
        case Look():
            round, record = poker.look(table.round)
        case Reroll():
            round, record = poker.reroll(table.round, move, dice)
    return Step(replace(table, round=round), (record,))


def reveal(table: Table, call: CallType) -> Reveal:
    """What a call would show now."""
    if isinstance(table.rules, StandardRules):
        return standard.reveal(table.rules, table, call)
    return poker.reveal(table.round)


def resign(table: Table, seat: int, dice: Dice) -> Step:
    """Put out a seat that is still in. The round is void."""
    return _put_out(table, seat, dice, resigned=True)


def finish(table: Table) -> Step:
    """End the game here: the seats still in score as they stand."""
    points = tuple(
        _outlasted(table) + lives if fixed is None else fixed
        for fixed, lives in zip(table.points, table.lives, strict=True)
    )
    winner = table.seats_in[0] if len(table.seats_in) == 1 else None
    table = replace(table, points=points, finished=True, winner=winner)
    return Step(table, (GameFinished(winner, points),))


def _opening_roll(seats: int, dice: Dice) -> OpeningRoll:
    throws: list[tuple[OpeningDie, ...]] = []
    rollers = list(range(seats))
    while len(rollers) > 1:
        throw = tuple(OpeningDie(seat, *dice.roll(0, seat, len(throws), [0])) for seat in rollers)
        throws.append(throw)
        highest = max(roll.die for roll in throw)
        rollers = [roll.seat for roll in throw if roll.die == highest]
    return OpeningRoll(tuple(throws), opener=rollers[0])


def _deal(table: Table, opener: int, dice: Dice, *, one_die: bool = False) -> Step:
    def cup_size(seat: int) -> int:
        if isinstance(table.rules, StandardRules):
            return table.lives[seat]
        return HAND_SIZE if isinstance(table.rules, PokerDuelRules) or seat == opener else 0

    number, seats = table.round.number + 1, range(len(table.lives))
    hands = tuple(dice.roll(number, seat, 0, range(cup_size(seat))) for seat in seats)
    round = Round(number, opener, hidden=hands, shown=((),) * len(seats), one_die=one_die)
    table = replace(table, round=round)
    in_play = sum(dice_counts(table))
    deal = Deal(number, opener, one_die, hands, table.lives, in_play, ones_wild(table))
    return Step(table, (deal,))


def _call(table: Table, call: CallType, dice: Dice) -> Step:
    caller, outcome = table.round.turn, reveal(table, call)
    if outcome.loser is not None:
        step = _lose_life(table, outcome.loser, dice)
    else:
        regained = table.lives[caller] + (outcome.gainer is not None)
        step = _deal(replace(table, lives=with_seat(table.lives, caller, regained)), caller, dice)
    return step.after(CallMade(caller, call), replace(outcome, lives=step.table.lives))


def _lose_life(table: Table, seat: int, dice: Dice) -> Step:
    left = table.lives[seat] - 1
    if not left:
        return _put_out(table, seat, dice, resigned=False)

    table = replace(table, lives=with_seat(table.lives, seat, left))
    one_die = (
        isinstance(table.rules, StandardRules)
        and table.rules.one_die_round
        and left == 1
        and seat not in table.had_one_die_round
    )
    if one_die:
        table = replace(table, had_one_die_round=(*table.had_one_die_round, seat))
    return _deal(table, seat, dice, one_die=one_die)


def _put_out(table: Table, seat: int, dice: Dice, *, resigned: bool) -> Step:
    points = _outlasted(table)
    table = replace(
        table, lives=with_seat(table.lives, seat, 0), points=with_seat(table.points, seat, points)
    )
    goes_on = len(table.seats_in) > 1 and any(table.lives[person] for person in table.people)
    step = _deal(table, table.seat_after(seat), dice) if goes_on else finish(table)
    return step.after(SeatOut(seat, points, resigned))


def _outlasted(table: Table) -> int:
    return POINTS_PER_SEAT_OUTLASTED * table.lives.count(0)
