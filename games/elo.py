"""How a match moves a rating, and what the computers are rated."""

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import msgspec

from games.bots import LEVELS, Level

START = 1500
ESTABLISHED_AFTER = 10
K_PROVISIONAL, K_ESTABLISHED = 48, 24
# The lead at which a player is expected to beat a rival ten times for each loss.
SCALE = 400
MEETINGS_RATED_A_DAY = 3
# Written by `liarsdice rate_computers`.
COMPUTERS_FILE = Path(__file__).with_name("computer_ratings.json")


class Finisher(NamedTuple):
    """One seat of a finished match, with its rating as it stood at the start."""

    rating: int
    points: int
    provisional: bool = False
    computer: bool = False
    # It went out, and never chose a move.
    idle: bool = False


@cache
def computers() -> dict[Level, int]:
    return msgspec.json.decode(COMPUTERS_FILE.read_bytes(), type=dict[Level, int])


def nearest_level(ratings: Collection[int]) -> Level:
    return min(LEVELS, key=lambda level: abs(computers()[level] - fmean(ratings)))


def expectation(rating: float, rival: float) -> float:
    return float(1 / (1 + 10 ** ((rival - rating) / SCALE)))


def counts(rival: Finisher, own: Finisher, met_today: int) -> bool:
    """Tokens are free, so a person counts only if they cannot be a spare one, made to lose."""
    return rival.computer or not (
        (rival.provisional and not own.provisional)
        or (rival.idle and rival.points < own.points)
        or met_today >= MEETINGS_RATED_A_DAY
    )


def change(own: Finisher, rivals: Sequence[Finisher]) -> int:
    def surprise(rival: Finisher) -> float:
        result = 0.5 if own.points == rival.points else float(own.points > rival.points)
        return result - expectation(own.rating, rival.rating)

    k = K_PROVISIONAL if own.provisional else K_ESTABLISHED
    return round(k * fmean(map(surprise, rivals))) if rivals else 0
