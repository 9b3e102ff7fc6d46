"""How a match moves a rating.

Tokens are free, so any person at a table may be there to lose. Only a match alone against
computers cannot be arranged. Those matches move a second rating, the **anchor**, which is thus the
rating that the player would have had with no help. No gain takes a rating further than
`HEADROOM` above it.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal, NamedTuple

START = 1500
ESTABLISHED_AFTER = 10
K_PROVISIONAL, K_ESTABLISHED = 48, 24
# The lead at which a player is expected to beat a rival ten times for each loss.
SCALE = 400
MEETINGS_RATED_A_DAY = 3
HEADROOM = 100

Exclusion = Literal["provisional_rivals", "idle_rivals", "familiar_rivals"]
# Why a rating did not move or, at its `ceiling`, moved less than the result would have it.
Cause = Exclusion | Literal["uncounted_rivals", "as_expected", "ceiling", "called_off"]


class Standing(NamedTuple):
    value: int = START
    anchor: int = START
    games: int = 0


class Finisher(NamedTuple):
    """One seat of a finished match, with its rating as it stood at the start."""

    rating: int
    points: int
    provisional: bool = False
    computer: bool = False
    # It went out, and never chose a move.
    idle: bool = False


class Rival(NamedTuple):
    finisher: Finisher
    # The matches that the two had already finished together that day.
    met_today: int = 0


class Settlement(NamedTuple):
    standing: Standing
    cause: Cause | None


def settle(
    before: Standing, own: Finisher, rivals: Sequence[Rival], *, anchors: bool
) -> Settlement:
    """`anchors` is whether this match moves the anchor too."""
    counted = [rival.finisher for rival in rivals if not _exclusion(rival, own)]
    if not counted:
        cause, *others = {_exclusion(rival, own) for rival in rivals}
        return Settlement(before, "uncounted_rivals" if others else cause)

    anchor = before.anchor
    if anchors:
        anchor += change(own._replace(rating=anchor), counted)
    earned = change(own, counted)
    given = min(earned, max(anchor + HEADROOM - before.value, 0))
    after = Standing(before.value + given, anchor, before.games + 1)
    if given < earned:
        return Settlement(after, "ceiling")
    return Settlement(after, None if given else "as_expected")


def change(own: Finisher, rivals: Sequence[Finisher]) -> int:
    k = K_PROVISIONAL if own.provisional else K_ESTABLISHED
    surprises = (
        result(own.points, rival.points) - expectation(own.rating, rival.rating) for rival in rivals
    )
    return round(k * fmean(surprises))


def result(points: int, rivals_points: int) -> float:
    return 0.5 if points == rivals_points else float(points > rivals_points)


def expectation(rating: float, rival: float) -> float:
    return float(1 / (1 + 10 ** ((rival - rating) / SCALE)))


def _exclusion(rival: Rival, own: Finisher) -> Exclusion | None:
    other = rival.finisher
    if other.computer:
        return None
    if other.provisional and not own.provisional:
        return "provisional_rivals"
    if other.idle and other.points < own.points:
        return "idle_rivals"
    return "familiar_rivals" if rival.met_today >= MEETINGS_RATED_A_DAY else None
