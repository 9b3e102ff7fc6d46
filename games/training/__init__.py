"""Make Master's data from nothing but a seed.

`policy` trains a network, with `optimiser` to take its steps. It plays `rounds` against `partners`,
and the packages `standard` and `poker` have each game's own kind of both. `standard.sharps` seats
Sharp among the partners. `tables` makes the endgames, each of them with `solver`.
"""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import NamedTuple

import numpy as np
from tqdm import trange

from games.bots.master import Master
from games.bots.master.endgames import CLASSIC, ONE_DIE_EACH, Endgame
from games.training import policy, tables
from games.training.poker.partners import PokerPartners
from games.training.policy import Course
from games.training.standard.sharps import PartnersAndSharps
from games.training.tables import Effort


class Plan(NamedTuple):
    standard: Course
    poker: Course
    endgames: Mapping[Endgame, Effort]


FULL = Plan(
    standard=Course(
        PartnersAndSharps.deal,
        widths=(80, 64, 64),
        steps=5000,
        batches=4,
        rounds_per_batch=1536,
        self_play=0.22,
        learning_rate=(5e-3, 2e-5),
        entropy_bonus=(0.07, 0.015),
    ),
    poker=Course(
        PokerPartners.deal,
        widths=(96, 64),
        steps=750,
        batches=1,
        rounds_per_batch=768,
        self_play=0.3,
        learning_rate=(4e-3, 2e-5),
        entropy_bonus=(0.12, 0.015),
    ),
    endgames={
        Endgame(1, 1): Effort(trust=0.33, common=1e-6, iterations=3000),
        Endgame(1, 2): Effort(trust=0.68, common=1e-5, iterations=500),
        Endgame(2, 1): Effort(trust=0.68, common=1e-5, iterations=500),
        Endgame(2, 2): Effort(trust=0.61, common=5e-5, iterations=300),
        Endgame(1, 3): Effort(trust=0.68, common=1e-4, iterations=250),
        Endgame(3, 1): Effort(trust=0.68, common=1e-4, iterations=250),
        Endgame(2, 3): Effort(trust=0.68, common=2e-4, iterations=200),
        Endgame(3, 2): Effort(trust=0.68, common=2e-4, iterations=200),
        Endgame(3, 3): Effort(trust=0.68, common=2e-4, iterations=200),
        **{
            endgame: Effort(trust=0.1, common=1e-6, iterations=400)
            for endgame in ONE_DIE_EACH
            if endgame not in CLASSIC
        },
    },
)
TINY = Plan(
    FULL.standard._replace(steps=20, batches=2, rounds_per_batch=128),
    FULL.poker._replace(steps=20, rounds_per_batch=256),
    {Endgame(1, 1): FULL.endgames[Endgame(1, 1)]._replace(iterations=200)},
)


def train(plan: Plan, seed: int) -> Master:
    """The three parts are made side by side, and show their progress on standard error."""
    for_standard, for_poker, for_endgames = np.random.default_rng(seed).spawn(3)
    with ProcessPoolExecutor(2 + plan.standard.batches, get_context("spawn")) as pool:
        poker = pool.submit(policy.train, plan.poker, for_poker, _progress("poker", 1))
        endgames = pool.submit(
            tables.solve_all, plan.endgames, for_endgames, _progress("tables", 2)
        )
        standard = policy.train(plan.standard, for_standard, _progress("standard", 0), pool.map)
        return Master(standard, poker.result(), endgames.result())


def _progress(name: str, line: int) -> Callable[[int], Iterable[int]]:
    return partial(trange, desc=name, position=line, mininterval=1)
