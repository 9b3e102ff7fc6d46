"""Rounds of the standard game, each under rules of its own."""

from collections.abc import Sequence
from functools import cache
from typing import ClassVar, NamedTuple, Self, get_args

import numpy as np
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
    matches_in,
    row_of,
)
from games.engine import ladder
from games.engine.moves import MAX_COUNT
from games.engine.reputations import (
    BIDS_COUNTED,
    BLUFFS,
    CALLED,
    CANDID,
    LONG_SHOTS,
    RAISED,
    REVEALED,
)
from games.engine.rules import MAX_DICE, MAX_SEATS, Ladder, Ones, Rules, StandardRules
from games.engine.standard import MORE_THAN_A_DUEL
from games.tools.training.rounds import Rounds, Tables

LADDERS: tuple[Ladder, ...] = get_args(Ladder)
KINDS_OF_ONES: tuple[Ones, ...] = get_args(Ones)
PLAIN_ONES = KINDS_OF_ONES.index("plain")

# Any kind of move under `COUNTS` is a bid.
BID = 0


class Options(NamedTuple):
    """The rules of each round. The ladder and the 1s are indexes."""

    dice: Array
    lives: Array
    ladder: Array
    ones: Array
    counters: Array
    difference: Array
    bonus_hands: Array
    show_and_reroll: Array
    one_die_round: Array
    palifico: Array
    others_lose: Array
    # Each kind of `exact_when`, where there are exact calls.
    exact_over_half: Array
    exact_at_half: Array
    exact_at_three: Array
    exact_always: Array

    def pick(self, which: Array) -> "Options":
        return Options(*(option[which] for option in self))


@cache
def _options(all_rules: tuple[StandardRules, ...]) -> Options:
    listed = (
        (
            rules.dice,
            rules.lives,
            LADDERS.index(rules.ladder),
            KINDS_OF_ONES.index(rules.ones),
            rules.life_counters > 0,
            rules.loss == "difference",
            rules.bonus_hands,
            rules.show_and_reroll,
            rules.one_die_round,
            rules.palifico,
            rules.exact_reward == "others_lose",
            *(
                rules.exact_call and rules.exact_when == when
                for when in ("over_half", "half", "three_seats", "always")
            ),
        )
        for rules in all_rules
    )
    return Options(*map(np.array, zip(*listed, strict=True)))


class StandardRounds(Rounds):
    """Under any rules but pure bids."""

    ROWS: ClassVar = standard.rows_for(pure_bids=False)

    def __init__(
        self, rules: tuple[Rules, ...], tables: Tables, cups: Array, rng: Generator
    ) -> None:
        """`cups` is how many dice of each face each seat hides, by face, seat and round."""
        options = _options(rules).pick(tables.rules)
        super().__init__(tables, options.counters)
        self.options = options._replace(ones=np.where(tables.one_die, PLAIN_ONES, options.ones))
        self.rules, self.cups, self.rng = rules, cups, rng
        self.dice = cups.sum(axis=0)
        self.hides, self.in_play = self.dice.copy(), self.dice.sum(axis=0)
        self.ones_wild = self.options.ones != PLAIN_ONES
        self.palifico = tables.one_die & options.palifico
        over_half = 2 * self.lives.sum(axis=0) - options.lives * tables.seats_at_start
        self.exact_is_open = ~self.palifico & (
            options.exact_always
            | options.exact_over_half & (over_half > 0)
            | options.exact_at_half & (over_half >= 0)
            | options.exact_at_three & (self.seats >= MORE_THAN_A_DUEL)
        )
        self.shown = np.zeros_like(cups[:, 0])
        # Like `cups`, but with the dice that each has shown.
        self._whole_cups = cups.copy()
        # By row, seat and round, and then for the whole table: the matches in those.
        self._matches = self._count(np.arange(len(self.seats)))
        self._found = self._matches.sum(axis=1)
        # As in a `Turn`: the bids, newest first, and always a count of 0 after them.
        self.counts, self.named = np.zeros((2, REMEMBERED_BIDS + 1, len(self.seats)), int)
        self.bids_made = np.zeros_like(self.seats)
        self.has_shown, self.bidder_showed = np.zeros((2, len(self.seats)), bool)
        # Like `cups`: each seat's bids since it last rolled.
        self.times_bid = np.zeros(cups.shape, np.float32)

    @classmethod
    def deal(cls, rules: tuple[Rules, ...], tables: Tables, rng: Generator) -> Self:
        options = _options(rules).pick(tables.rules)
        dice = np.where(options.counters, options.dice * (tables.lives > 0), tables.lives)
        return cls(rules, tables, _roll(dice, rng), rng)

    @classmethod
    def between_two(
        cls,
        rules: StandardRules,
        cups: Array,
        rival_dice: int,
        bids: Sequence[tuple[Each, Each]],
        rng: Generator,
    ) -> Self:
        """Rounds set up for one turn each, after some bids of a count and a face.

        `cups` has the dice of the seat on turn, a row for each round. Its rival's are all 1s.
        """
        size, on_turn = len(cups), len(bids) % 2
        by_face = np.zeros((len(FACES), MAX_SEATS, size), np.int8)
        by_face[:, on_turn] = (cups.T[:, None] == FACES[:, None] + 1).sum(axis=0)
        by_face[0, 1 - on_turn] = rival_dice
        rounds = cls((rules,), Tables.of(by_face.sum(axis=0)), by_face, rng)
        for count, face in bids:
            rounds.bid(np.arange(size), count, face - 1)
        return rounds

    def turn(self, which: Array) -> Turn:
        options, seat = self.options.pick(which), self.on_turn[which]
        following, previous = self.seat(which, 1), self.seat(which, -1)
        lives, in_play = self.lives[seat, which], self.in_play[which]
        remembered = self.bids_made[which].max() + 1
        counts, named = (said[:remembered].take(which, 1) for said in (self.counts, self.named))
        opening, free = counts[0] == 0, ~self.has_shown[which]
        one_die, palifico = self.tables.one_die[which], self.palifico[which]
        exact_is_open = self.exact_is_open[which]

        # By row.
        lowest, highest = self._ladder(which, options, counts[0], named[0])
        locked = one_die & ((lives > 1) | palifico) & ~opening
        may_bid = (highest > 0) & (lowest <= in_play)
        may_bid &= ~locked | (named[0] == self.ROWS.face[:, None])
        return Turn(
            rows=self.ROWS,
            strict=options.ladder == LADDERS.index("strict"),
            loose=options.ladder == LADDERS.index("loose"),
            ones_wild=self.ones_wild[which],
            dudo=options.ones == KINDS_OF_ONES.index("dudo"),
            one_die=one_die,
            palifico=palifico,
            exact_is_open=exact_is_open,
            others_lose=exact_is_open & options.others_lose,
            show_and_reroll=options.show_and_reroll,
            counters=options.counters,
            difference=options.difference,
            bonus_hands=options.bonus_hands,
            seats=self.seats[which],
            in_play=in_play,
            lives=lives,
            next_lives=self.lives[following, which],
            previous_lives=self.lives[previous, which],
            can_regain=exact_is_open & (lives < options.lives),
            next_hides=self.hides[following, which],
            previous_hides=self.hides[previous, which],
            reputations=self.recalled(which),
            cup=np.ascontiguousarray(self.cups[:, seat, which], int),
            shown=self.shown.take(which, 1),
            counts=counts,
            named=named,
            bids_made=np.minimum(self.bids_made[which], REMEMBERED_BIDS),
            bidder_showed=self.bidder_showed[which],
            lowest=lowest * may_bid,
            highest=np.minimum(highest, in_play) * may_bid,
            may_call=free & ~opening,
            may_call_exact=free & ~opening & exact_is_open,
            may_show=(
                free & options.show_and_reroll & may_bid.any(axis=0) & (self.hides[seat, which] > 1)
            ),
        )

    def _ladder(self, which: Array, options: Options, count: Array, row: Array) -> Array:
        """The lowest and highest count of each row after these bids, with dice enough for any."""
        single_die = self.dice[self.on_turn[which], which] == 1
        place = options.ladder, options.ones, count, np.where(count, row, single_die)
        return _look_up(_ladders(), place)

    def question(self, which: Array) -> tuple[Question, Array]:
        turn = self.turn(which)
        question, counts = standard.ask(turn)
        found = self._found.take(which, 1)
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

    def play(self, which: Array, kind: Array, count: Array, row: Array) -> None:
        """A call takes no notice of the count or the row."""
        bids, shows, calls = kind < COUNTS, kind == SHOW, kind > SHOW
        self.bid(which[bids], count[bids], row[bids])
        if shows.any():
            self._show(which[shows], count[shows], row[shows])
        if calls.any():
            self._call(which[calls], kind[calls] == EXACT)

    def bid(self, which: Array, count: Each, row: Each) -> None:
        kept = min(self.bids_made[which].max(initial=0), REMEMBERED_BIDS - 1)
        for said, newest in ((self.counts, count), (self.named, row)):
            said[1 : kept + 1, which] = said[:kept, which]
            said[0, which] = newest
        self.bids_made[which] += 1
        self.times_bid[self.ROWS.face[row], self.on_turn[which], which] += 1
        self.bidder_showed[which] = self.has_shown[which]
        self.has_shown[which] = False
        self.on_turn[which] = self.seat(which, 1)

    def marks(self) -> Array:
        age, which = self.counts[:BIDS_COUNTED].nonzero()
        count, row = self.counts[age, which], self.named[age, which]
        sides = 1 + self.ROWS.backed_by_ones[row, 1] * self.ones_wild[which]
        answerer, bidder = (self.seat(which, -age - back) for back in (0, 1))

        def is_long_shot(seat: Array) -> Array:
            need, dice = count - self._matches[row, seat, which], self.dice[seat, which]
            over: Array = 6 * need - sides * (self.in_play[which] - dice)
            return over > 3

        bluff = 6 * self._matches[row, bidder, which] < sides * self.dice[bidder, which]
        commonest = self._whole_cups[1:].max(axis=0)[bidder, which]
        candid = self._whole_cups[self.ROWS.face[row], bidder, which] >= commonest
        marks = np.zeros_like(self.tables.reputations)
        for place, seat, earned in (
            (REVEALED, bidder, np.ones_like(bluff)),
            (CANDID, bidder, candid),
            (BLUFFS, bidder, bluff),
            (LONG_SHOTS, bidder, is_long_shot(bidder)),
            (np.where(age, RAISED, CALLED) + is_long_shot(answerer), answerer, np.ones_like(bluff)),
        ):
            cells = (place * MAX_SEATS + seat) * len(self.seats) + which
            np.add.at(marks.reshape(-1), cells, earned.astype(np.float32))
        return marks

    def opens_one_die_round(self) -> Array:
        """At every fall to one die, where the rules have only a seat's first."""
        loser, options = (self.next_opener, np.arange(len(self.seats))), self.options
        falls = (self.lives_after[loser] == 1) & (self.lives[loser] > 1)
        too_few = options.palifico & (self.seats < MORE_THAN_A_DUEL)
        opens: Array = options.one_die_round & falls & ~too_few
        return opens

    def _show(self, which: Array, count: Array, face: Array) -> None:
        seat = self.on_turn[which]
        self.shown[face, which] += count
        self.hides[seat, which] -= count
        fresh = _roll(self.hides[seat, which], self.rng)
        self._whole_cups[:, seat, which] += fresh - self.cups[:, seat, which]
        self._whole_cups[face, seat, which] += count
        self.cups[:, seat, which] = fresh
        self._matches[..., which] = matches = self._count(which)
        self._found[:, which] = matches.sum(axis=1)
        self.times_bid[:, seat, which] = 0
        self.has_shown[which] = True

    def _call(self, which: Array, exact: Array) -> None:
        spare = self._found[self.named[0, which], which] - self.counts[0, which]
        cost = np.maximum(abs(spare) * self.options.difference[which], 1)
        self.call_liar(which[~exact], spare[~exact] >= 0, cost[~exact])

        which, right = which[exact], spare[exact] == 0
        seat, others_lose = self.on_turn[which], self.options.others_lose[which]
        lives = self.lives[seat, which] + np.where(right, ~others_lose, -1)
        self.lives_after[:, which] = np.maximum(self.lives[:, which] - (right & others_lose), 0)
        self.lives_after[seat, which] = np.minimum(lives, self.options.lives[which])
        self.next_opener[which], self.over[which] = seat, True

    def _count(self, which: Array) -> Array:
        backed = self.ROWS.backed_by_ones.astype(np.int8).take(self.ones_wild[which], 1)[:, None]
        cups, bonus_hands = self._whole_cups.take(which, 2), self.options.bonus_hands[which]
        return matches_in(cups, self.ROWS, backed, bonus_hands)


class PureRounds(StandardRounds):
    """With pure bids. They have twice the rows, so they are played apart from the rest."""

    ROWS: ClassVar = standard.rows_for(pure_bids=True)

    def _ladder(self, which: Array, options: Options, count: Array, row: Array) -> Array:
        ends = _look_up(_pure_ladder(), (count, np.where(count, row, self.seats[which])))
        # With few dice, the least wild opening is all of them.
        return np.where(count, ends, np.minimum(ends, self.in_play[which]))


def _roll(dice: Array, rng: Generator) -> Array:
    """By face, how many of these dice show it."""
    rolled = rng.integers(len(FACES), size=(MAX_DICE, dice.size), dtype=np.int8)
    rolled[dice.ravel() <= np.arange(MAX_DICE)[:, None]] = -1
    by_face = [(rolled == face).sum(axis=0, dtype=np.int8) for face in range(len(FACES))]
    return np.reshape(by_face, (len(FACES), *dice.shape))


def _look_up(table: Array, place: tuple[Array, ...]) -> Array:
    """`table[:, :, *place]`, but laid out with the rounds last."""
    flat = table.reshape(*table.shape[:2], -1)
    return flat.take(np.ravel_multi_index(place, table.shape[2:]), 2)


@cache
def _ladders() -> Array:
    """The engine's lowest and highest count of each row, by the rules and the standing bid.

    With a count of 0 there is none, and the place of its row says whether the opener has one die.
    """
    shape = len(LADDERS), len(KINDS_OF_ONES), MAX_COUNT + 1, len(FACES)
    ends = np.zeros((2, len(FACES), *shape), int)
    for steps, ones, count, row in np.ndindex(shape):
        raises = ladder.raises(LADDERS[steps], KINDS_OF_ONES[ones], MAX_COUNT, count, row + 1)
        for each in raises if count else ladder.openings(KINDS_OF_ONES[ones], MAX_COUNT, bool(row)):
            ends[:, each.face - 1, steps, ones, count, row] = each.min_count, each.max_count
    return ends


@cache
def _pure_ladder() -> Array:
    """Likewise. With a count of 0, the place of the row says how many seats are in."""
    rows = len(PureRounds.ROWS.face)
    ends = np.zeros((2, rows, MAX_COUNT + 1, rows), int)
    for count, row in np.ndindex(ends.shape[2:]):
        bid = standard.bid_in(row, count)
        raises = ladder.wild_and_pure_raises(MAX_COUNT, count, bid.face, bid.pure)
        kinds = raises if count else ladder.wild_and_pure_openings(MAX_COUNT, row)
        for pure, ranges in zip((False, True), kinds, strict=True):
            for each in ranges:
                ends[:, row_of(each.face, pure), count, row] = each.min_count, each.max_count
    return ends
