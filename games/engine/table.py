"""What all three games share: the opening roll, turns, lost lives, points and the finish.

Invariants:
- Until the game finishes, the turn is with a seat that is in, and `legal` is not empty.
- `play` accepts from a seat exactly its `legal` moves and its `out_of_turn_calls`.
- A seat has points once it is out or the game has finished, and they never change.
"""

from collections.abc import Iterable
from operator import sub
from typing import NamedTuple

from msgspec.structs import replace

from games.engine import poker, reputations, standard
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
from games.engine.rules import MIN_SEATS, OneSetRules, Rules, StandardRules, check_seats
from games.engine.state import Reputation, Round, Table, with_seat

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
        reputations=(Reputation(),) * seats,
    )
    return _deal(table, opening.opener, dice).after(opening)


def legal(table: Table, seat: int) -> Legal:
    if table.finished or seat != table.round.turn:
        return NO_MOVES
    if isinstance(table.rules, StandardRules):
        return standard.legal(table.rules, table)
    return poker.legal(table)


def out_of_turn_calls(table: Table, seat: int) -> tuple[CallType, ...]:
    if table.finished or seat == table.round.turn or not isinstance(table.rules, StandardRules):
        return ()
    return standard.out_of_turn_calls(table.rules, table, seat)


def dice_counts(table: Table) -> tuple[int, ...]:
    if isinstance(table.rules, StandardRules):
        return standard.dice_counts(table.rules, table.lives)
    holders = [table.round.turn] if isinstance(table.rules, OneSetRules) else table.seats_in
    return tuple(
        HAND_SIZE if seat in holders and not table.finished else 0
        for seat in range(len(table.lives))
    )


def ones_wild(table: Table) -> bool:
    return isinstance(table.rules, StandardRules) and standard.ones_wild(table.rules, table.round)


def play(table: Table, seat: int, move: Move, dice: Dice) -> Step:
    """Raises `OutOfTurn` or `IllegalMove` for a move that is not open to this seat."""
    open_moves = legal(table, seat)
    if not (open_moves.allows(move) or Legal(calls=out_of_turn_calls(table, seat)).allows(move)):
        raise refusal(table, seat, open_moves, move)

    record: Record
    match move:
        case Call(call):
            return _call(table, seat, call, dice)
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


def reveal(table: Table, caller: int, call: CallType) -> Reveal:
    """What a call would show now."""
    if isinstance(table.rules, StandardRules):
        return standard.reveal(table.rules, table, caller, call)
    return poker.reveal(table.round, caller)


def resign(table: Table, seat: int, dice: Dice, cause: str | None = None) -> Step:
    """Put out a seat that is still in. The round is void."""
    out = SeatOut(seat, _outlasted(table), resigned=True, cause=cause)
    return _put_out(replace(table, lives=with_seat(table.lives, seat, 0)), [out], seat, dice)


def finish(table: Table) -> Step:
    """End the game here: the seats still in score as they stand."""
    points = tuple(
        _outlasted(table) + lives if fixed is None else fixed
        for fixed, lives in zip(table.points, table.lives, strict=True)
    )
    winner = table.seats_in[0] if len(table.seats_in) == 1 else None
    table = replace(table, points=points, finished=True, winner=winner, reputations=())
    return Step(table, (GameFinished(winner, points),))


def places(table: Table) -> tuple[int, ...]:
    """By seat, once the game has finished: 1 for the most points, and equal points share one."""
    if not table.finished:
        return ()
    points = [each or 0 for each in table.points]
    return tuple(1 + sum(other > own for other in points) for own in points)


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
    # The turn moves first, since in `one_set` the cup goes with it.
    number = table.round.number + 1
    sizes = dice_counts(replace(table, round=replace(table.round, turn=opener)))
    hands = tuple([dice.roll(number, seat, 0, range(size)) for seat, size in enumerate(sizes)])
    round = Round(number, opener, hidden=hands, shown=((),) * len(hands), one_die=one_die)
    table = replace(table, round=round)
    deal = Deal(number, opener, one_die, hands, table.lives, sum(sizes), ones_wild(table))
    return Step(table, (deal,))


def _call(table: Table, caller: int, call: CallType, dice: Dice) -> Step:
    outcome = reveal(table, caller, call)
    assert outcome.losses, "only a stored reveal can lack them"
    lives = tuple(map(sub, table.lives, outcome.losses))
    if outcome.gainer is not None:
        lives = with_seat(lives, caller, lives[caller] + 1)
    # Of seats that go out together, none has outlasted another.
    gone = [
        SeatOut(seat, _outlasted(table), resigned=False)
        for seat, lost in enumerate(outcome.losses)
        if lost and not lives[seat]
    ]
    table = replace(table, lives=lives, reputations=reputations.after(table, caller, outcome))
    loser = outcome.loser
    opener = caller if loser is None else loser
    if gone:
        step = _put_out(table, gone, opener, dice)
    elif loser is not None and _opens_one_die_round(table, loser):
        table = replace(table, had_one_die_round=(*table.had_one_die_round, loser))
        step = _deal(table, opener, dice, one_die=True)
    else:
        step = _deal(table, opener, dice)
    return step.after(CallMade(caller, call), replace(outcome, lives=lives))


def _opens_one_die_round(table: Table, loser: int) -> bool:
    rules = table.rules
    return isinstance(rules, StandardRules) and standard.opens_one_die_round(rules, table, loser)


def _put_out(table: Table, gone: list[SeatOut], opener: int, dice: Dice) -> Step:
    """Their lives are gone already. If `opener` is one of them, the next seat opens."""
    for out in gone:
        table = replace(table, points=with_seat(table.points, out.seat, out.points))
    if len(table.seats_in) < MIN_SEATS or not any(table.lives[person] for person in table.people):
        return finish(table).after(*gone)
    opener = opener if table.lives[opener] else table.seat_after(opener)
    return _deal(table, opener, dice).after(*gone)


def _outlasted(table: Table) -> int:
    return POINTS_PER_SEAT_OUTLASTED * table.lives.count(0)
