"""Make Master's data from nothing but a seed."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
from tqdm import trange

from games.bots.master import Master
from games.training import policy, tables
from games.training.poker.partners import PokerPartners
from games.training.policy import Course
from games.training.standard.partners import StandardPartners
from games.training.tables import Effort


class Plan(NamedTuple):
    standard: Course
    poker: Course
    # By own dice and the rival's.
    endgames: Mapping[tuple[int, int], Effort]


FULL = Plan(
    standard=Course(
        StandardPartners.deal,
        widths=(64, 48, 48),
        steps=7500,
        rounds_per_step=1536,
        self_play=0.22,
        learning_rate=(4e-3, 2e-5),
        entropy_bonus=(0.07, 0.015),
    ),
    poker=Course(
        PokerPartners.deal,
        widths=(96, 64),
        steps=750,
        rounds_per_step=768,
        self_play=0.3,
        learning_rate=(4e-3, 2e-5),
        entropy_bonus=(0.12, 0.015),
    ),
    endgames={
        (1, 1): Effort(trust=0.33, common=1e-6, iterations=3000),
        (1, 2): Effort(trust=0.68, common=1e-5, iterations=500),
        (2, 1): Effort(trust=0.68, common=1e-5, iterations=500),
        (2, 2): Effort(trust=0.61, common=5e-5, iterations=300),
        (1, 3): Effort(trust=0.68, common=1e-4, iterations=250),
        (3, 1): Effort(trust=0.68, common=1e-4, iterations=250),
        (2, 3): Effort(trust=0.68, common=2e-4, iterations=200),
        (3, 2): Effort(trust=0.68, common=2e-4, iterations=200),
        (3, 3): Effort(trust=0.68, common=2e-4, iterations=200),
    },
)
TINY = Plan(
    FULL.standard._replace(steps=20, rounds_per_step=256),
    FULL.poker._replace(steps=20, rounds_per_step=256),
    {(1, 1): FULL.endgames[1, 1]._replace(iterations=200)},
)


def train(plan: Plan, seed: int) -> Master:
    """Shows its progress on standard error. No part depends on another."""
    for_standard, for_poker, for_endgames = np.random.default_rng(seed).spawn(3)
    return Master(
        policy.train(plan.standard, for_standard, _progress(plan.standard.steps, "standard")),
        policy.train(plan.poker, for_poker, _progress(plan.poker.steps, "poker")),
        tables.solve_all(plan.endgames, for_endgames, _progress),
    )


def _progress(count: int, name: str) -> Iterable[int]:
    return trange(count, desc=name, mininterval=1)
