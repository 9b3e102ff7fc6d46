"""Make Master's data from nothing but a seed."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
from tqdm import trange

from games.bots.master import Master
from games.training import policy, tables


class Plan(NamedTuple):
    steps: int
    # The solver's iterations, by own dice and the rival's.
    iterations: Mapping[tuple[int, int], int]


FULL = Plan(20_000, {(1, 1): 2000, (1, 2): 500, (2, 1): 500, (2, 2): 200})
TINY = Plan(15, {(1, 1): 200})


def train(plan: Plan, seed: int) -> Master:
    """Shows its progress on standard error."""

    def progress(count: int, name: str) -> Iterable[int]:
        return trange(count, desc=name, mininterval=1)

    for_network, for_tables = np.random.default_rng(seed).spawn(2)
    return Master(
        policy.train(plan.steps, for_network, progress(plan.steps, "network")),
        tables.solve_all(plan.iterations, for_tables, progress),
    )
