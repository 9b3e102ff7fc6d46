"""Thousands of rounds played side by side, whatever the game. Seat 0 opens them all.

The last axis of every array is the rounds, and `which` picks some of them out.
"""

from abc import ABC, abstractmethod
from functools import cache
from typing import ClassVar

import numpy as np
from numpy.random import Generator

from games.bots.master.network import Array, Question
from games.engine.rules import MAX_DICE, MAX_SEATS

SEATS = np.arange(MAX_SEATS)[:, None]
# Every game that is won ends between two seats, so they get the most practice.
TABLE_SIZES = {2: 0.46, 3: 0.22, 4: 0.24, 5: 0.05, 6: 0.03}

# A table's lives as one number, with a digit for each seat. This is what each digit is worth.
_DIGITS = (MAX_DICE + 1) ** SEATS


class Rounds(ABC):
    # A seat loses a round about in proportion to its rivals' lives, raised to this power.
    HANDICAP: ClassVar[float]

    def __init__(self, lives: Array) -> None:
        """`lives` is by seat, with the empty seats last."""
        self.lives = lives
        self.seats = np.count_nonzero(lives, axis=0)
        self.on_turn = np.zeros_like(self.seats)
        self.over = np.zeros(len(self.seats), bool)
        self.lives_after = lives.copy()

    @abstractmethod
    def question(self, which: Array) -> tuple[Question, Array]:
        """What the network is asked in these rounds, and whether each move would come off."""

    @abstractmethod
    def answer(self, which: Array, kind: Array, row: Array) -> None:
        """Play the moves that the network chose for the last question."""

    def seat(self, which: Array, after: int) -> Array:
        """The seat that is this many places after the one on turn."""
        seat: Array = (self.on_turn[which] + after) % self.seats[which]
        return seat

    def call_liar(self, which: Array, holds: Array) -> None:
        loser = np.where(holds, self.on_turn[which], self.seat(which, -1))
        self.lives_after[loser, which] -= 1
        self.over[which] = True

    def results(self) -> Array:
        """What each seat gained in its chance of winning the game.

        Scaled so that its own loss of a life is -1, and a rival's is +1 on average.
        """
        wins, seated = chances_of_winning(self.HANDICAP), self.lives > 0
        before, after = ((lives * _DIGITS).sum(axis=0) for lives in (self.lives, self.lives_after))
        # By seat, and then by the seat that loses.
        if_lost = wins[:, before - _DIGITS * seated] * seated
        own_loss = if_lost.diagonal().T
        rivals_loss = (if_lost.sum(axis=1) - own_loss) / (self.seats - 1)
        at_stake = np.where(seated, rivals_loss - own_loss, 1)
        results: Array = 2 * (wins[:, after] - own_loss) / at_stake - 1
        return results.astype(np.float32)


def table_sizes(size: int, rng: Generator) -> Array:
    return rng.choice(list(TABLE_SIZES), size, p=list(TABLE_SIZES.values()))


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
