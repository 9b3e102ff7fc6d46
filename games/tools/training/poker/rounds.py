"""Rounds of the two poker games."""

from typing import Self

import numpy as np
from numpy.random import Generator

from games.bots.master import poker
from games.bots.master.network import Array, Question
from games.bots.master.poker import (
    CLAIMS,
    KEEPING,
    KINDS,
    LIAR,
    LOOK,
    NONE,
    RANKS,
    REMEMBERED_CLAIMS,
    REROLL,
    Turn,
)
from games.bots.poker.odds import CUPS_AFTER, FRESH, ROLLS
from games.engine.hands import HAND_SIZE, HANDS
from games.engine.reputations import (
    BLUFFS,
    CALLED,
    CANDID,
    LONG_SHOT_RANK,
    LONG_SHOTS,
    RAISED,
    REVEALED,
)
from games.engine.rules import PokerDuelRules, Rules
from games.tools.training.rounds import SEATS, Rounds, Tables

# Any kind of move under `CLAIMS` is a claim.
CLAIM = 0

# By the dice kept: the cup after each of the equally likely rolls.
_ROLLED = np.array(
    [np.arange(len(cups)).repeat(np.rint(cups * ROLLS).astype(int)) for cups in CUPS_AFTER],
    np.uint8,
)


class PokerRounds(Rounds):
    def __init__(self, duel: Array, tables: Tables, cups: Array, rng: Generator) -> None:
        """`cups` is by seat. With one set it is the cup as that seat last saw it, if it has."""
        super().__init__(tables, counters=np.ones_like(duel))
        self.duel, self.cups, self.rng = duel, cups, rng
        self.ranks = np.full((REMEMBERED_CLAIMS, len(duel)), NONE)
        self.rerolls = np.zeros_like(self.ranks)
        # By seat: the dice that others have rerolled since it made its claim.
        self.rerolled_since = np.zeros_like(self.lives)
        # What the seat on turn has done so far this turn.
        self.rerolled = np.zeros_like(self.seats)
        self.looked = np.zeros_like(duel)
        self._marks = np.zeros_like(tables.reputations)

    @classmethod
    def deal(cls, rules: tuple[Rules, ...], tables: Tables, rng: Generator) -> Self:
        duel = np.array([isinstance(each, PokerDuelRules) for each in rules])[tables.rules]
        cups = _roll(np.full(tables.lives.shape, FRESH), rng)
        return cls(duel, tables, np.where(duel | (SEATS == 0), cups, NONE), rng)

    def turn(self, which: Array) -> Turn:
        seat, duel, ranks = self.on_turn[which], self.duel[which], self.ranks.take(which, 1)
        cup, rerolled, looked = self.cups[seat, which], self.rerolled[which], self.looked[which]
        opening, at_the_top = ranks[0] == NONE, ranks[0] == len(HANDS) - 1
        blind = ~duel & ~opening & ~looked
        remembers = blind & (cup != NONE)
        return Turn(
            duel=duel,
            seats=self.seats[which],
            lives=self.lives[seat, which],
            next_lives=self.lives[self.seat(which, 1), which],
            previous_lives=self.lives[self.seat(which, -1), which],
            reputations=self.recalled(which),
            cup=np.where(blind, NONE, cup),
            rerolled=rerolled,
            ranks=ranks,
            rerolls=self.rerolls.take(which, 1),
            passed=np.where(remembers, cup, NONE),
            rerolled_since=np.minimum(self.rerolled_since[seat, which], HAND_SIZE) * remembers,
            may_call=~opening & ~looked & (rerolled == 0),
            may_look=blind & ~at_the_top,
            may_reroll=~opening & ~blind & ~at_the_top & (rerolled == 0),
            may_claim=~blind & ~at_the_top,
        )

    def question(self, which: Array) -> tuple[Question, Array]:
        turn = self.turn(which)
        question, self._claims_offered = poker.ask(turn)
        comes_off = np.empty((KINDS, len(which)), bool)
        comes_off[:CLAIMS] = self._claims_offered <= RANKS[turn.cup]
        # A look or a reroll is judged by whether it was right not to call.
        comes_off[LOOK:] = holds = self._holds(which)
        comes_off[LIAR] = ~holds
        return question, comes_off

    def answer(self, which: Array, kind: Array, row: Array) -> None:
        rank = self._claims_offered[np.minimum(kind, CLAIMS - 1), np.arange(len(which))]
        self.play(which, kind, rank)

    def play(self, which: Array, kind: Array, rank: Array) -> None:
        claims, rerolls = kind < CLAIMS, kind >= REROLL
        self._claim(which[claims], rank[claims])
        self._reroll(which[rerolls], kind[rerolls] - REROLL + 1)
        self._look(which[kind == LOOK])
        self._call(which[kind == LIAR])

    def marks(self) -> Array:
        return self._marks

    def _call(self, which: Array) -> None:
        holds, long_shot = self._holds(which), self.ranks[0, which] >= LONG_SHOT_RANK
        self._marks[CALLED + long_shot, self.on_turn[which], which] += 1
        claimant = self.seat(which, -1)
        candid = RANKS[self.cups[claimant, which]] == self.ranks[0, which]
        earned = {REVEALED: 1, CANDID: candid, BLUFFS: ~holds, LONG_SHOTS: long_shot}
        for place, mark in earned.items():
            self._marks[place, claimant, which] += mark
        self.call_liar(which, holds)

    def _claim(self, which: Array, rank: Array) -> None:
        standing = self.ranks[0, which]
        answer = RAISED + (standing >= LONG_SHOT_RANK)
        self._marks[answer, self.on_turn[which], which] += standing != NONE
        for said, newest in ((self.ranks, rank), (self.rerolls, self.rerolled[which])):
            said[1:, which] = said[:-1, which]
            said[0, which] = newest
        self.rerolled_since[:, which] += self.rerolled[which]
        self.rerolled_since[self.on_turn[which], which] = 0
        self.rerolled[which], self.looked[which] = 0, False
        self.on_turn[which] = self.seat(which, 1)

    def _reroll(self, which: Array, count: Array) -> None:
        seat = self.on_turn[which]
        kept = KEEPING[self.ranks[0, which], self.cups[seat, which], count]
        self.cups[seat, which] = _roll(kept, self.rng)
        self.rerolled[which] = count

    def _look(self, which: Array) -> None:
        self.cups[self.on_turn[which], which] = self.cups[self.seat(which, -1), which]
        self.looked[which] = True

    def _holds(self, which: Array) -> Array:
        holds: Array = RANKS[self.cups[self.seat(which, -1), which]] >= self.ranks[0, which]
        return holds


def _roll(kept: Array, rng: Generator) -> Array:
    cups: Array = _ROLLED[kept, rng.integers(ROLLS, size=kept.shape)].astype(int)
    return cups
