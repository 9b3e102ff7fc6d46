"""Exact odds in the standard game, with every unseen die taken as freshly rolled."""

from functools import cache
from itertools import accumulate, chain
from math import comb

from games.engine.moves import MAX_COUNT
from games.engine.view import View

Chances = tuple[float, ...]


@cache
def exactly(dice: int, chance: float) -> Chances:
    """The chance of each number of matches, from none to `dice`."""
    return tuple(comb(dice, k) * chance**k * (1 - chance) ** (dice - k) for k in range(dice + 1))


@cache
def at_least(dice: int, chance: float) -> Chances:
    """The chance of finding the matches that a bid still needs, by that need.

    Any need may be looked up: one of zero or less wraps round to the certainties at the end.
    """
    tails = list(accumulate(reversed(exactly(dice, chance)[1:])))[::-1]
    return (1.0, *tails, *[0.0] * (MAX_COUNT + 1 - dice), *[1.0] * MAX_COUNT)


def match_chance(face: int, ones_wild: bool) -> float:
    return 1 / 3 if ones_wild and face != 1 else 1 / 6


def tally(dice: tuple[int, ...], ones_wild: bool) -> list[int]:
    """How many of these dice match each face. Indexed by face."""
    wild = dice.count(1) if ones_wild else 0
    found = [0, 0, wild, wild, wild, wild, wild]
    for die in dice:
        found[die] += 1
    return found


def in_sight(view: View) -> tuple[list[int], int]:
    """The matches by face that a seat can see, and how many dice it cannot."""
    dice = (*view.dice, *chain(*view.shown))
    return tally(dice, view.ones_wild), view.dice_in_play - len(dice)


def holds(view: View, count: int, face: int) -> float:
    seen, unseen = in_sight(view)
    return at_least(unseen, match_chance(face, view.ones_wild))[count - seen[face]]


def mean(view: View, face: int) -> float:
    seen, unseen = in_sight(view)
    return seen[face] + unseen * match_chance(face, view.ones_wild)
