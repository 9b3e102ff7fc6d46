"""Sharp reads the claims, then looks one turn ahead for the move least likely to cost a counter."""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from games.bots import luck
from games.bots.poker import odds, reading
from games.bots.poker.odds import AT_LEAST, CUPS_AFTER, FRESH, KEEPS, RANKS, Chances
from games.engine import hands
from games.engine.hands import HANDS
from games.engine.moves import Call, Claim, Look, Move, Reroll
from games.engine.view import View

TEMPERATURE = 0.03
BLUFFS = 0.15
# A bluff overstates the hand by this many ranks, so that it looks like a real one.
REACH = range(1, 5)
PRICE_OF_A_BLUFF = 0.3

# The chance that the next seat calls each claim: the rarer the hand, the likelier.
_CALLED = 0.05 + 0.7 * (1 - AT_LEAST[FRESH, : len(HANDS)]) ** 2
_CALLED[-1] = 1


def choose(view: View, stream: Random) -> Move:
    outlook = Outlook(view)
    moves = outlook.candidates()
    move = moves[luck.softmin([outlook.risk(move) for move in moves], TEMPERATURE, stream)]
    if not isinstance(move, Claim):
        return move
    held = RANKS[odds.place(view.dice)]
    # The least raise would give a forced lie away.
    if held <= outlook.standing or stream.random() < BLUFFS:
        rank = max(held, outlook.standing) + luck.pick(REACH, stream)
        bluff = odds.claim(min(rank, len(HANDS) - 1))
        if outlook.risk(bluff) < outlook.risk(move) + PRICE_OF_A_BLUFF:
            return bluff
    return move


class Outlook:
    """The risk of each move: the chance that this seat is the one to lose a counter."""

    def __init__(self, view: View) -> None:
        self.view, self.standing = view, odds.standing(view)
        self.risks = risks_at(len(view.lives) - view.lives.count(0))
        self.cups = reading.cup(view, reads=True) if view.legal.calls else CUPS_AFTER[FRESH]

    def risk(self, move: Move) -> float:
        dice = self.view.dice
        match move:
            case Claim(hand, faces):
                return float(self.risks.by_claim[odds.place(dice), hands.rank(hand, faces)])
            case Reroll(positions):
                kept = tuple(die for at, die in enumerate(dice) if at not in positions)
                return float(self.risks.by_kept[self.standing, odds.place(kept)])
            case Look():
                return float(self.cups @ self.risks.by_cup[self.standing])
        return reading.holds(self.cups, self.standing)

    def candidates(self) -> list[Move]:
        """The best move of each kind that is open."""
        dice, legal = self.view.dice, self.view.legal
        moves: list[Move] = [Call(call) for call in legal.calls]
        if legal.look:
            moves.append(Look())
        if legal.reroll:
            keeps = KEEPS[odds.place(dice)]
            moves.append(
                odds.reroll(dice, keeps[self.risks.by_kept[self.standing, keeps].argmin()])
            )
        if legal.claims:
            moves.append(odds.claim(max(RANKS[odds.place(dice)], self.standing + 1)))
        return moves


class Risks(NamedTuple):
    # By cup and the rank claimed.
    by_claim: Chances
    # By standing rank: of claiming as well as possible after keeping some dice,
    by_kept: Chances
    # and of taking over each cup, with a reroll still to spend.
    by_cup: Chances


@cache
def risks_at(seats: int) -> Risks:
    later = 0.8 / seats
    by_claim = _CALLED * (RANKS[:, None] < np.arange(len(HANDS))) + (1 - _CALLED) * later
    best_claim = [by_claim[:, rank:].min(axis=1) for rank in range(1, len(HANDS))]
    # Rounded, so that equal rerolls tie on every processor.
    by_kept = np.array([CUPS_AFTER @ risks for risks in best_claim]).round(9)
    by_cup = np.minimum(best_claim, [risks[KEEPS].min(axis=1) for risks in by_kept])
    return Risks(by_claim, by_kept, by_cup)
