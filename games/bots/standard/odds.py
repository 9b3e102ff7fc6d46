"""Exact odds, with every unseen die taken as freshly rolled."""

from functools import cache
from itertools import accumulate
from math import comb

from games.engine.dice import Faces
from games.engine.moves import MAX_COUNT, Legal
from games.engine.view import View

Chances = tuple[float, ...]

# A die's chance of matching is counted in these parts, so that there are few tables to keep.
PARTS = 24
PLAIN, WILD = PARTS // 6, PARTS // 3
# By whether 1s are wild, then by face.
FRESH = ((PLAIN,) * 7, (PLAIN,) * 2 + (WILD,) * 5)


@cache
def exactly(dice: int, parts: int) -> Chances:
    """The chance of each number of matches, from none to `dice`."""
    hit = parts / PARTS
    return tuple(comb(dice, k) * hit**k * (1 - hit) ** (dice - k) for k in range(dice + 1))


@cache
def at_least(dice: int, parts: int) -> Chances:
    """The chance of finding the matches that a bid still needs, by that need.

    Any need may be looked up: one below zero wraps round to the certainties at the end.
    """
    tails = list(accumulate(reversed(exactly(dice, parts)[1:])))[::-1]
    return (1.0, *tails, *[0.0] * (MAX_COUNT + 1 - dice), *[1.0] * MAX_COUNT)


def tally(dice: Faces, ones_wild: bool) -> list[int]:
    """How many of these dice match, by face."""
    wild = dice.count(1) if ones_wild else 0
    matches = [0, 0, wild, wild, wild, wild, wild]
    for die in dice:
        matches[die] += 1
    return matches


class Odds:
    """What the dice that one seat can see say about the rest."""

    def __init__(self, view: View) -> None:
        in_sight = sum(view.shown, view.dice)
        self.seen = tally(in_sight, view.ones_wild)
        self.unseen = view.dice_in_play - len(in_sight)
        self.parts = FRESH[view.ones_wild]

    def holds(self, count: int, face: int) -> float:
        return at_least(self.unseen, self.parts[face])[count - self.seen[face]]

    def best_raise(self, legal: Legal) -> float:
        """The chance of the likeliest bid that is open."""
        return max((self.holds(row.min_count, row.face) for row in legal.bids), default=0.0)

    def mean(self, face: int) -> float:
        return self.seen[face] + self.unseen * self.parts[face] / PARTS
