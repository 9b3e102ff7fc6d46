"""Train a network in stages: against itself, the sparring partners and a student.

The partners teach it to win from ordinary players. The student learns only how to beat it, so every
habit that could be studied is punished while it can still be unlearnt.
"""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.master.network import Network
from games.tools.training import policy
from games.tools.training.games import Games, Practice, Rivals
from games.tools.training.policy import Learner

# The student mixes its play less than Master and learns faster, so that it stays a best response.
STUDENTS_BONUS, STUDENTS_PACE = 0.02, 1.5
# The optimiser's first steps rest on few gradients, so they start small.
WARM_UP = 30

Progress = Callable[[int], Iterable[int]]


class Stage(NamedTuple):
    """A step plays one round of every game."""

    steps: int
    practices: Sequence[Practice]
    rivals: Rivals
    # These two fade from the first value to the second. The bonus is for mixing its play.
    learning_rate: tuple[float, float]
    entropy_bonus: tuple[float, float]

    def at(self, step: int) -> tuple[float, float]:
        rate, bonus = (
            float(np.interp(step, (0, self.steps), fading))
            for fading in (self.learning_rate, self.entropy_bonus)
        )
        warm_up = min(WARM_UP, self.steps / 10)
        return rate * min((step + 1) / warm_up, 1), bonus


class Course(NamedTuple):
    widths: tuple[int, ...]
    stages: Sequence[Stage]

    def shortened(self, steps: int, at_once: int) -> "Course":
        def short(stage: Stage) -> Stage:
            practices = [practice._replace(at_once=at_once) for practice in stage.practices]
            return stage._replace(steps=steps, practices=practices)

        return self._replace(stages=[short(stage) for stage in self.stages])


class Lesson:
    """A stage in progress. It changes both networks in place."""

    def __init__(self, master: Network, student: Network, stage: Stage, rng: Generator) -> None:
        self.stage = stage
        self.master, self.student = Learner(master, rng), Learner(student, rng)
        self._games = [Games(practice, stage.rivals, rng) for practice in stage.practices]

    def take(self, step: int) -> None:
        rate, bonus = self.stage.at(step)
        for games in self._games:
            results = games.play_round(self.master.play, self.student.play)
            self.master.review(results, bonus)
            self.student.review(results, STUDENTS_BONUS)
        self.master.climb(rate)
        self.student.climb(STUDENTS_PACE * rate)


def train(course: Course, rng: Generator, progress: Progress) -> Network:
    first, *later = rng.spawn(1 + len(course.stages))
    master = beginner(course, first)
    student = deepcopy(master)
    for stage, stream in zip(course.stages, later, strict=True):
        lesson = Lesson(master, student, stage, stream)
        for step in progress(stage.steps):
            lesson.take(step)
        # A student that has sat a stage out catches up with Master.
        student = student if stage.rivals.studied else deepcopy(master)
    return policy.for_play(master)


def beginner(course: Course, rng: Generator) -> Network:
    games = Games(course.stages[0].practices[0], Rivals(), rng)
    sample, _ = games.deal().rounds.question(np.arange(1))
    return policy.beginner(sample, course.widths, rng)
