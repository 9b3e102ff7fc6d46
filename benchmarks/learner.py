"""A simple player studies Master over many classic duels, and then plays what did best.

It has seven plain moves, and keeps the mean result of each in every kind of position. It shares
no code with Master's training. Exits with 1 if it wins more than the target.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Hashable
from random import Random

from tqdm import trange

from games import bots
from games.bots.standard.odds import Odds
from games.engine import table as engine
from games.engine.dice import SEED_BYTES, Seed
from games.engine.moves import Bid, Call, Move
from games.engine.rules import StandardRules
from games.engine.view import View, view
from games.tools.arena import Score

TARGET = 0.48
# The share of its moves that are made at random while it studies, at first and at last.
EXPLORES = 0.4, 0.05
# A narrow kind of position leans on the wider one as if that were this many results of its own.
LEANS = 25


def plain_moves(seen: View, odds: Odds) -> dict[str, Move]:
    moves: dict[str, Move] = {"call": Call("liar")} if seen.bids else {}
    if not (least := {row.face: row.min_count for row in seen.legal.bids}):
        return moves

    def bid(face: int, count: float = 0) -> Bid:
        return Bid(min(max(least[face], int(count)), seen.dice_in_play), face)

    best = max(least, key=lambda face: (odds.seen[face], -least[face]))
    worst = min(least, key=lambda face: (odds.seen[face], least[face]))
    moves |= {
        "safest": bid(max(least, key=lambda face: (odds.holds(least[face], face), face))),
        "least": bid(min(least, key=least.__getitem__)),
        "jump": bid(best, max(odds.mean(best), least[best] + 1)),
        "bluff": bid(worst),
        "bold bluff": bid(worst, max(seen.dice_in_play / 3, least[worst] + 1)),
    }
    if seen.bids and seen.bids[-1].face in least:
        moves["follow"] = bid(seen.bids[-1].face)
    return moves


def kinds_of_position(seen: View, odds: Odds) -> list[Hashable]:
    """Widest first."""
    bids, own = seen.bids, len(seen.dice)
    holds = int(6 * odds.holds(bids[-1].count, bids[-1].face)) if bids else None
    can_raise = int(4 * odds.best_raise(seen.legal))
    follows = len(bids) > 1 and bids[-1].face == bids[-2].face
    wide = holds, can_raise
    middle = wide, min(len(bids), 3), follows
    return [wide, middle, (middle, own, seen.dice_in_play - own)]


class Learner:
    def __init__(self, luck: Random) -> None:
        self.luck = luck
        # By kind of position and move: the sum of the results, and their number.
        self._results: dict[Hashable, list[float]] = defaultdict(lambda: [0.0, 0.0])

    def play(self, me: int, explores: float) -> bool:
        """Whether it wins a game in seat `me`. It learns from it if it `explores` at all."""
        seed = Seed(self.luck.randbytes(SEED_BYTES))
        table = engine.start(StandardRules(), 2, range(2), seed).table
        tried: list[Hashable] = []
        while not table.finished:
            seen = view(table, table.round.turn)
            if seen.seat == me:
                move = self._choose(seen, explores, tried)
            else:
                move = bots.choose("master", seen, seed.stream(table.round.decision))
            table = engine.play(table, seen.seat, move, seed).table
            if isinstance(move, Call):
                for key in tried if explores else ():
                    self._results[key][0] += 1 if table.lives[me] == seen.lives[me] else -1
                    self._results[key][1] += 1
                tried.clear()
        return table.winner == me

    def _choose(self, seen: View, explores: float, tried: list[Hashable]) -> Move:
        odds = Odds(seen)
        moves, kinds = plain_moves(seen, odds), kinds_of_position(seen, odds)
        name = max(moves, key=lambda name: self._worth(kinds, name))
        if self.luck.random() < explores:
            # What follows says nothing of the moves before.
            tried.clear()
            name = self.luck.choice(list(moves))
        tried += [(kind, name) for kind in kinds]
        return moves[name]

    def _worth(self, kinds: list[Hashable], name: str) -> float:
        worth = 0.0
        for kind in kinds:
            total, times = self._results[kind, name]
            worth = (total + LEANS * worth) / (times + LEANS)
        return worth


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--study", type=int, default=5000, help="games")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    learner, (first, last) = Learner(Random(options.seed)), EXPLORES
    for number in trange(options.study, leave=False, disable=None):
        learner.play(number % 2, first + (last - first) * number / options.study)
    wins = sum(learner.play(number % 2, explores=0) for number in range(options.games))
    score = Score("learner", options.games, wins)
    (low, high), missed = score.interval, score.win_rate > TARGET
    result = f"{score.win_rate:.1%} ({low:.1%} to {high:.1%})  target at most {TARGET:.0%}"
    print(f"The learner wins {result}{'  MISSED' * missed}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
