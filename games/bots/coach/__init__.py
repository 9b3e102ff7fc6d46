"""Hints before a move, and a verdict after it. Both see only what the seat could see.

`chances` gives every figure. `advice` picks a move that is sound by them, `verdicts` compares
another with it, and `standard` and `poker` put the same figures into words.
"""

from msgspec import Struct

from games.bots.coach import chances, poker, standard, verdicts
from games.bots.coach.advice import Options
from games.bots.coach.verdicts import Verdict
from games.bots.standard.odds import Odds
from games.engine.dice import FACES
from games.engine.moves import Move
from games.engine.rules import StandardRules
from games.engine.view import View
from games.language import Sentence, say, series


class Expected(Struct, frozen=True):
    """The mean number of matches for a face. While a pure bid stands, 1s are not wild in it."""

    face: int
    mean: float


class Bluff(Struct, frozen=True):
    """A bid that Master makes here, and that is possible but likelier false than true."""

    move: Move
    chance: float
    why: str


class Hint(Struct, frozen=True):
    """`chance` is that the standing bid or claim holds, and null when opening.

    `advice` is a sound move, and `why` explains it to a beginner. `advice_chance` is that it
    holds, or as a call is right, and null for a show, look or reroll.
    """

    expected: tuple[Expected, ...]
    chance: float | None
    advice: Move
    why: str
    advice_chance: float | None
    bluff: Bluff | None


class Judgement(Struct, frozen=True):
    best: Move
    verdict: Verdict
    why: str
    played_chance: float | None
    best_chance: float | None


def hint(view: View) -> Hint:
    options = Options(view)
    advice = options.best()
    why = _approved(view, advice, verdicts.judge(options, advice, advice).grounds)
    bluff = None
    if bid := options.bluff(advice):
        reasons = series([_reason(view, bid), verdicts.masters_habit(bid)])
        bluff = Bluff(bid, options.chances[bid], reasons)
    return Hint(_expected(view), chance(view), advice, why, _figure(view, advice), bluff)


def judge(view: View, played: Move) -> Judgement:
    """A move that is faulted is set against the advice, and no other."""
    if view.out_of_turn_calls:
        grounds = say("Out of turn there was no other move to compare it with.")
        figure = _figure(view, played)
        return Judgement(played, "good", _approved(view, played, grounds), figure, figure)
    options = Options(view)
    best = options.best()
    verdict, why = verdicts.judge(options, played, best)
    if verdict == "good":
        why = _approved(view, played, why)
    else:
        why = series([_reason(view, played), _reason(view, best)])
    return Judgement(best, verdict, why, _figure(view, played), _figure(view, best))


def chance(view: View) -> float | None:
    """That the standing bid or claim holds, if there is one."""
    return chances.standing(view) if view.bids or view.claims else None


def _figure(view: View, move: Move) -> float | None:
    return chances.of(view, move) if chances.ends_turn(move) else None


def _expected(view: View) -> tuple[Expected, ...]:
    if not isinstance(view.rules, StandardRules):
        return ()
    odds = Odds(view, pure=bool(view.bids) and view.bids[-1].pure)
    faces = FACES[1:] if view.ones == "wild" and not odds.pure else FACES
    return tuple(Expected(face, odds.mean(face)) for face in faces)


def _approved(view: View, move: Move, grounds: Sentence | None) -> Sentence:
    is_standard = isinstance(view.rules, StandardRules)
    seen = standard.in_sight(view, move) if is_standard else poker.in_sight(view)
    return series([seen, _reason(view, move), *filter(None, [grounds])])


def _reason(view: View, move: Move) -> Sentence:
    is_standard = isinstance(view.rules, StandardRules)
    return standard.reason(view, move) if is_standard else poker.reason(view, move)
