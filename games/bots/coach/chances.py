"""The coach's one model: the chance that a move comes off.

It uses all that the seat knows for certain, and takes every other die as freshly rolled.
Advice, verdicts and explanations all come from these figures, so they cannot disagree.
"""

from itertools import combinations
from math import nextafter

import numpy as np
from msgspec.structs import replace

from games.bots.poker import odds as poker
from games.bots.standard import odds as standard
from games.engine import hands
from games.engine.dice import Faces
from games.engine.moves import Bid, Call, Claim, Look, Move, Reroll, Show
from games.engine.rules import OneSetRules
from games.engine.view import View

EVEN = 0.5
# With a raise or a call as likely as this on offer, one that is less than even is unsound.
SAFE = 0.7


def ends_turn(move: Move) -> bool:
    return isinstance(move, Bid | Claim | Call)


def of(view: View, move: Move) -> float:
    """That a bid or claim holds, that a call is right, or that a true raise can follow."""
    match move:
        case Bid():
            return standard.chance(view, move)
        case Claim(hand, faces):
            return _makes(view.dice, hands.rank(hand, faces))
        case Call("exact"):
            bid = view.bids[-1]
            return standard.Odds(view, bid.pure).exactly(bid.count, bid.face)
        case Call():
            holds = standing(view)
            # Against a long enough shot, the subtraction would round to a certainty.
            return min(1 - holds, nextafter(1, 0)) if holds else 1.0
        case Show(count, face):
            return standard.best_raise(replace(view, dice=(face,) * count))
        case Reroll(positions):
            kept = tuple(die for at, die in enumerate(view.dice) if at not in positions)
            return _makes(kept, poker.standing(view) + 1)
        case Look():
            beats = poker.AT_LEAST[:, poker.standing(view) + 1]
            by_cup = np.maximum(beats[: len(poker.CUPS)], beats[poker.KEEPS].max(axis=1))
            cup = view.last_seen if not rerolled_since_seen(view) else ()
            return round(float(poker.CUPS_AFTER[poker.place(cup)] @ by_cup), 9)


def standing(view: View) -> float:
    """That the standing bid or claim holds."""
    if view.bids:
        return standard.chance(view, view.bids[-1])
    rank = poker.standing(view)
    # Nobody is told which dice a rival rerolled, so the rest count only if they settle the claim.
    keeps = combinations(view.last_seen, hands.HAND_SIZE - rerolled_since_seen(view))
    outcomes = {_makes(kept, rank) for kept in keeps}
    return outcomes.pop() if outcomes in ({0}, {1}) else _makes((), rank)


def rerolled_since_seen(view: View) -> int:
    """The most dice that can have changed in the claimant's cup since this seat saw it."""
    if not (isinstance(view.rules, OneSetRules) and view.last_seen):
        return hands.HAND_SIZE
    if view.dice:
        return 0
    own = max(at for at, claim in enumerate(view.claims) if claim.seat == view.seat)
    return min(sum(claim.rerolled for claim in view.claims[own + 1 :]), hands.HAND_SIZE)


def to_a_stranger(view: View, move: Bid | Claim) -> float:
    """That a bid or claim holds, as judged by someone who sees no cup."""
    return of(replace(view, dice=()), move)


def _makes(kept: Faces, rank: int) -> float:
    """That these dice and fresh ones make a hand of at least this rank."""
    return float(poker.AT_LEAST[poker.place(kept), rank])
