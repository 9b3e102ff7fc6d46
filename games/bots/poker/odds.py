"""Exact odds for five dice, before and after a reroll. A cup is its dice in order of face."""

from itertools import combinations_with_replacement, compress, product

import numpy as np
from numpy.typing import NDArray

from games.engine import hands
from games.engine.dice import FACES, Faces
from games.engine.hands import HAND_SIZE, HANDS
from games.engine.moves import Claim, Reroll
from games.engine.view import View

Chances = NDArray[np.float64]

ROLLS: int = len(FACES) ** HAND_SIZE

# Every set of dice that can be kept. The whole cups come first, and the empty one last.
KEPT = [
    kept for size in range(HAND_SIZE, -1, -1) for kept in combinations_with_replacement(FACES, size)
]
CUPS = [kept for kept in KEPT if len(kept) == HAND_SIZE]
_PLACES = {kept: at for at, kept in enumerate(KEPT)}
RANKS = np.array([hands.best_rank(cup) for cup in CUPS])


def place(dice: Faces) -> int:
    """Where these dice are in `KEPT`, and in `CUPS` if there are five."""
    return _PLACES[tuple(sorted(dice))]


def _cups_after() -> Chances:
    chances = np.eye(len(KEPT), len(CUPS))
    for at in range(len(CUPS), len(KEPT)):
        chances[at] = chances[[place((*KEPT[at], face)) for face in FACES]].mean(axis=0)
    return chances


def _at_least(cups: Chances) -> Chances:
    # Summed as whole numbers of rolls, so that equal chances tie on every processor.
    rolls = np.rint(cups * ROLLS)
    ranks = range(len(HANDS) + 1)
    return np.transpose([rolls[:, rank <= RANKS].sum(axis=1) / ROLLS for rank in ranks])


# By the dice kept: the chance of each cup, and of a hand of at least each rank.
CUPS_AFTER = _cups_after()
AT_LEAST = _at_least(CUPS_AFTER)
FRESH = place(())
# By cup: what each of its 31 rerolls keeps.
KEEPS = np.array(
    [
        [_PLACES[tuple(compress(cup, keep))] for keep in product((1, 0), repeat=HAND_SIZE)][1:]
        for cup in CUPS
    ]
)


def standing(view: View) -> int:
    """The rank to beat, which is -1 for the opener."""
    return hands.rank(view.claims[-1].hand, view.claims[-1].faces) if view.claims else -1


def claim(rank: int) -> Claim:
    return Claim(HANDS[rank].hand, HANDS[rank].faces)


def reroll(dice: Faces, kept: int) -> Reroll:
    """The reroll that leaves `KEPT[kept]` of these dice."""
    spare = dict(enumerate(dice))
    for face in KEPT[kept]:
        del spare[next(at for at, die in spare.items() if die == face)]
    return Reroll(tuple(spare))
