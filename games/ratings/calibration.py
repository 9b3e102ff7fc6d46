"""Fitting the computers' ratings to the matches that they would play."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import permutations, product
from math import log10
from random import Random
from statistics import fmean
from typing import NamedTuple

from games import bots
from games.bots import Level
from games.engine import table as engine
from games.engine.dice import SEED_BYTES, Seed
from games.engine.rules import Rules
from games.engine.view import view
from games.ratings import computers, elo

# It is rated `elo.START` under all rules.
REFERENCE: Level = "normal"
SIZES = (2, 4)
# Half a win for each side of each pair, so that a level which never won still has a rating.
_PRIOR = 0.5
_ITERATIONS = 2000


class Outcome(NamedTuple):
    level: Level
    rival: Level
    # The mean of its results against the rival's seats.
    share: float


def play(
    seats: Sequence[Level], people: Collection[int], rules: Rules, random: Random
) -> list[int]:
    """Each seat's points. Like any game, it ends when the seats of `people` are out."""
    seed = Seed(random.randbytes(SEED_BYTES))
    table = engine.start(rules, len(seats), people, seed).table
    while not table.finished:
        seat, stream = table.round.turn, seed.stream(table.round.decision)
        move = bots.choose(seats[seat], view(table, seat), stream)
        table = engine.play(table, seat, move, seed).table
    return [points or 0 for points in table.points]


def play_round(rules: Rules, random: Random) -> Iterator[Outcome]:
    """Each level sits alone against each other one, at a table of each size."""
    for size, (level, rival) in product(SIZES, permutations(bots.LEVELS, 2)):
        rivals = [rival] * (min(size, rules.max_seats) - 1)
        own, *others = play([level, *rivals], [0], rules, random)
        yield Outcome(level, rival, fmean(elo.result(own, other) for other in others))


def fit(outcomes: Iterable[Outcome]) -> computers.Ratings:
    """The ratings under which these outcomes are likeliest (Bradley-Terry)."""
    wins: dict[tuple[Level, Level], float] = defaultdict(lambda: _PRIOR)
    for level, rival, share in outcomes:
        wins[level, rival] += share
        wins[rival, level] += 1 - share

    strength = {level: 1.0 for level, _ in wins}
    for _ in range(_ITERATIONS):
        for level in strength:
            rivals = [rival for rival in strength if rival != level]
            strength[level] = sum(wins[level, rival] for rival in rivals) / sum(
                (wins[level, rival] + wins[rival, level]) / (strength[level] + strength[rival])
                for rival in rivals
            )
    return {
        level: round(elo.START + elo.SCALE * log10(strength[level] / strength[REFERENCE]))
        for level in strength
    }
