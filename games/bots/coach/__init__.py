"""Hints before a move, and a verdict after it. Both see only what the seat could see."""

from random import Random
from typing import Literal

from msgspec import Struct

from games.bots import choose, master
from games.bots.coach import poker, standard, tips
from games.bots.poker import odds as poker_odds
from games.bots.poker import sharp as poker_sharp
from games.bots.standard import sharp
from games.bots.standard.odds import Odds
from games.engine.dice import FACES
from games.engine.moves import Bid, Call, Claim, Move, Reroll
from games.engine.rules import OneSetRules, StandardRules
from games.engine.view import View
from games.language import Sentence, say, series

Verdict = Literal["good", "doubtful", "mistake"]

# The least that a move must add to the risk of losing a life to earn each verdict.
DOUBTFUL = 0.18
MISTAKE = 0.35
CERTAIN = 1 - 1e-9


class Expected(Struct, frozen=True):
    """The mean number of dice in play that match a face."""

    face: int
    mean: float


class Hint(Struct, frozen=True):
    """`chance` is that the standing bid or claim holds, and null when opening.

    `why` explains the advice to a beginner.
    """

    expected: tuple[Expected, ...]
    chance: float | None
    advice: Move
    why: str


def hint(view: View, stream: Random) -> Hint:
    """Exact odds, with unseen dice taken as freshly rolled, and Master's move."""
    advice = choose("master", view, stream)
    reasons = series(_explained(view, advice, advised=True))
    if not isinstance(view.rules, StandardRules):
        return Hint((), chance(view), advice, reasons)
    odds = Odds(view)
    faces = FACES[1:] if view.ones_wild and view.rules.ones == "wild" else FACES
    expected = tuple(Expected(face, odds.mean(face)) for face in faces)
    return Hint(expected, chance(view), advice, reasons)


def chance(view: View) -> float | None:
    """That the standing bid or claim holds, if there is one."""
    if view.bids:
        return Odds(view).holds(view.bids[-1].count, view.bids[-1].face)
    return _claim_holds(view) if view.claims else None


def judge(view: View, played: Move, stream: Random) -> tuple[Move, Verdict]:
    """Master's move, and a verdict on the legal move that was played."""
    policy = master.shipped().policy(view)
    best = master.draw(policy, stream)
    if _effect(view, played) in [_effect(view, move) for move, _ in policy]:
        return best, "good"
    if tips.advise(view, played):
        return best, "good"
    # Trusting the rivals' word and ignoring it are both fair, so the kinder view decides.
    outlooks = [_outlook(view, reads=reads) for reads in (True, False)]
    if played == Call("liar") and all(outlook.risk(played) > CERTAIN for outlook in outlooks):
        return best, "mistake"
    added = min(outlook.risk(played) - outlook.least_risk() for outlook in outlooks)
    if added >= MISTAKE and not (isinstance(played, Bid) and tips.believable(view, played)):
        return best, "mistake"
    return best, "doubtful" if added >= DOUBTFUL else "good"


def why(view: View, played: Move, best: Move, verdict: Verdict) -> Sentence:
    """The reasons for a verdict. A move that is faulted is set against the best one."""
    reasons = _explained(view, played, advised=verdict == "good")
    if verdict == "good":
        return series(reasons)
    fault = say("There is a safer move, and the strongest computer plays otherwise.")
    if isinstance(view.rules, StandardRules):
        return series([*reasons, fault, *standard.instead(view, played, best)])
    return series([*reasons, fault, *poker.instead(view, best)])


def _effect(view: View, move: Move) -> object:
    """What a move comes to, whichever of two equal dice it rerolls or two pairs it names first."""
    if isinstance(move, Reroll):
        return sorted(view.dice[position] for position in move.positions)
    return move.named if isinstance(move, Claim) else move


def _claim_holds(view: View) -> float:
    seen = view.dice if isinstance(view.rules, OneSetRules) else ()
    return float(poker_odds.AT_LEAST[poker_odds.place(seen), poker_odds.standing(view)])


def _outlook(view: View, *, reads: bool) -> sharp.Outlook | poker_sharp.Outlook:
    if isinstance(view.rules, StandardRules):
        return sharp.Outlook(view.rules, view, reads=reads)
    return poker_sharp.Outlook(view, reads=reads)


def _explained(view: View, move: Move, *, advised: bool) -> tuple[Sentence, Sentence]:
    if isinstance(view.rules, StandardRules):
        return standard.explain(view, move, advised=advised)
    return poker.explain(view, move)
