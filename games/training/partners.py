"""Sparring partners: rule-of-thumb players, each with its own random mix of habits.

Self-play alone teaches a balanced game, which wins little from people. These teach the network
which habits are common, and no two are alike, so it cannot learn any one of them by heart.
"""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

import numpy as np
from numpy.random import Generator

from games.bots.master.network import Array
from games.training.rounds import Rounds

_Rounds = TypeVar("_Rounds", bound=Rounds, covariant=True)

# The strength of each habit in the seats on turn.
Habits = dict[str, Array]


class Partners(ABC, Generic[_Rounds]):
    """A partner for every seat of some rounds."""

    # Each habit: the share of players who have it, and the range of its strength among them.
    HABITS: ClassVar[dict[str, tuple[float, float, float]]]

    def __init__(self, rounds: _Rounds, rng: Generator) -> None:
        self.rounds, self.rng = rounds, rng
        share, least, most = np.array(list(self.HABITS.values()), np.float32).T
        # One draw does for both: under 1 the seat has the habit, and it is even from 0 to 1.
        draws = rng.random((*rounds.lives.shape, len(share)), np.float32) / share
        self._strengths = (least + draws * (most - least)) * (draws < 1)

    @abstractmethod
    def play(self, which: Array) -> None:
        """Move in these rounds."""

    def habits(self, which: Array) -> Habits:
        strengths = self._strengths[self.rounds.on_turn[which], which]
        return dict(zip(self.HABITS, strengths.T.copy(), strict=True))

    def does(self, chance: Array) -> Array:
        """Whether each seat does, this time, what it has this chance of doing."""
        return self.rng.random(len(chance)) < chance
