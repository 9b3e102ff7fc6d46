"""Exact odds, with every unseen die taken as freshly rolled."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import accumulate, combinations_with_replacement
from math import comb, factorial, prod

import numpy as np
from numpy.typing import NDArray

from games.engine import standard
from games.engine.dice import FACES, Faces
from games.engine.hands import HAND_SIZE
from games.engine.moves import MAX_COUNT, Bid, Legal
from games.engine.state import SeatBid
from games.engine.view import View

Chances = tuple[float, ...]

# A die's chance of matching is counted in these parts, so that there are few tables to keep.
PARTS = 24
PLAIN, WILD = PARTS // 6, PARTS // 3
# By whether 1s are wild, then by face.
FRESH = ((PLAIN,) * 7, (PLAIN,) * 2 + (WILD,) * 5)
# The matches that a bid may still need, in an order that makes each its own index.
NEEDS = (*range(MAX_COUNT + 2), *range(-MAX_COUNT, 0))


@cache
def exactly(dice: int, parts: int) -> Chances:
    """The chance of each number of matches, from none to `dice`."""
    hit = parts / PARTS
    return tuple(comb(dice, k) * hit**k * (1 - hit) ** (dice - k) for k in range(dice + 1))


@cache
def at_least(dice: int, parts: int) -> Chances:
    return tails(exactly(dice, parts))


def tails(chances: Sequence[float]) -> Chances:
    """From the chance of each number of matches, that of finding each of `NEEDS`."""
    some = list(accumulate(reversed(chances[1:])))[::-1]
    return (1.0, *some, *[0.0] * (MAX_COUNT + 1 - len(some)), *[1.0] * MAX_COUNT)


def total(cups: Iterable[Sequence[float]]) -> list[float]:
    """From the chance of each number of matches in each cup, the same for them all."""
    chances: list[float] = reduce(np.convolve, cups, np.ones(1)).tolist()
    return chances


@cache
def fresh(dice: int, ones_wild: bool, bonus_hands: bool) -> tuple[Chances, ...]:
    """By face, the `tails` of this many dice. With bonus hands they are whole cups."""
    if not bonus_hands:
        return tuple(at_least(dice, parts) for parts in FRESH[ones_wild])
    return tuple(tails(total([cup] * (dice // HAND_SIZE))) for cup in _bonus_cup(ones_wild))


@cache
def _bonus_cup(ones_wild: bool) -> list[list[float]]:
    """By face, the chance of each number of matches: the engine counts every cup that there is."""
    ways, matches = every_cup(HAND_SIZE, ones_wild, bonus_hands=True)
    return [(np.bincount(found, ways) / ways.sum()).tolist() for found in matches]


@cache
def every_cup(
    dice: int, ones_wild: bool, bonus_hands: bool
) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    """In how many ways each cup can be rolled, and by face its matches."""
    cups = list(combinations_with_replacement(FACES, dice))
    ways = [factorial(dice) / prod(map(factorial, Counter(cup).values())) for cup in cups]
    return np.array(ways), np.array([tally(cup, ones_wild, bonus_hands) for cup in cups]).T


def tally(dice: Faces, ones_wild: bool, bonus_hands: bool = False) -> list[int]:
    """How many of these dice match, by face. With bonus hands they must be one cup."""
    if bonus_hands:
        return [0, *(standard.matches(dice, face, ones_wild, bonus_hands) for face in FACES)]
    wild = dice.count(1) if ones_wild else 0
    matches = [0, 0, wild, wild, wild, wild, wild]
    for die in dice:
        matches[die] += 1
    return matches


class Odds:
    """What the dice that one seat can see say about bids of one kind: `pure`, or not."""

    def __init__(self, view: View, pure: bool = False) -> None:
        in_sight, bonus = sum(view.shown, view.dice), view.bonus_hands
        self.pure, self.ones_wild = pure, view.ones_wild and not pure
        self.seen = tally(in_sight, self.ones_wild, bonus)
        self.unseen = view.dice_in_play - len(in_sight)
        self.parts = FRESH[self.ones_wild]
        self.by_need = fresh(self.unseen, self.ones_wild, bonus)
        self._bonus_hands = bonus

    def holds(self, count: int, face: int) -> float:
        return self.by_need[face][count - self.seen[face]]

    def exactly(self, count: int, face: int) -> float:
        # Rounding can leave the difference of two certainties just under 0.
        return max(self.holds(count, face) - self.holds(count + 1, face), 0)

    def best_raise(self, legal: Legal) -> float:
        """The chance of the likeliest bid of this kind that is open."""
        rows = legal.rows(self.pure)
        return max((self.holds(row.min_count, row.face) for row in rows), default=0.0)

    def mean(self, face: int) -> float:
        if self._bonus_hands:
            return self.seen[face] + sum(self.by_need[face][1 : MAX_COUNT + 1])
        return self.seen[face] + self.unseen * self.parts[face] / PARTS


def chance(view: View, bid: Bid | SeatBid) -> float:
    """That a bid holds."""
    return Odds(view, bid.pure).holds(bid.count, bid.face)


def best_raise(view: View) -> float:
    """The chance of the likeliest bid that is open, of either kind."""
    return max(Odds(view, pure).best_raise(view.legal) for pure in (False, True))
