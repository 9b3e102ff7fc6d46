"""Sharp reads the claims, then looks one turn ahead for the move least likely to cost a counter."""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from games.bots import luck
from games.bots.poker import odds, reading
from games.bots.poker.odds import AT_LEAST, CUPS_AFTER, FRESH, KEEPS, RANKS, Chances
from games.engine.hands import HANDS
from games.engine.moves import Call, Look, Move
from games.engine.view import View

TEMPERATURE = 0.03
BLUFFS = 0.15
# A bluff overstates the hand by up to this many ranks, so that it looks like a real one.
REACH = 4
PRICE_OF_A_BLUFF = 0.45

# The chance that the next seat calls each claim: the rarer the hand, the likelier.
_CALLED = 0.05 + 0.7 * (1 - AT_LEAST[FRESH, : len(HANDS)]) ** 2
_CALLED[-1] = 1


def choose(view: View, stream: Random) -> Move:
    outlook = Outlook(view)
    risks, moves = zip(*outlook.moves(stream), strict=True)
    move: Move = moves[luck.softmin(risks, TEMPERATURE, stream)]
    return move


class Outlook:
    """The risk of each move: the chance that this seat is the one to lose a counter."""

    def __init__(self, view: View, *, reads_claims: bool = True) -> None:
        self.view, self.standing = view, odds.standing(view)
        self.seats = len(view.lives) - view.lives.count(0)
        if view.legal.calls:
            self.cup = reading.cup(view, reads_claims=reads_claims)

    def call(self) -> float:
        return reading.holds(self.cup, self.standing)

    def look(self) -> float:
        return float(self.cup @ _risks(self.seats).by_cup[self.standing])

    def reroll(self, kept: int) -> float:
        return float(_risks(self.seats).by_kept[self.standing, kept])

    def claim(self, rank: int) -> float:
        return float(_risks(self.seats).by_claim[odds.place(self.view.dice), rank])

    def moves(self, stream: Random) -> list[tuple[float, Move]]:
        """The best move of each kind, after its risk."""
        view, legal = self.view, self.view.legal
        moves: list[tuple[float, Move]] = []
        if legal.calls:
            moves.append((self.call(), Call("liar")))
        if legal.look:
            moves.append((self.look(), Look()))
        if legal.reroll:
            keeps = KEEPS[odds.place(view.dice)]
            kept = keeps[_risks(self.seats).by_kept[self.standing, keeps].argmin()]
            moves.append((self.reroll(kept), odds.reroll(view.dice, kept)))
        if legal.claims:
            held = int(RANKS[odds.place(view.dice)])
            rank = max(held, self.standing + 1)
            bluff = min(max(held, self.standing) + 1 + int(stream.random() * REACH), len(HANDS) - 1)
            cheap = self.claim(bluff) - self.claim(rank) < PRICE_OF_A_BLUFF
            bluffs = cheap and (held < rank or stream.random() < BLUFFS)
            moves.append((self.claim(rank), odds.claim(bluff if bluffs else rank)))
        return moves


class _Risks(NamedTuple):
    # By cup and the rank claimed.
    by_claim: Chances
    # By standing rank: of claiming as well as possible after keeping some dice,
    by_kept: Chances
    # and of taking over each cup, with a reroll still to spend.
    by_cup: Chances


@cache
def _risks(seats: int) -> _Risks:
    later = 0.8 / seats
    by_claim = _CALLED * (RANKS[:, None] < np.arange(len(HANDS))) + (1 - _CALLED) * later
    best_claim = [by_claim[:, rank:].min(axis=1) for rank in range(1, len(HANDS))]
    by_kept = np.array([CUPS_AFTER @ risks for risks in best_claim])
    by_cup = np.minimum(best_claim, [risks[KEEPS].min(axis=1) for risks in by_kept])
    return _Risks(by_claim, by_kept, by_cup)
