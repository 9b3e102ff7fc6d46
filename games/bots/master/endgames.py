"""Master's solved tables, for small rounds between two seats.

A table remembers every bid of the round, and holds only the lines that it would play itself.
"""

from functools import cache
from itertools import combinations_with_replacement, product
from pathlib import Path
from typing import NamedTuple, TypeVar, get_args

import numpy as np

from games.bots.master.network import Array, Policy
from games.engine.dice import FACES
from games.engine.ladder import openings, raises
from games.engine.moves import Bid, Call, Move
from games.engine.rules import MIN_SEATS, Ladder, Ones, StandardRules
from games.engine.standard import LAST_EXACT_ROUND
from games.engine.view import View

MOST_DICE = 3
CUPS = {dice: list(combinations_with_replacement(FACES, dice)) for dice in range(1, MOST_DICE + 1)}
# No table has more bids, cups or moves than fit in this many bits of a key.
_BID_BITS, _CUP_BITS, _MOVE_BITS = 30, 6, 5

_Number = TypeVar("_Number", int, Array)


class Endgame(NamedTuple):
    """A kind of round between two seats, in which nobody can show dice."""

    dice: int
    rival_dice: int
    ladder: Ladder = "common"
    ones: Ones = "wild"
    exact_is_open: bool = False

    @classmethod
    def seen_in(cls, rules: StandardRules, view: View) -> "Endgame | None":
        dice, in_play = view.lives[view.seat], view.dice_in_play
        may_show = rules.show_and_reroll and max(view.lives) > 1
        if may_show or len(view.lives) - view.lives.count(0) > MIN_SEATS:
            return None
        # An opener has no call yet, so its legal moves do not tell.
        exact_is_open = (
            rules.exact_call
            and 2 * in_play > rules.dice * len(view.lives)
            and view.round <= LAST_EXACT_ROUND
        )
        ones = rules.ones if view.ones_wild else "plain"
        return cls(dice, in_play - dice, rules.ladder, ones, exact_is_open)

    @property
    def calls(self) -> list[Call]:
        return [Call("liar"), Call("exact")] if self.exact_is_open else [Call("liar")]

    def is_raise(self, standing: Bid, bid: Bid) -> bool:
        in_play = self.dice + self.rival_dice
        rows = raises(self.ladder, self.ones, in_play, standing.count, standing.face)
        return any(r.face == bid.face and r.min_count <= bid.count <= r.max_count for r in rows)

    def key(self, line: _Number, cup: _Number, move: _Number) -> _Number:
        """Sorts the moves of one turn side by side.

        Bids only rise, so a line of them is a set: a bit for each of `bids_in` this endgame.
        `cup` is a place in `CUPS`, and `move` a place among the bids and then the calls.
        """
        turn = (_NUMBERS[self] << _BID_BITS | line) << _CUP_BITS | cup
        key: _Number = turn << _MOVE_BITS | move
        return key


CLASSIC = [Endgame(dice, rival_dice) for dice, rival_dice in product(CUPS, CUPS)]
# With one die each there is little but bluffing, which a network does not keep in balance.
ONE_DIE_EACH = [
    Endgame(1, 1, ladder, ones, exact_is_open)
    for ladder, ones, exact_is_open in product(get_args(Ladder), get_args(Ones), (False, True))
    if (ladder, ones) != ("loose", "dudo")
]
_NUMBERS = {endgame: number for number, endgame in enumerate([*CLASSIC, *ONE_DIE_EACH])}


@cache
def bids_in(endgame: Endgame) -> list[Bid]:
    """Every bid, each before any that raises it."""

    def height(bid: Bid) -> tuple[int, int]:
        if endgame.ladder == "loose":
            return bid.face, bid.count
        if endgame.ones == "dudo" and bid.face == 1:
            return 2 * bid.count, max(FACES) + 1
        return bid.count, bid.face

    in_play = endgame.dice + endgame.rival_dice
    faces = [row.face for row in openings(endgame.ones, in_play, single_die=True)]
    return sorted((Bid(*bid) for bid in product(range(1, in_play + 1), faces)), key=height)


class Endgames(NamedTuple):
    """All the tables: the key of each move that is played, in order, and its weight."""

    keys: Array
    weights: Array

    @classmethod
    def load(cls, path: Path) -> "Endgames":
        with np.load(path, allow_pickle=False) as saved:
            return cls(saved["steps"].cumsum(), saved["weights"])

    def save(self, path: Path) -> None:
        # The steps between keys repeat, so they compress far better than the keys.
        np.savez_compressed(path, steps=np.diff(self.keys, prepend=0), weights=self.weights)

    def policy(self, rules: StandardRules, view: View) -> Policy:
        """Empty where no table applies."""
        endgame = Endgame.seen_in(rules, view)
        if endgame not in _NUMBERS:
            return []
        bids = bids_in(endgame)
        moves: list[Move] = [*bids, *endgame.calls]
        line = sum(1 << bids.index(Bid(bid.count, bid.face)) for bid in view.bids)
        first = endgame.key(line, CUPS[endgame.dice].index(tuple(sorted(view.dice))), move=0)
        found = slice(*self.keys.searchsorted((first, first + len(moves))))
        keys, weights = self.keys[found].tolist(), self.weights[found].tolist()
        return [(moves[key - first], weight) for key, weight in zip(keys, weights, strict=True)]
