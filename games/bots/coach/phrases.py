"""Odds and dice as an explanation says them."""

from collections import Counter
from collections.abc import Iterable
from math import floor

from games.engine import words
from games.language import COMMA, Sentence, say, series


def percent(chance: float) -> Sentence:
    """Only a certainty is 0% or 100%."""
    # Halves go up, whichever way a float has blurred them.
    whole = floor(100 * chance + 0.5 + 1e-9)
    if whole == 0 and chance > 0:
        return say("under 1%")
    if whole == 100 and chance < 1:
        return say("over 99%")
    return say("{percent}%", percent=whole)


def dice(faces: Iterable[int]) -> Sentence:
    """Such as "one 2 and two 5s"."""
    groups = [words.bid(count, face) for face, count in sorted(Counter(faces).items())]
    # Translators: what stands before the last item of a list.
    return series(groups, COMMA, say(" and ")) if groups else say("no dice")
