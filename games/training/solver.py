"""Solve a round between two seats, with every bid remembered, by discounted regret matching (CFR+).

The two seats take it in turns to learn. Each works out, for every cup at once, how much more each
move would have won than its present strategy did. Its next strategy plays each move in proportion
to that regret. The mean of these strategies settles on one that cannot be beaten.

Many strategies are all but unbeatable, and some win far more from a person than others. So the
solved seat faces an ordinary player for a share of its rounds and a perfect one for the rest: a
restricted Nash response (Johanson, Zinkevich and Bowling, 2007).

Three dice each make a billion histories, nearly all of them absurd. So the solved seat is given a
set of histories after which it may bid, and must call after any other. Its rival may do anything.
"""

from collections.abc import Collection, Iterable
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from games.bots.master.endgames import BID_FACES, BIDS, CUPS
from games.bots.master.network import Array
from games.engine.dice import FACES
from games.engine.standard import matches

# The history with no bid yet. Each seat's turns begin with it, since either may open.
OPENING = 0


class Play(NamedTuple):
    """A number for each of a seat's moves, and each cup that it could hold."""

    # By the rival's turn that the bid leads to. At `OPENING` this stands for letting it open.
    bids: Array
    # By the seat's own turn.
    calls: Array


class Rung(NamedTuple):
    """Everywhere that a seat can make one bid of the ladder."""

    # Its own turns, and the rival's turns that they lead to, in the same order.
    before: Array
    after: slice


class Seat:
    """One seat's side of the tree."""

    def __init__(self, dice: int, rival_dice: int) -> None:
        self.dice, self.cups = dice, len(CUPS[dice])
        # The history at each of its turns, a bit for each bid. A turn comes after any that leads
        # to it, so one pass up the ladder follows the round forwards.
        self.turns = np.array([OPENING])
        self.rungs: list[Rung] = []
        self.odds = _odds(dice)
        # By bid, the rival's cup and this seat's: the bidder's gain from a call, times the
        # chance of the rival's cup.
        self.showdowns = _showdowns(rival_dice, dice) * _odds(rival_dice)[:, None]

    def blank(self) -> Play:
        rival_turns = self.rungs[-1].after.stop
        bids, calls = (
            np.zeros((size, self.cups), np.float32) for size in (rival_turns, len(self.turns))
        )
        return Play(bids, calls)

    def strategy(self, weights: Play) -> Play:
        """Chances in proportion to the weights. With none it calls, or opens with any bid."""
        bids, calls = weights.bids.copy(), weights.calls + np.float32(1e-20)
        calls[OPENING] = 0
        totals = calls.copy()
        for before, after in self.rungs:
            bids[after.start] += 1e-20
            totals[before] += bids[after]
        for before, after in self.rungs:
            bids[after] /= totals[before]
        calls /= totals
        return Play(bids, calls)

    def reach(self, rival: "Seat", strategy: Play) -> Play:
        """The chance that this seat makes each move, if its rival makes all of theirs."""
        bids, turns = np.empty_like(strategy.bids), np.empty_like(strategy.calls)
        bids[OPENING] = turns[OPENING] = 1
        for ours, theirs in zip(self.rungs, rival.rungs, strict=True):
            bids[ours.after] = turns[ours.before] * strategy.bids[ours.after]
            turns[theirs.after] = bids[theirs.before]
        turns *= strategy.calls
        return Play(bids, turns)

    def regrets(self, rival: "Seat", strategy: Play, faced: Play) -> tuple[Play, Array]:
        """What each move would gain on `strategy`, against a rival whose reach is `faced`.

        Also gives the strategy's value when this seat opens, and when it replies.
        """
        bids, calls = np.empty_like(strategy.bids), np.empty_like(strategy.calls)
        bids[OPENING] = calls[OPENING] = 0
        rungs = list(zip(self.rungs, rival.rungs, self.showdowns, strict=True))
        # First, the value of the rounds that end at once.
        for ours, theirs, showdown in rungs:
            np.matmul(faced.calls[ours.after], showdown, out=bids[ours.after])
            np.matmul(faced.bids[theirs.after], -showdown, out=calls[theirs.after])
        # Then, from the top of the ladder down, of those that go on.
        turns = strategy.calls * calls
        for ours, theirs, _ in reversed(rungs):
            bids[theirs.before] += turns[theirs.after]
            turns[ours.before] += strategy.bids[ours.after] * bids[ours.after]
        values = np.array([turns[OPENING], bids[OPENING]]) @ self.odds

        calls -= turns
        for before, after in self.rungs:
            bids[after] -= turns[before]
        return Play(bids, calls), values


class Tree(NamedTuple):
    solved: Seat
    rival: Seat

    @classmethod
    def of(cls, dice: int, rival_dice: int, may_bid_after: Collection[int]) -> "Tree":
        """The solved seat may always open."""
        solved, rival = Seat(dice, rival_dice), Seat(rival_dice, dice)
        allowed = [OPENING, *may_bid_after]
        for bid in range(len(solved.showdowns)):
            free = np.flatnonzero(np.isin(solved.turns, allowed)), np.arange(len(rival.turns))
            for seat, other, before in zip((solved, rival), (rival, solved), free, strict=True):
                first = len(other.turns)
                other.turns = np.append(other.turns, seat.turns[before] | 1 << bid)
                seat.rungs.append(Rung(before, slice(first, len(other.turns))))
        return cls(solved, rival)

    def solve(self, iterations: Iterable[int], ordinary: Play, trust: float) -> tuple[Play, Play]:
        """The solved seat's strategy, and the mean reach of the rivals that it faced.

        In a share `trust` of the rounds, the rival's strategy is `ordinary`.
        """
        solved, rival = self
        habitual = Play(*(trust * part for part in rival.reach(solved, ordinary)))
        our_regrets, their_regrets = solved.blank(), rival.blank()
        our_mean, their_mean = solved.blank(), rival.blank()
        ours, theirs = solved.strategy(our_regrets), rival.strategy(their_regrets)
        for done in iterations:
            faced = rival.reach(solved, theirs)
            _blend(faced, habitual, keep=1 - trust)
            _learn(our_regrets, solved.regrets(rival, ours, faced)[0], done)
            ours = solved.strategy(our_regrets)
            reach = solved.reach(rival, ours)
            _learn(their_regrets, rival.regrets(solved, theirs, reach)[0], done)
            theirs = rival.strategy(their_regrets)
            # Later iterations count for much more, since the early ones are wild.
            for mean, latest in ((our_mean, reach), (their_mean, faced)):
                _blend(mean, latest, keep=(done / (done + 1)) ** 3)
        whole = their_mean.bids[OPENING, 0]
        return solved.strategy(our_mean), Play(*(part / whole for part in their_mean))


def _blend(totals: Play, extra: Play, keep: float) -> None:
    for total, part in zip(totals, extra, strict=True):
        total *= keep
        total += part


def _learn(regrets: Play, latest: Play, done: int) -> None:
    _blend(regrets, latest, keep=done**1.5 / (done**1.5 + 1.5))
    for part in regrets:
        np.maximum(part, 0, out=part)


def _showdowns(dice: int, other_dice: int) -> Array:
    """By bid and the two cups: 1 if the bid holds, and -1 if not."""
    held, other = (
        {face: [matches(cup, face, True) for cup in CUPS[size]] for face in BID_FACES}
        for size in (dice, other_dice)
    )
    ladder = [bid for bid in BIDS if bid.count <= dice + other_dice]
    holds = [np.add.outer(held[bid.face], other[bid.face]) >= bid.count for bid in ladder]
    return np.where(holds, 1, -1).astype(np.float32)


def _odds(dice: int) -> Array:
    """The chance of rolling each cup."""
    orders = [factorial(dice) / prod(factorial(cup.count(f)) for f in FACES) for cup in CUPS[dice]]
    odds: Array = np.array(orders, np.float32) / len(FACES) ** dice
    return odds
