"""Draws from a random stream.

All use `random()` alone, the one method whose sequence Python keeps from version to version.
"""

from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import exp
from random import Random
from typing import TypeVar

_T = TypeVar("_T")


def pick(options: Sequence[_T], stream: Random) -> _T:
    return options[int(stream.random() * len(options))]


def weighted(weights: Iterable[float], stream: Random) -> int:
    """An index, with a chance in proportion to its weight."""
    totals = list(accumulate(weights))
    return bisect(totals, stream.random() * totals[-1])


def softmin(risks: Sequence[float], temperature: float, stream: Random) -> int:
    """An index, less likely by a factor of e for each `temperature` of risk."""
    least = min(risks)
    return weighted((exp((least - risk) / temperature) for risk in risks), stream)
