"""Thousands of rounds played side by side, whatever the game. Seat 0 opens them all.

The last axis of every array is the rounds, and `which` picks some of them out.
"""

from abc import ABC, abstractmethod

import numpy as np
from numpy.random import Generator

from games.bots.master.network import Array, Question
from games.engine.rules import MAX_SEATS

SEATS = np.arange(MAX_SEATS)[:, None]
# Every game that is won ends between two seats, so they get the most practice.
TABLE_SIZES = {2: 0.46, 3: 0.22, 4: 0.24, 5: 0.05, 6: 0.03}
# A seat's chance of winning the game is close to its share of the lives, each raised to this.
LIVES_POWER = 1.4


class Rounds(ABC):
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
        loses = _chances((self.lives[:, None] - np.eye(MAX_SEATS)[..., None]).clip(0))
        own = np.einsum("ssr->sr", loses)
        rivals = ((loses * (self.lives > 0)).sum(axis=1) - own) / (self.seats - 1)
        results: Array = 2 * (_chances(self.lives_after) - own) / (rivals - own).clip(1e-6) - 1
        return results.astype(np.float32)


def table_sizes(size: int, rng: Generator) -> Array:
    return rng.choice(list(TABLE_SIZES), size, p=list(TABLE_SIZES.values()))


def _chances(lives: Array) -> Array:
    strength = lives.astype(np.float32) ** LIVES_POWER
    chances: Array = strength / strength.sum(axis=0)
    return chances
