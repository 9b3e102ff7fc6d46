"""Master's solved tables, for classic rounds between two seats with at most three dice each.

A table remembers every bid of the round, and holds only the lines that it would play itself.
"""

from itertools import combinations_with_replacement
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from games.bots.master.network import Array, Policy
from games.engine.dice import FACES
from games.engine.moves import Bid, Call, Move
from games.engine.rules import StandardRules
from games.engine.view import View

MOST_DICE = 3
CUPS = {dice: list(combinations_with_replacement(FACES, dice)) for dice in range(1, MOST_DICE + 1)}
BID_FACES = FACES[1:]
# The ladder, lowest first. Bids only rise, so a round so far is a set of them: one bit each.
BIDS = [Bid(count, face) for count in range(1, 2 * MOST_DICE + 1) for face in BID_FACES]
MOVES: list[Move] = [*BIDS, Call("liar")]
CALL = len(BIDS)

_BITS = {(bid.count, bid.face): 1 << at for at, bid in enumerate(BIDS)}
_Number = TypeVar("_Number", int, Array)


def key(dice: int, rival_dice: int, said: _Number, cup: _Number, move: _Number) -> _Number:
    """Sorts the moves of one decision side by side. `cup` and `move` are indexes."""
    packed: _Number = ((4 * dice + rival_dice << len(BIDS) | said) << 6 | cup) << 5 | move
    return packed


class Endgames(NamedTuple):
    keys: Array
    weights: Array

    @classmethod
    def load(cls, path: Path) -> "Endgames":
        with np.load(path, allow_pickle=False) as saved:
            return cls(saved["steps"].cumsum(), saved["weights"])

    def save(self, path: Path) -> None:
        np.savez_compressed(path, steps=np.diff(self.keys, prepend=0), weights=self.weights)

    def policy(self, rules: StandardRules, view: View) -> Policy:
        """Empty where no table applies."""
        dice, seats = len(view.dice), len(view.lives) - view.lives.count(0)
        rival_dice = view.dice_in_play - dice
        if seats > 2 or max(dice, rival_dice) > MOST_DICE or not _is_classic(rules, view):
            return []
        said = sum(_BITS[bid.count, bid.face] for bid in view.bids)
        first = key(dice, rival_dice, said, CUPS[dice].index(tuple(sorted(view.dice))), 0)
        rows = slice(*self.keys.searchsorted((first, first + len(MOVES))))
        return [
            (MOVES[found - first], weight)
            for found, weight in zip(
                self.keys[rows].tolist(), self.weights[rows].tolist(), strict=True
            )
        ]


def _is_classic(rules: StandardRules, view: View) -> bool:
    return not view.one_die and rules == StandardRules(
        rules.dice, one_die_round=rules.one_die_round
    )
