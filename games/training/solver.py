"""Solve one round between two seats, with every bid remembered, by discounted CFR+.

Bids only rise, so the bids so far are a set of bits, and the whole tree fits in flat arrays.
The histories in which one seat is to move all have the same parity. That fixes their lowest
bit, so each seat numbers its turns by the other bits. Bid `b` then leads from each of one
seat's turns below `2 ** (b - 1)` to the rival's turn that much further on.

Many strategies are all but unbeatable, and some win far more from a person than others. So the
solved seat faces an ordinary player for a share of its rounds and a perfect one for the rest: a
restricted Nash response (Johanson, Zinkevich and Bowling, 2007).
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from games.bots.master.endgames import BIDS, CALL, CUPS
from games.bots.master.network import BID_FACES, Array
from games.engine.standard import matches


class Play(NamedTuple):
    """A number for each move and cup: calls by the seat's turn, bids by the turn they lead to."""

    bids: Array
    calls: Array


class Seat:
    """One seat's side of the tree, and what it has learnt."""

    def __init__(self, dice: int, rival_dice: int, *, opens: bool) -> None:
        self.opens = opens
        ladder = BIDS[: len(BID_FACES) * (dice + rival_dice)]
        self.shape = (2 ** (len(ladder) - 1), len(CUPS[dice]))
        # By bid: the turns at which it can be made, and the turns at which it stands.
        self.steps = [(slice(0, 2**b // 2), slice(2**b // 2, 2**b)) for b in range(len(ladder))]
        if opens:
            self.steps[0] = (slice(0, 1), slice(0, 1))
        self.odds = _odds(dice)
        own, rival = _matches(dice), _matches(rival_dice)
        # By bid, the rival's cup and this seat's: 1 if the bid holds, and -1 if not.
        self.holds = np.array(
            [np.add.outer(rival[bid.face], own[bid.face]) >= bid.count for bid in ladder],
            np.float32,
        )
        self.holds = (2 * self.holds - 1) * _odds(rival_dice)[:, None]
        self.regrets = self.blank()

    def blank(self) -> Play:
        return Play(np.zeros(self.shape, np.float32), np.zeros(self.shape, np.float32))

    def ladder(self) -> list[tuple[int, slice, slice]]:
        """The bids open to this seat, lowest first. Only the opener can make the very lowest."""
        return [(bid, *step) for bid, step in enumerate(self.steps) if bid or self.opens]

    def strategy(self, weights: Play) -> Play:
        """Chances in proportion to the weights. With none, it calls, or opens at the bottom."""
        bids, calls = weights.bids.copy(), weights.calls + np.float32(1e-30)
        if self.opens:
            calls[0] = 0
            bids[0] += 1e-30
        totals = calls.copy()
        for _, before, after in self.ladder():
            totals[before] += bids[after]
        for _, before, after in self.ladder():
            bids[after] /= totals[before]
        calls /= totals
        return Play(bids, calls)

    def reach(self, strategy: Play) -> Play:
        """The chance that this seat makes each move, if its rival makes all of theirs."""
        bids, turns = self.blank()
        turns[0] = 1
        for bid, (before, after) in enumerate(self.steps):
            if bid or self.opens:
                np.multiply(turns[before], strategy.bids[after], out=bids[after])
            if bid:
                turns[after] = bids[before]
                if not self.opens:
                    turns[after.start] = 1
        turns *= strategy.calls
        return Play(bids, turns)

    def learn(self, strategy: Play, rival: Play, discount: float) -> float:
        """Add up what each move would have gained against the rival's reach. Gives the value."""
        bids, calls = self.blank()
        for holds, (_, after) in zip(self.holds, self.steps, strict=True):
            np.matmul(rival.calls[after], holds, out=bids[after])
            np.matmul(rival.bids[after], -holds, out=calls[after])
        turns = strategy.calls * calls
        for bid, (before, after) in reversed(list(enumerate(self.steps))):
            if bid:
                bids[before] += turns[after]
            if bid or self.opens:
                turns[before] += strategy.bids[after] * bids[after]
        value = turns[0] if self.opens else turns[0] + bids[0]

        calls -= turns
        for _, before, after in self.ladder():
            bids[after] -= turns[before]
        for regrets, gains in zip(self.regrets, (bids, calls), strict=True):
            regrets *= discount
            regrets += gains
            np.maximum(regrets, 0, out=regrets)
        return float(value @ self.odds)

    def habitual(self, habits: Array) -> Play:
        """The strategy of a player who minds only its cup and the standing bid.

        `habits` is by standing bid, with none last, then by move and cup.
        """
        standing = np.frexp(np.arange(self.shape[0]))[1]
        if self.opens:
            standing[0] = -1
        weights = Play(self.blank().bids, habits[standing, CALL])
        for bid, before, after in self.ladder():
            weights.bids[after] = habits[standing[before], bid]
        return self.strategy(weights)


def solve(
    seat: Seat,
    rival: Seat,
    iterations: Iterable[int],
    habits: Array | None = None,
    trust: float = 0,
) -> Play:
    """A strategy for `seat`, whose rival plays by `habits` in a share `trust` of the rounds."""
    ordinary = rival.blank() if habits is None else rival.reach(rival.habitual(habits))
    for part in ordinary:
        part *= trust / (1 - trust)
    mean, ours = seat.blank(), seat.strategy(seat.regrets)
    theirs = rival.strategy(rival.regrets)
    for done in iterations:
        discount = done**1.5 / (done**1.5 + 1.5)
        faced = rival.reach(theirs)
        for part, extra in zip(faced, ordinary, strict=True):
            part += extra
        seat.learn(ours, faced, discount)
        ours = seat.strategy(seat.regrets)
        reach = seat.reach(ours)
        rival.learn(theirs, reach, discount)
        theirs = rival.strategy(rival.regrets)
        for total, part in zip(mean, reach, strict=True):
            part *= (done + 1) ** 3
            total += part
    return seat.strategy(mean)


def _matches(dice: int) -> dict[int, list[int]]:
    return {face: [matches(cup, face, True) for cup in CUPS[dice]] for face in BID_FACES}


def _odds(dice: int) -> Array:
    """The chance of rolling each cup. Two different faces can fall in either order."""
    return np.array([len(set(cup)) / 6**dice for cup in CUPS[dice]], np.float32)
