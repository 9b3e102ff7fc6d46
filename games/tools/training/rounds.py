"""Thousands of rounds played side by side, whatever the game. Seat 0 opens them all.

The last axis of every array is the rounds, and `which` picks some of them out.
"""

from abc import ABC, abstractmethod
from functools import cache
from typing import NamedTuple, Self

import numpy as np
from numpy.random import Generator

from games.bots.master.memory import WHOSE
from games.bots.master.network import Array, Question
from games.engine.rules import MAX_DICE, MAX_SEATS, Rules
from games.engine.state import Reputation

SEATS = np.arange(MAX_SEATS)[:, None]
# A seat loses a round about in proportion to its rivals' lives, raised to a power. Dice are a help
# within a round, since a seat with more of them knows more. Counters are none.
WITH_DICE, WITH_COUNTERS = 0.75, 0.0

# A table's lives as one number, with a digit for each seat. This is what each digit is worth.
_DIGITS = (MAX_DICE + 1) ** SEATS


class Tables(NamedTuple):
    """How each game stands between two rounds."""

    # A place in the list of rules that they are dealt with.
    rules: Array
    seats_at_start: Array
    one_die: Array
    # By seat, with the opener first and the empty seats last.
    lives: Array
    # By count and seat.
    reputations: Array

    @classmethod
    def of(cls, lives: Array) -> "Tables":
        """Under the first rules of the list, with nothing known of any seat."""
        seats = np.count_nonzero(lives, axis=0)
        unknown = np.zeros((len(Reputation._fields), *lives.shape), np.float32)
        return cls(np.zeros_like(seats), seats, np.zeros(len(seats), bool), lives, unknown)


class Rounds(ABC):
    def __init__(self, tables: Tables, counters: Array) -> None:
        self.tables, self.lives, self.counters = tables, tables.lives, counters
        self.seats = np.count_nonzero(self.lives, axis=0)
        self.on_turn = np.zeros_like(self.seats)
        self.over = np.zeros(len(self.seats), bool)
        # What each leaves for the next round.
        self.lives_after = self.lives.copy()
        self.next_opener = np.zeros_like(self.seats)

    @classmethod
    @abstractmethod
    def deal(cls, rules: tuple[Rules, ...], tables: Tables, rng: Generator) -> Self:
        """The next round at each table."""

    @abstractmethod
    def marks(self) -> Array:
        """Once all are over, what they add to `Tables.reputations`."""

    def opens_one_die_round(self) -> Array:
        return np.zeros_like(self.over)

    @abstractmethod
    def question(self, which: Array) -> tuple[Question, Array]:
        """What the network is asked in these rounds, and whether each move would come off."""

    @abstractmethod
    def answer(self, which: Array, kind: Array, row: Array) -> None:
        """Play the moves that the network chose for the last question."""

    def seat(self, which: Array, after: Array | int) -> Array:
        """The seat that is this many places after the one on turn."""
        seat: Array = (self.on_turn[which] + after) % self.seats[which]
        return seat

    def recalled(self, which: Array) -> Array:
        """As `memory.recalled`."""
        known = self.tables.reputations
        flat = known.reshape(len(known), -1)
        places = (self.seat(which, after) * len(self.seats) + which for after in WHOSE)
        return np.concatenate([flat.take(each, 1) for each in places])

    def call_liar(self, which: Array, holds: Array, cost: Array | int = 1) -> None:
        loser = np.where(holds, self.on_turn[which], self.seat(which, -1))
        self.lives_after[loser, which] -= np.minimum(cost, self.lives[loser, which])
        self.next_opener[which], self.over[which] = loser, True

    def results(self) -> Array:
        """What each seat gained in its chance of winning the game.

        Scaled so that its own loss of a life is -1, and a rival's is +1 on average.
        """
        wins, seated = _chances_by_kind_of_life(), self.lives > 0
        before, after = (
            (lives * _DIGITS).sum(axis=0) + self.counters * (wins.shape[1] // 2)
            for lives in (self.lives, self.lives_after)
        )
        # By seat, and then by the seat that loses.
        if_lost = wins[:, before - _DIGITS * seated] * seated
        own_loss = if_lost.diagonal().T
        rivals_loss = (if_lost.sum(axis=1) - own_loss) / (self.seats - 1)
        at_stake = np.where(seated, rivals_loss - own_loss, 1)
        results: Array = 2 * (wins[:, after] - own_loss) / at_stake - 1
        return results.astype(np.float32)


@cache
def _chances_by_kind_of_life() -> Array:
    return np.hstack([chances_of_winning(WITH_DICE), chances_of_winning(WITH_COUNTERS)])


@cache
def chances_of_winning(handicap: float) -> Array:
    """By seat and the table's lives as one number, if every round costs somebody a life."""
    lives = np.arange((MAX_DICE + 1) ** MAX_SEATS) // _DIGITS % (MAX_DICE + 1)
    in_play, seated = lives.sum(axis=0), lives > 0
    playing = seated.sum(axis=0) > 1
    # A seat that is alone has won. Every other table follows from those with a life less.
    wins: Array = seated.astype(float)
    for total in np.unique(in_play[playing]):
        tables = np.flatnonzero(playing & (in_play == total))
        loses = (total - lives[:, tables]) ** handicap * seated[:, tables]
        if_lost = wins[:, tables - _DIGITS * seated[:, tables]]
        wins[:, tables] = (if_lost * loses).sum(axis=1) / loses.sum(axis=0)
    return wins
