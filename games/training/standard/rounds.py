"""Rounds of the standard game, each under rules of its own."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple, get_args

import numpy as np
from msgspec.structs import replace
from numpy.random import Generator

from games.bots.master import standard
from games.bots.master.network import Array, Each, Question
from games.bots.master.standard import (
    COUNTS,
    EXACT,
    FACES,
    KINDS,
    LIAR,
    REMEMBERED_BIDS,
    SHOW,
    Turn,
)
from games.engine import ladder
from games.engine.moves import MAX_COUNT
from games.engine.presets import PRESETS
from games.engine.rules import MAX_DICE, MAX_SEATS, Ladder, Ones, StandardRules
from games.training.rounds import SEATS, Rounds, table_sizes

LADDERS: tuple[Ladder, ...] = get_args(Ladder)
KINDS_OF_ONES: tuple[Ones, ...] = get_args(Ones)

# The share of the practice that each preset gets. The rest is spread over every mix of options
# and every number of dice.
PRACTICE = {
    "classic": 0.38,
    "no-wilds": 0.04,
    "strict": 0.08,
    "loose": 0.04,
    "dudo": 0.14,
    "show-and-reroll": 0.08,
}
# Where the rules have one-die rounds, the share of rounds that are.
ONE_DIE_ROUNDS = 0.17
# Any kind of move under `COUNTS` is a bid.
BID = 0

MIXES = [
    StandardRules(5, steps, ones, *switches)
    for steps, ones in product(LADDERS, KINDS_OF_ONES)
    if (steps, ones) != ("loose", "dudo")
    for switches in product((False, True), repeat=3)
]


class Options(NamedTuple):
    """The rules of each round. The ladder and the 1s are indexes, and in a one-die round plain."""

    dice: Array
    ladder: Array
    ones: Array
    exact_call: Array
    one_die: Array
    show_and_reroll: Array

    @classmethod
    def of(cls, rules: list[StandardRules], dice: Array, one_die: Array) -> "Options":
        return cls(
            dice,
            np.array([LADDERS.index(each.ladder) for each in rules]),
            np.where(
                one_die,
                KINDS_OF_ONES.index("plain"),
                [KINDS_OF_ONES.index(each.ones) for each in rules],
            ),
            np.array([each.exact_call for each in rules]),
            one_die,
            np.array([each.show_and_reroll for each in rules]),
        )

    def pick(self, which: Array) -> "Options":
        return Options(*(option[which] for option in self))


class StandardRounds(Rounds):
    # Lives are dice, so a seat with more of them knows more.
    HANDICAP = 0.75

    def __init__(self, options: Options, cups: Array, rng: Generator) -> None:
        """`cups` is how many dice of each face each seat hides, by face, seat and round."""
        super().__init__(cups.sum(axis=0))
        self.options, self.cups, self.rng = options, cups, rng
        self.hides = self.lives.copy()
        self.in_play = self.lives.sum(axis=0)
        self.ones_wild = options.ones != KINDS_OF_ONES.index("plain")
        self.exact_is_open = options.exact_call & (2 * self.in_play > options.dice * self.seats)
        self.shown = np.zeros_like(cups[:, 0])
        # As in a `Turn`: the bids, newest first, and always a count of 0 after them.
        self.counts, self.faces = np.zeros((2, REMEMBERED_BIDS + 1, len(self.seats)), int)
        self.bids_made = np.zeros_like(self.seats)
        self.has_shown, self.bidder_showed = np.zeros((2, len(self.seats)), bool)
        # Like `cups`: each seat's bids since it last rolled.
        self.times_bid = np.zeros(cups.shape, np.float32)

    @classmethod
    def deal(cls, size: int, rng: Generator) -> "StandardRounds":
        """Tables of every size, under all rules, at every stage of a game."""
        rules = [_ALL_RULES[at] for at in rng.choice(len(_ALL_RULES), size, p=_SHARES)]
        most = np.array([each.dice for each in rules])
        # Each die but a seat's last is still in play with this chance.
        stage = rng.uniform(0.25, 1.1, size).clip(max=1)
        lives = 1 + rng.binomial(most - 1, stage, (MAX_SEATS, size))
        lives *= table_sizes(size, rng) > SEATS
        one_die = (rng.random(size) < ONE_DIE_ROUNDS) & [each.one_die_round for each in rules]
        lives[0, one_die] = 1
        return cls(Options.of(rules, most, one_die), _roll(lives, rng), rng)

    @classmethod
    def between_two(
        cls,
        rules: StandardRules,
        cups: Array,
        rival_dice: int,
        bids: Sequence[tuple[Each, Each]],
        rng: Generator,
    ) -> "StandardRounds":
        """Rounds set up for one turn each, after some bids of a count and a face.

        `cups` has the dice of the seat on turn, a row for each round. Its rival's are all 1s.
        """
        size, on_turn = len(cups), len(bids) % 2
        options = Options.of([rules], np.array([rules.dice]), np.array([False]))
        by_face = np.zeros((len(FACES), MAX_SEATS, size), int)
        by_face[:, on_turn] = (cups.T[:, None] == FACES[:, None] + 1).sum(axis=0)
        by_face[0, 1 - on_turn] = rival_dice
        rounds = cls(options.pick(np.zeros(size, int)), by_face, rng)
        for count, face in bids:
            rounds.bid(np.arange(size), count, face - 1)
        return rounds

    def turn(self, which: Array) -> Turn:
        options, seat = self.options.pick(which), self.on_turn[which]
        lives, in_play = self.lives[seat, which], self.in_play[which]
        remembered = self.bids_made[which].max() + 1
        counts, faces = (said[:remembered].take(which, 1) for said in (self.counts, self.faces))
        opening, free = counts[0] == 0, ~self.has_shown[which]

        # By face.
        lowest, highest = np.where(
            opening,
            _OPENINGS[:, :, options.ones, (lives == 1).astype(int)],
            _RAISES[:, :, options.ladder, options.ones, counts[0], faces[0]],
        )
        locked = options.one_die & (lives > 1) & ~opening & (faces[0] != FACES[:, None])
        may_bid = (highest > 0) & (lowest <= in_play) & ~locked
        return Turn(
            strict=options.ladder == LADDERS.index("strict"),
            loose=options.ladder == LADDERS.index("loose"),
            ones_wild=self.ones_wild[which],
            dudo=options.ones == KINDS_OF_ONES.index("dudo"),
            one_die=options.one_die,
            exact_call=options.exact_call,
            show_and_reroll=options.show_and_reroll,
            seats=self.seats[which],
            in_play=in_play,
            lives=lives,
            can_regain=options.exact_call & (lives < options.dice),
            next_hides=self.hides[self.seat(which, 1), which],
            previous_hides=self.hides[self.seat(which, -1), which],
            cup=np.ascontiguousarray(self.cups[:, seat, which]),
            shown=self.shown.take(which, 1),
            counts=counts,
            faces=faces,
            bids_made=np.minimum(self.bids_made[which], REMEMBERED_BIDS),
            bidder_showed=self.bidder_showed[which],
            lowest=np.ascontiguousarray(lowest * may_bid),
            highest=np.ascontiguousarray(np.minimum(highest, in_play) * may_bid),
            may_call=free & ~opening,
            may_call_exact=free & ~opening & self.exact_is_open[which],
            may_show=(
                free & options.show_and_reroll & may_bid.any(axis=0) & (self.hides[seat, which] > 1)
            ),
        )

    def question(self, which: Array) -> tuple[Question, Array]:
        turn = self.turn(which)
        question, counts = standard.ask(turn)
        found = self._found(which)
        comes_off = np.empty((KINDS, *found.shape), bool)
        comes_off[:COUNTS] = counts <= found
        # A show is judged by the bid that would follow it, before the luck of the reroll.
        comes_off[SHOW] = counts[0] <= found - turn.matches + turn.showable
        comes_off[LIAR] = found < turn.counts[0]
        comes_off[EXACT] = found == turn.counts[0]
        # Kept for `answer`: the count of each bid, and then of each show.
        self._counts_offered = np.concatenate([counts, [turn.showable]])
        return question, comes_off

    def answer(self, which: Array, kind: Array, row: Array) -> None:
        count = self._counts_offered[np.minimum(kind, SHOW), row, np.arange(len(which))]
        self.play(which, kind, count, row)

    def play(self, which: Array, kind: Array, count: Array, face: Array) -> None:
        """A face is numbered from 0. A call takes no notice of the count or the face."""
        bids, shows, calls = kind < COUNTS, kind == SHOW, kind > SHOW
        self.bid(which[bids], count[bids], face[bids])
        if shows.any():
            self._show(which[shows], count[shows], face[shows])
        if calls.any():
            self._call(which[calls], kind[calls] == EXACT)

    def bid(self, which: Array, count: Each, face: Each) -> None:
        for said, newest in ((self.counts, count), (self.faces, face)):
            said[1:, which] = said[:-1, which]
            said[0, which] = newest
        self.counts[-1, which] = self.faces[-1, which] = 0
        self.bids_made[which] += 1
        self.times_bid[face, self.on_turn[which], which] += 1
        self.bidder_showed[which] = self.has_shown[which]
        self.has_shown[which] = False
        self.on_turn[which] = self.seat(which, 1)

    def _show(self, which: Array, count: Array, face: Array) -> None:
        seat = self.on_turn[which]
        self.shown[face, which] += count
        self.hides[seat, which] -= count
        self.cups[:, seat, which] = _roll(self.hides[seat, which], self.rng)
        self.times_bid[:, seat, which] = 0
        self.has_shown[which] = True

    def _call(self, which: Array, exact: Array) -> None:
        found = self._found(which)[self.faces[0, which], np.arange(len(which))]
        spare = found - self.counts[0, which]
        self.call_liar(which[~exact], spare[~exact] >= 0)
        which, right = which[exact], spare[exact] == 0
        seat = self.on_turn[which]
        lives = self.lives[seat, which] + np.where(right, 1, -1)
        self.lives_after[seat, which] = np.minimum(lives, self.options.dice[which])
        self.over[which] = True

    def _found(self, which: Array) -> Array:
        """The matches for each face, if the cups were lifted now."""
        dice = self.cups.take(which, 2).sum(axis=1) + self.shown.take(which, 1)
        found: Array = dice + dice[0] * np.outer(FACES > 0, self.ones_wild[which])
        return found


def _roll(dice: Array, rng: Generator) -> Array:
    """By face, how many of these dice show it."""
    rolled = rng.multinomial(dice, [1 / len(FACES)] * len(FACES))
    return np.ascontiguousarray(np.moveaxis(rolled, -1, 0))


def _shares() -> Array:
    """The share of the practice that each of `_ALL_RULES` gets."""
    shares = np.full(len(_ALL_RULES), (1 - sum(PRACTICE.values())) / len(_ALL_RULES))
    for preset, share in PRACTICE.items():
        shares[[PRESETS[preset] == rules for rules in _ALL_RULES]] += share
    return shares


def _ladders() -> tuple[Array, Array]:
    """The engine's lowest and highest count of each face, by the arguments that it takes."""
    openings = np.zeros((2, len(FACES), len(KINDS_OF_ONES), 2), int)
    for ones, single_die in np.ndindex(openings.shape[2:]):
        for row in ladder.openings(KINDS_OF_ONES[ones], MAX_COUNT, bool(single_die)):
            openings[:, row.face - 1, ones, single_die] = row.min_count, row.max_count
    shape = len(LADDERS), len(KINDS_OF_ONES), MAX_COUNT + 1, len(FACES)
    raises = np.zeros((2, len(FACES), *shape), int)
    for steps, ones, count, face in np.ndindex(shape):
        for row in ladder.raises(LADDERS[steps], KINDS_OF_ONES[ones], MAX_COUNT, count, face + 1):
            raises[:, row.face - 1, steps, ones, count, face] = row.min_count, row.max_count
    return openings, raises


_ALL_RULES = [replace(mix, dice=dice) for mix in MIXES for dice in range(1, MAX_DICE + 1)]
_SHARES = _shares()
_OPENINGS, _RAISES = _ladders()
