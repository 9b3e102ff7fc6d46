"""What is under the claimant's cup, followed through the round by Bayes' rule."""

from functools import lru_cache

import numpy as np

from games.bots.poker.odds import CUPS, CUPS_AFTER, FRESH, KEPT, RANKS, Chances, place
from games.engine import hands
from games.engine.hands import HAND_SIZE
from games.engine.rules import PokerDuelRules
from games.engine.view import View

# What a rival does with a hand that beats the standing claim. Otherwise it names the hand.
BLUFFS = 0.15
UNDERSTATES = 0.3
REROLLS_ANYWAY = 0.15
# A false claim one rank higher is this much rarer.
FALL_OFF = 0.8

_BEST_FIRST = [tuple(sorted(cup, key=lambda die: (-cup.count(die), -die))) for cup in CUPS]
# By how many dice it rerolls, what a rival keeps of each cup: its biggest and highest groups.
_KEEPS = np.array(
    [
        [place(cup[: HAND_SIZE - rerolled]) for cup in _BEST_FIRST]
        for rerolled in range(HAND_SIZE + 1)
    ]
)


def cup(view: View, *, reads: bool) -> Chances:
    """The chance of each cup, from the rerolls and, if `reads`, from the claims too."""
    duel = isinstance(view.rules, PokerDuelRules)
    chances: Chances = CUPS_AFTER[FRESH]
    claims, standing = view.claims, -1
    if view.last_seen and not duel:
        held = max(at for at, claim in enumerate(claims) if claim.seat == view.seat)
        chances = CUPS_AFTER[place(view.last_seen)]
        claims, standing = claims[held + 1 :], hands.rank(claims[held].hand, claims[held].faces)

    for claim in claims:
        rank = hands.rank(claim.hand, claim.faces)
        if claim.seat != view.seat:
            if claim.rerolled and reads:
                chances = chances * np.where(standing < RANKS, REROLLS_ANYWAY, 1)
            if claim.rerolled:
                chances = after_reroll(chances, claim.rerolled)
            if reads:
                chances = chances * likelihood(
                    standing, rank, forced=claim.rerolled > 0 or not duel
                )
        standing = rank
    return chances / float(chances.sum())


def holds(chances: Chances, rank: int) -> float:
    return float(chances[rank <= RANKS].sum())


def after_reroll(chances: Chances, rerolled: int) -> Chances:
    kept = np.bincount(_KEEPS[rerolled], chances, len(KEPT))
    rows = kept.nonzero()[0]
    return kept[rows] @ CUPS_AFTER[rows]


@lru_cache(maxsize=512)
def likelihood(standing: int, claimed: int, *, forced: bool) -> Chances:
    """The chance of this claim from each cup. A seat that is not `forced` could have called."""
    lie = (1 - FALL_OFF) * FALL_OFF ** (claimed - 1.0 - np.maximum(RANKS, standing))
    return np.select(
        [claimed == RANKS, claimed < RANKS, standing < RANKS],
        [1 - BLUFFS - UNDERSTATES, UNDERSTATES / (RANKS - standing).clip(1), BLUFFS * lie],
        lie if forced else BLUFFS * lie,
    )
