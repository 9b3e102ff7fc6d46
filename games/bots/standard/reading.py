"""What a rival's bids say about its cup, by Bayes' rule over every cup that it could hold.

A rival is taken to favour the face that makes the safest raise, and to avoid bids that look
false from where it sits, except when it bluffs.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.standard.odds import FRESH, PARTS, tally
from games.engine.dice import FACES
from games.engine.rules import Ladder, Ones
from games.engine.view import View

BLUFFS = 0.12
# How much likelier a rival is to bid a face for each extra match, as a power of e.
HONESTY = 2.2
# And how much less likely it is to make a bid for each match that it is short.
CAUTION = 1.5
BIDS_READ = 8

# A bid's face, the face it raised (0 if the bidder had a free choice), and how many matches
# of its own the bidder needed for the bid to be about even.
Tell = tuple[int, int, int]


class Cup(NamedTuple):
    """A rival's hidden dice. By face: the chance of each number of matches, and their mean."""

    chances: list[list[float]]
    means: list[float]


def tells(view: View, shown: list[int]) -> list[tuple[Tell, ...]]:
    """By seat, the recent bids that speak of the dice it still hides."""
    by_seat: list[tuple[Tell, ...]] = [()] * len(view.lives)
    parts, in_play, lives = FRESH[view.ones_wild], view.dice_in_play, view.lives
    last_count = last_face = 0
    for bid in view.bids[-BIDS_READ:]:
        seat, count, face = bid.seat, bid.count, bid.face
        face_was_locked = view.one_die and last_face and lives[seat] > 1
        if bid.rerolled:
            by_seat[seat] = ()
        elif seat != view.seat and not face_was_locked:
            needed = count - shown[face] - (in_play - lives[seat]) * parts[face] // PARTS
            raised = last_face if count - last_count < 2 else 0
            by_seat[seat] += ((face, raised, needed if needed > 0 else 0),)
        last_count, last_face = count, face
    return by_seat


@lru_cache(maxsize=1024)
def cup(dice: int, ladder: Ladder, ones: Ones, said: tuple[Tell, ...]) -> Cup:
    weights, _ = weighed(dice, ladder, ones, said)
    sums = _cups(dice, ones != "plain").marginals @ weights
    chances = (sums / sums[0]).reshape(len(FACES) + 1, -1)
    return Cup(chances[:, :-1].tolist(), chances[:, -1].tolist())


def weighed(
    dice: int, ladder: Ladder, ones: Ones, said: tuple[Tell, ...]
) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    """The weight of every cup that a rival could hold, and by face their matches."""
    weights, matches, _ = _cups(dice, ones != "plain")
    for tell in said:
        weights = weights * _likelihood(dice, ladder, ones, tell)
    return weights, matches


class _Cups(NamedTuple):
    ways: NDArray[np.float64]
    matches: NDArray[np.int64]
    # Times the cups' weights, this gives each face's row of `Cup`. Face 0 never matches, so
    # the first entry is the total weight.
    marginals: NDArray[np.float64]


@cache
def _cups(dice: int, ones_wild: bool) -> _Cups:
    cups = list(combinations_with_replacement(FACES, dice))
    ways = [factorial(dice) / prod(map(factorial, Counter(cup).values())) for cup in cups]
    matches = np.array([tally(cup, ones_wild) for cup in cups]).T
    rows = [row for found in matches for row in (*(found == k for k in range(dice + 1)), found)]
    return _Cups(np.array(ways), matches, np.array(rows, float))


@lru_cache(maxsize=1024)
def _likelihood(dice: int, ladder: Ladder, ones: Ones, tell: Tell) -> NDArray[np.float64]:
    face, raised, needed = tell
    ways, matches, _ = _cups(dice, ones != "plain")
    safety = matches.astype(float)
    if ones == "dudo":
        safety[1] *= 2
    if raised:
        # A higher face keeps the count, which is as good as another match.
        safety[raised + 1 :] += 1
        if ladder != "common" and face >= raised:
            safety[2 if ones == "dudo" else 1 : raised] = -np.inf
    appeal = np.exp(HONESTY * safety)
    honest = appeal[face] / appeal[2 if ones == "wild" else 1 :].sum(axis=0)
    honest /= np.average(honest, weights=ways)
    # The further a bid is beyond a cup, the more of it is put down to bluffing.
    honest /= 1 + np.exp(CAUTION * (needed - 0.5 - matches[face]))
    likelihood: NDArray[np.float64] = BLUFFS + (1 - BLUFFS) * honest
    return likelihood
