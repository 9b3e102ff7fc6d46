"""Make Master's data from nothing but a seed.

`courses` trains a network, which learns by `policy`, with `optimiser` to take its steps. It plays
`games`, made of `rounds`, against `partners`. The packages `standard` and `poker` have their own
kinds of the last two. `tables` makes the endgames, each of them with `solver`.
"""

from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import NamedTuple

import numpy as np
from tqdm import trange

from games.bots.master import Master
from games.bots.master.endgames import CLASSIC, ONE_DIE_EACH, Endgame
from games.engine.rules import OneSetRules, PokerDuelRules, Rules
from games.tools.training import courses, tables
from games.tools.training.courses import Course, Progress, Stage
from games.tools.training.games import Practice, Rivals
from games.tools.training.poker.partners import PokerPartners
from games.tools.training.poker.rounds import PokerRounds
from games.tools.training.standard import mixes
from games.tools.training.standard.partners import StandardPartners
from games.tools.training.standard.rounds import PureRounds, StandardRounds
from games.tools.training.standard.sharps import PartnersAndSharps
from games.tools.training.tables import Effort


class Plan(NamedTuple):
    standard: Course
    poker: Course
    endgames: Mapping[Endgame, Effort]

    def rounds_of(self, rules: Rules) -> int:
        """About how many rounds the networks play under these rules."""
        return sum(
            round(stage.steps * practice.at_once * practice.rules.get(rules, 0))
            for stage in (*self.standard.stages, *self.poker.stages)
            for practice in stage.practices
        )


STANDARD = Practice(
    StandardRounds, StandardPartners, 2816, mixes.shares(mixes.PRACTICE, pure_bids=False)
)
PURE = Practice(PureRounds, StandardPartners, 384, mixes.shares({"zhai": 0.75}, pure_bids=True))
POKER = Practice(
    PokerRounds,
    PokerPartners,
    1024,
    {PokerDuelRules(): 0.6, PokerDuelRules(5): 0.04, OneSetRules(): 0.33, OneSetRules(5): 0.03},
)
AT_LARGER_TABLES = [
    practice._replace(seats={2: 0.68, 3: 0.07, 4: 0.22, 5: 0.015, 6: 0.015})
    for practice in (STANDARD, PURE)
]
WITH_SHARPS = [
    practice._replace(partners=PartnersAndSharps, at_once=practice.at_once * 3 // 4)
    for practice in AT_LARGER_TABLES
]

STUDIED = Rivals(self_play=(0, 0.1), studied=0.35, forgetful=0.3, hustled=0.025)

FULL = Plan(
    standard=Course(
        widths=(80, 64, 64),
        stages=[
            Stage(1200, (STANDARD, PURE), Rivals((0.2, 0.15)), (5e-3, 3.8e-3), (0.07, 0.052)),
            Stage(700, (STANDARD, PURE), STUDIED, (3e-3, 2.65e-3), (0.05, 0.0465)),
            Stage(850, AT_LARGER_TABLES, STUDIED, (2.2e-3, 2e-5), (0.04, 0.025)),
            Stage(1200, WITH_SHARPS, STUDIED, (1.8e-3, 2e-5), (0.03, 0.02)),
        ],
    ),
    poker=Course(
        widths=(96, 64),
        stages=[
            Stage(700, (POKER,), Rivals((0.2, 0.2)), (4e-3, 2e-3), (0.12, 0.04)),
            Stage(600, (POKER,), Rivals((0, 0.2), 0.25, 0.2, 0.02), (2e-3, 2e-5), (0.04, 0.02)),
        ],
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
        **{
            endgame: Effort(trust=0.6, common=4e-4, iterations=100, leap=8)
            for endgame in CLASSIC
            if max(endgame.dice, endgame.rival_dice) > 3
        },
    },
)
TINY = Plan(
    FULL.standard.shortened(steps=6, at_once=64),
    FULL.poker.shortened(steps=15, at_once=256),
    {Endgame(1, 1): FULL.endgames[Endgame(1, 1)]._replace(iterations=200)},
)


def train(plan: Plan, seed: int) -> Master:
    """The three parts are made side by side, and show their progress on standard error."""
    for_standard, for_poker, for_endgames = np.random.default_rng(seed).spawn(3)
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        poker = pool.submit(courses.train, plan.poker, for_poker, _progress("poker", 1))
        endgames = pool.submit(
            tables.solve_all, plan.endgames, for_endgames, _progress("tables", 2)
        )
        standard = courses.train(plan.standard, for_standard, _progress("standard", 0))
        return Master(standard, poker.result(), endgames.result())


def _progress(name: str, line: int) -> Progress:
    return partial(trange, desc=name, position=line, mininterval=1)
