"""Hints before a move, and a verdict after it. Both see only what the seat could see."""

from random import Random
from typing import Literal

from msgspec import Struct

from games.bots import choose
from games.bots.standard.odds import Odds
from games.engine.dice import FACES
from games.engine.moves import Move
from games.engine.rules import StandardRules
from games.engine.view import View

Verdict = Literal["good", "doubtful", "mistake"]


class Expected(Struct, frozen=True):
    """The mean number of dice in play that match a face."""

    face: int
    mean: float


class Hint(Struct, frozen=True):
    """`chance` is that the standing bid or claim holds, and null when opening."""

    expected: tuple[Expected, ...]
    chance: float | None
    advice: Move


def hint(view: View, stream: Random) -> Hint:
    advice = choose("master", view, stream)
    if not isinstance(view.rules, StandardRules):
        return Hint((), None, advice)
    faces = FACES[1:] if view.ones_wild and view.rules.ones == "wild" else FACES
    expected = tuple(Expected(face, Odds(view).mean(face)) for face in faces)
    chance = Odds(view).holds(view.bids[-1].count, view.bids[-1].face) if view.bids else None
    return Hint(expected, chance, advice)


def judge(view: View, played: Move, stream: Random) -> tuple[Move, Verdict]:
    best = choose("master", view, stream)
    return best, "good" if played == best else "doubtful"
