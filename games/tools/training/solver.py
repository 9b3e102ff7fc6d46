"""Solve a round between two seats, with every bid remembered, by discounted regret matching (CFR+).

The two seats take it in turns to learn. Each works out, for every cup at once, how much more each
move would have won than its present strategy did. Its next strategy plays each move in proportion
to that regret. The mean of these strategies settles on one that cannot be beaten.

Many strategies are all but unbeatable, and some win far more from a person than others. So the
solved seat faces an ordinary player for a share of its rounds and a perfect one for the rest: a
restricted Nash response (Johanson, Zinkevich and Bowling, 2007).

Even three dice each make a billion lines of bids, nearly all of them absurd. So the solved seat is
given a set of lines after which it may bid, and must call after any other.
"""

from collections.abc import Collection
from math import inf
from typing import NamedTuple

import numpy as np

from games.bots.master.endgames import CUPS, Endgame, bids_in
from games.bots.master.network import Array
from games.bots.standard.odds import every_cup
from games.engine.dice import FACES
from games.engine.moves import Bid
from games.engine.standard import matches

# The line with no bid yet. It is each seat's first turn, since either may open.
OPENING = 0
# A weight that decides only where there is no other.
_TRACE = np.float32(1e-20)


class Play(NamedTuple):
    """A number for each of a seat's moves. The last axis is the cups that it could hold."""

    # By the rival's turn that the bid leads to. At `OPENING` this stands for letting it open.
    bids: Array
    # By kind of call, and the seat's own turn.
    calls: Array


class Rung(NamedTuple):
    """Everywhere that a seat can make one bid of the ladder."""

    # Its own turns, and the rival's turns that they lead to, in the same order.
    before: Array
    after: slice


class Showdown(NamedTuple):
    """A call of one bid. All that matters of the rival's cup is how many matches it has."""

    # By the rival's cup and a number of matches: the chance of that cup, if it has so many.
    cups: Array
    # What the bidder gains: by kind of call, the rival's matches and this seat's cup.
    gains: Array


class Seat:
    """One seat's side of the tree."""

    def __init__(self, endgame: Endgame) -> None:
        self.endgame = endgame
        # The line of bids at each of its turns. A turn comes after any that leads to it, so one
        # pass up the ladder follows the round forwards.
        self.turns = np.array([OPENING])
        self.rungs: list[Rung] = []
        self.odds = _odds(endgame.dice)
        self.showdowns = [_showdown(endgame, bid) for bid in bids_in(endgame)]

    def blank(self) -> Play:
        rival_turns, cups = self.rungs[-1].after.stop, len(self.odds)
        return Play(
            np.zeros((rival_turns, cups), np.float32),
            np.zeros((len(self.endgame.calls), len(self.turns), cups), np.float32),
        )

    def strategy(self, weights: Play) -> Play:
        """Chances in proportion to the weights. With none it calls, or opens with any bid."""
        bids, calls = weights.bids.copy(), weights.calls + _TRACE
        calls[:, OPENING] = 0
        totals = calls.sum(axis=0)
        for before, after in self.rungs:
            # The first place to make any bid is the opening.
            bids[after.start] += _TRACE
            totals[before] += bids[after]
        for before, after in self.rungs:
            bids[after] /= totals[before]
        calls /= totals
        return Play(bids, calls)

    def reach(self, rival: "Seat", strategy: Play) -> Play:
        """The chance that this seat makes each move, if its rival makes all of theirs."""
        bids, turns = np.empty_like(strategy.bids), np.empty_like(strategy.calls[0])
        bids[OPENING] = turns[OPENING] = 1
        for ours, theirs in zip(self.rungs, rival.rungs, strict=True):
            bids[ours.after] = turns[ours.before] * strategy.bids[ours.after]
            turns[theirs.after] = bids[theirs.before]
        return Play(bids, turns * strategy.calls)

    def regrets(self, rival: "Seat", strategy: Play, faced: Play) -> tuple[Play, Array]:
        """What each move would gain on `strategy`, against a rival whose reach is `faced`.

        Also gives the strategy's value when this seat opens, and when it replies.
        """
        # What each move is worth, and each turn if it is played by `strategy`.
        bids, calls = np.empty_like(strategy.bids), np.empty_like(strategy.calls)
        bids[OPENING] = calls[:, OPENING] = 0
        rungs = list(zip(self.rungs, rival.rungs, self.showdowns, strict=True))
        # First, from the rounds that end at once.
        for ours, theirs, (cups, gains) in rungs:
            np.sum(faced.calls[:, ours.after] @ cups @ gains, axis=0, out=bids[ours.after])
            np.matmul(faced.bids[theirs.after] @ cups, -gains, out=calls[:, theirs.after])
        turns = (strategy.calls * calls).sum(axis=0)
        # Then, from the top of the ladder down, from those that go on.
        for ours, theirs, _ in reversed(rungs):
            bids[theirs.before] += turns[theirs.after]
            turns[ours.before] += strategy.bids[ours.after] * bids[ours.after]
        values = np.array([turns[OPENING], bids[OPENING]]) @ self.odds

        # A regret is what a move is worth, less what its turn is.
        calls -= turns
        for before, after in self.rungs:
            bids[after] -= turns[before]
        return Play(bids, calls), values


class Tree(NamedTuple):
    solved: Seat
    rival: Seat

    @classmethod
    def of(cls, endgame: Endgame, may_bid_after: Collection[int], leap: float = inf) -> "Tree":
        """The solved seat may always open.

        It climbs at most `leap` places of the ladder in one raise, and its rival twice as many.
        """
        solved = Seat(endgame)
        rival = Seat(endgame._replace(dice=endgame.rival_dice, rival_dice=endgame.dice))
        allowed = [OPENING, *may_bid_after]
        for place in range(len(bids_in(endgame))):
            ours = _may_bid(endgame, place, solved.turns, leap) & np.isin(solved.turns, allowed)
            theirs = _may_bid(endgame, place, rival.turns, 2 * leap)
            for seat, other, may_bid in ((solved, rival, ours), (rival, solved, theirs)):
                before, first = np.flatnonzero(may_bid), len(other.turns)
                other.turns = np.append(other.turns, seat.turns[before] | 1 << place)
                seat.rungs.append(Rung(before, slice(first, len(other.turns))))
        return cls(solved, rival)

    def solve(self, iterations: int, ordinary: Play, trust: float) -> tuple[Play, Play]:
        """The solved seat's strategy, and the mean reach of the rivals that it faced.

        In a share `trust` of the rounds, the rival's strategy is `ordinary`.
        """
        solved, rival = self
        habitual = Play(*(trust * part for part in rival.reach(solved, ordinary)))
        our_regrets, their_regrets = solved.blank(), rival.blank()
        our_total, their_total = solved.blank(), rival.blank()
        ours, theirs = solved.strategy(our_regrets), rival.strategy(their_regrets)
        for done in range(iterations):
            faced = rival.reach(solved, theirs)
            _blend(faced, habitual, keep=1 - trust)
            _learn(our_regrets, solved.regrets(rival, ours, faced)[0], done)
            ours = solved.strategy(our_regrets)
            reach = solved.reach(rival, ours)
            _learn(their_regrets, rival.regrets(solved, theirs, reach)[0], done)
            theirs = rival.strategy(their_regrets)
            # Later iterations count for much more, since the early ones are wild.
            for total, latest in ((our_total, reach), (their_total, faced)):
                _blend(total, latest, keep=(done / (done + 1)) ** 3)
        # The opening is always reached, so its total is that of a certainty.
        certain = their_total.bids[OPENING, 0]
        return solved.strategy(our_total), Play(*(part / certain for part in their_total))


def last_bid(lines: Array) -> Array:
    """The place of each line's highest bit, and -1 for the opening."""
    _, bit_length = np.frexp(lines)
    place: Array = bit_length.astype(int) - 1
    return place


def _may_bid(endgame: Endgame, place: int, lines: Array, leap: float) -> Array:
    bids = bids_in(endgame)
    raises = [
        endgame.is_raise(standing, bids[place]) and place - at <= leap
        for at, standing in enumerate(bids)
    ]
    # By the standing bid, and last for an opener.
    may_bid: Array = np.array([*raises, True])[last_bid(lines)]
    return may_bid


def _blend(totals: Play, extra: Play, keep: float) -> None:
    for total, part in zip(totals, extra, strict=True):
        total *= keep
        total += part


def _learn(regrets: Play, latest: Play, done: int) -> None:
    """Early regrets fade, and none goes below 0, so a move that has become good is soon played."""
    _blend(regrets, latest, keep=done**1.5 / (done**1.5 + 1.5))
    for part in regrets:
        np.maximum(part, 0, out=part)


def _showdown(endgame: Endgame, bid: Bid) -> Showdown:
    theirs, ours = (
        [matches(cup, bid.face, endgame.ones != "plain") for cup in CUPS[dice]]
        for dice in (endgame.rival_dice, endgame.dice)
    )
    numbers = np.arange(endgame.rival_dice + 1)
    spare = np.add.outer(numbers, ours) - bid.count
    # A right exact call counts as a draw, which undervalues it under a few mixes of options.
    liar, exact = np.where(spare >= 0, 1, -1), np.where(spare == 0, 0, 1)
    cups = np.equal.outer(theirs, numbers) * _odds(endgame.rival_dice)[:, None]
    return Showdown(cups, np.array([liar, exact][: len(endgame.calls)], np.float32))


def _odds(dice: int) -> Array:
    """The chance of rolling each cup."""
    ways, _ = every_cup(dice, ones_wild=False, bonus_hands=False)
    odds: Array = ways.astype(np.float32) / len(FACES) ** dice
    return odds
