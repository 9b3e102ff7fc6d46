"""Master's solved tables, for rounds between two seats.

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
from games.engine.standard import matches
from games.engine.view import View

MOST_DICE = 5
CUPS = {dice: list(combinations_with_replacement(FACES, dice)) for dice in range(1, MOST_DICE + 1)}
# A chance is stored in 255ths.
WHOLE = 255
# No table has more bids, cups or moves than fit in this many bits.
_BID_BITS, _CUP_BITS, _MOVE_BITS = 50, 8, 6
_CUP_PLACES = {cup: place for cups in CUPS.values() for place, cup in enumerate(cups)}

_Number = TypeVar("_Number", int, Array)


class Endgame(NamedTuple):
    """A kind of round between two seats, with nothing to it but plain bids and calls."""

    dice: int
    rival_dice: int
    ladder: Ladder = "common"
    ones: Ones = "wild"
    exact_is_open: bool = False

    @classmethod
    def seen_in(cls, rules: StandardRules, view: View) -> "Endgame | None":
        dice, in_play = view.dice_counts[view.seat], view.dice_in_play
        if rules.pure_bids or len(view.rivals) > 1:
            return None
        # With one die each, these make little or no difference.
        has_extras = rules.show_and_reroll or rules.bonus_hands or rules.loss == "difference"
        if has_extras and in_play > MIN_SEATS:
            return None
        return cls(dice, in_play - dice, rules.ladder, view.ones, view.exact_is_open)

    @property
    def calls(self) -> list[Call]:
        return [Call("liar"), Call("exact")] if self.exact_is_open else [Call("liar")]

    def is_raise(self, standing: Bid, bid: Bid) -> bool:
        in_play = self.dice + self.rival_dice
        rows = raises(self.ladder, self.ones, in_play, standing.count, standing.face)
        return any(r.face == bid.face and r.min_count <= bid.count <= r.max_count for r in rows)

    def numbered(self, line: _Number) -> _Number:
        """Bids only rise, so a line of them is a set: a bit for each of `bids_in` this endgame.

        The endgame's number goes above those bits.
        """
        numbered: _Number = _NUMBERS[self] << _BID_BITS | line
        return numbered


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
    """All the tables: their lines in order, and the key and weight of each move that is played.

    Nineteen turns in twenty are a call of liar and nothing else, so `policy` infers those.
    """

    lines: Array
    keys: Array
    weights: Array

    @classmethod
    def of(cls, lines: Array, cups: Array, moves: Array, weights: Array) -> "Endgames":
        """From one entry for each move, in any order."""
        lines, places = np.unique(lines, return_inverse=True)
        keys = _key(places, cups, moves)
        order = keys.argsort()
        return cls(lines, keys[order], weights[order].astype(np.uint8))

    @classmethod
    def load(cls, path: Path) -> "Endgames":
        with np.load(path, allow_pickle=False) as saved:
            return cls(saved["lines"], saved["steps"].cumsum(), saved["weights"])

    def save(self, path: Path) -> None:
        # The steps between keys repeat, so they compress far better than the keys.
        steps = np.diff(self.keys, prepend=0)
        np.savez_compressed(path, lines=self.lines, steps=steps, weights=self.weights)

    def policy(self, rules: StandardRules, view: View) -> Policy:
        """Empty with no table, off its lines, and where it would call a bid that the cup proves."""
        endgame = Endgame.seen_in(rules, view)
        if endgame not in _NUMBERS:
            return []
        said = [Bid(bid.count, bid.face) for bid in view.bids]
        cup = _CUP_PLACES[tuple(sorted(view.dice))]
        if stored := self._stored(endgame, said, cup):
            return stored
        if not said or matches(view.dice, said[-1].face, view.ones_wild) >= said[-1].count:
            return []
        if len(said) > 1:
            is_its_line = said[-2] in dict(self._stored(endgame, said[:-2], cup))
        else:
            is_its_line = bool(self._stored(endgame, [], cup))
        return [(Call("liar"), WHOLE)] if is_its_line else []

    def _stored(self, endgame: Endgame, said: list[Bid], cup: int) -> Policy:
        moves, places = _moves_in(endgame)
        line = endgame.numbered(sum(1 << places[bid] for bid in said))
        place = int(self.lines.searchsorted(line))
        if place == len(self.lines) or self.lines[place] != line:
            return []
        first = _key(place, cup, 0)
        found = slice(*self.keys.searchsorted((first, first + len(moves))))
        keys, weights = self.keys[found].tolist(), self.weights[found].tolist()
        return [(moves[key - first], weight) for key, weight in zip(keys, weights, strict=True)]


def _key(line: _Number, cup: _Number, move: _Number) -> _Number:
    """From places in `Endgames.lines`, `CUPS` and `_moves_in`. A turn's moves sort side by side."""
    key: _Number = (line << _CUP_BITS | cup) << _MOVE_BITS | move
    return key


@cache
def _moves_in(endgame: Endgame) -> tuple[list[Move], dict[Move, int]]:
    """The bids and then the calls, and the place of each."""
    moves: list[Move] = [*bids_in(endgame), *endgame.calls]
    return moves, {move: place for place, move in enumerate(moves)}
