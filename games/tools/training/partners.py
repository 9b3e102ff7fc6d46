"""Sparring partners: rule-of-thumb players, each with its own random mix of habits.

Self-play alone teaches a balanced game, which wins little from people. These teach the network
which habits are common, and no two are alike, so it cannot learn any one of them by heart.
"""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

import numpy as np
from numpy.random import Generator

from games.bots.master.network import Array
from games.engine.rules import MAX_SEATS
from games.tools.training.rounds import Rounds

_Rounds = TypeVar("_Rounds", bound=Rounds, covariant=True)

# The strength of each habit in the seats on turn.
Habits = dict[str, Array]


class Partners(ABC, Generic[_Rounds]):
    """A partner for every seat of some rounds."""

    # Each habit: the share of players who have it, and the range of its strength among them.
    HABITS: ClassVar[dict[str, tuple[float, float, float]]]
    # Players that a random mix would hardly ever make: the share of each, and its fixed habits.
    EXTREMES: ClassVar[list[tuple[float, dict[str, float]]]]

    def __init__(self, rounds: _Rounds, strengths: Array, rng: Generator) -> None:
        """`strengths` is by habit, seat and round."""
        self.rounds, self._strengths, self.rng = rounds, strengths, rng

    @classmethod
    def mixed(cls, size: int, rng: Generator) -> Array:
        """Strengths for this many tables, with each habit drawn by itself."""
        share, least, most = np.array(list(cls.HABITS.values()), np.float32).T
        # One draw does for both: under 1 the seat has the habit, and it is even from 0 to 1.
        draws = rng.random((MAX_SEATS, size, len(share)), np.float32) / share
        strengths: Array = (least + draws * (most - least)) * (draws < 1)
        return np.moveaxis(strengths, -1, 0)

    @classmethod
    def with_extremes(cls, size: int, rng: Generator) -> Array:
        strengths, habits = cls.mixed(size, rng), list(cls.HABITS)
        shares = np.cumsum([share for share, _ in cls.EXTREMES])
        drawn = shares.searchsorted(rng.random(strengths.shape[1:]))
        for at, (_, fixed) in enumerate(cls.EXTREMES):
            for habit, strength in fixed.items():
                strengths[habits.index(habit), drawn == at] = strength
        return strengths

    @abstractmethod
    def play(self, which: Array) -> None:
        """Move in these rounds."""

    def habits(self, which: Array) -> Habits:
        strengths = self._strengths[:, self.rounds.on_turn[which], which]
        return dict(zip(self.HABITS, np.ascontiguousarray(strengths), strict=True))

    def does(self, chance: Array) -> Array:
        """Whether each seat does, this time, what it has this chance of doing."""
        return self.rng.random(len(chance)) < chance
