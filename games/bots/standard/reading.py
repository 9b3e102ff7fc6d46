"""What a rival's bids say about its cup, by Bayes' rule over every cup that it could hold.

A rival is taken to favour the face that makes the safest raise, and to avoid bids that look
false from where it sits, except when it bluffs.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.standard.odds import FRESH, PARTS, every_cup
from games.engine.dice import FACES
from games.engine.ladder import PURE_FACES
from games.engine.rules import Ladder, Ones
from games.engine.view import View

BLUFFS = 0.12
# How much likelier a rival is to bid a face for each extra match, as a power of e.
HONESTY = 2.2
# And how much less likely it is to make a bid for each match that it is short.
CAUTION = 1.5
BIDS_READ = 8

# A bid's face, the face it raised (0 if the bidder had a free choice), how many matches
# of its own the bidder needed for the bid to be about even, and whether it was pure.
Tell = tuple[int, int, int, bool]


class Cup(NamedTuple):
    """A rival's hidden dice. By face: the chance of each number of matches, and their mean."""

    chances: list[list[float]]
    means: list[float]


def tells(view: View, shown: list[int]) -> list[tuple[Tell, ...]]:
    """By seat, the recent bids that speak of the dice it still hides."""
    by_seat: list[tuple[Tell, ...]] = [()] * len(view.lives)
    wild, in_play, dice = view.ones_wild, view.dice_in_play, view.dice_counts
    last_count, last_face, last_pure = 0, 0, False
    for bid in view.bids[-BIDS_READ:]:
        seat, count, face, pure = bid.seat, bid.count, bid.face, bid.pure
        face_was_locked = view.one_die and last_face and view.face_is_locked(seat)
        if bid.rerolled:
            by_seat[seat] = ()
        elif seat != view.seat and not face_was_locked:
            parts = FRESH[wild and not pure][face]
            needed = count - shown[face] - (in_play - dice[seat]) * parts // PARTS
            raised = last_face if count - last_count < 2 and pure == last_pure else 0
            by_seat[seat] += ((face, raised, needed if needed > 0 else 0, pure),)
        last_count, last_face, last_pure = count, face, pure
    return by_seat


@lru_cache(maxsize=1024)
def cup(
    dice: int, ladder: Ladder, ones: Ones, bonus_hands: bool, said: tuple[Tell, ...], wild: bool
) -> Cup:
    """Its matches for a bid in which 1s are `wild`, or are not."""
    sums = _marginals(dice, wild, bonus_hands) @ weights(dice, ladder, ones, bonus_hands, said)
    chances = (sums / sums[0]).reshape(len(FACES) + 1, -1)
    return Cup(chances[:, :-1].tolist(), chances[:, -1].tolist())


def weights(
    dice: int, ladder: Ladder, ones: Ones, bonus_hands: bool, said: tuple[Tell, ...]
) -> NDArray[np.float64]:
    """Of `every_cup` that a rival could hold."""
    ways, _ = every_cup(dice, ones != "plain", bonus_hands)
    for tell in said:
        ways = ways * _likelihood(dice, ladder, ones, bonus_hands, tell)
    return ways


@cache
def _marginals(dice: int, ones_wild: bool, bonus_hands: bool) -> NDArray[np.float64]:
    """Times the cups' weights, this gives each face's row of `Cup`.

    Face 0 never matches, so the first entry is the total weight.
    """
    _, matches = every_cup(dice, ones_wild, bonus_hands)
    counts = range(matches.max() + 1)
    return np.array(
        [row for found in matches for row in (*(found == k for k in counts), found)], float
    )


@lru_cache(maxsize=1024)
def _likelihood(
    dice: int, ladder: Ladder, ones: Ones, bonus_hands: bool, tell: Tell
) -> NDArray[np.float64]:
    face, raised, needed, pure = tell
    ways, matches = every_cup(dice, ones != "plain" and not pure, bonus_hands)
    safety = matches.astype(float)
    if ones == "dudo":
        safety[1] *= 2
    # A higher face keeps the count, which is as good as another match.
    if raised and pure:
        safety[list(PURE_FACES[PURE_FACES.index(raised) + 1 :])] += 1
    elif raised:
        safety[raised + 1 :] += 1
        if ladder != "common" and face >= raised:
            safety[2 if ones == "dudo" else 1 : raised] = -np.inf
    appeal = np.exp(HONESTY * safety)
    honest = appeal[face] / appeal[2 if ones == "wild" and not pure else 1 :].sum(axis=0)
    honest /= np.average(honest, weights=ways)
    # The further a bid is beyond a cup, the more of it is put down to bluffing.
    honest /= 1 + np.exp(CAUTION * (needed - 0.5 - matches[face]))
    likelihood: NDArray[np.float64] = BLUFFS + (1 - BLUFFS) * honest
    return likelihood
