"""Master's own trainer teaches a network nothing but how to beat it, heads-up, on one preset.

The student starts as a copy of Master's network, and Master stays as it is. Then the two play whole
games through the engine. Exits with the number of presets on which the student beats the target.
"""

import argparse
import sys
from pathlib import Path
from random import Random

import numpy as np
from numpy.random import Generator
from tqdm import trange

from games.bots import master
from games.bots.master import Master, poker, standard
from games.bots.master.endgames import MOST_DICE, Endgames
from games.bots.master.network import Array, Network
from games.engine import table as engine
from games.engine.dice import SEED_BYTES, Seed
from games.engine.presets import PRESETS
from games.engine.reputations import REVEALED
from games.engine.rules import MIN_SEATS, Rules, StandardRules
from games.engine.view import view
from games.tools import training
from games.tools.arena import Score
from games.tools.training import policy
from games.tools.training.courses import Stage
from games.tools.training.games import Games, Rivals
from games.tools.training.policy import Learner
from games.tools.training.rounds import Rounds
from games.tools.training.standard.rounds import StandardRounds
from games.tools.training.standard.sharps import engine_tables, in_parts

TARGET = 0.65
AT_ONCE = 1024
LEARNING_RATE, ENTROPY_BONUS = (4e-3, 1e-4), (0.04, 0.005)
NO_TABLES = Endgames.of(*np.zeros((4, 0), int))


class Frozen:
    """Master in many rounds at once, just as it plays at a table."""

    def __init__(self, bot: Master, rules: Rules, rng: Generator) -> None:
        self.endgames = bot.endgames
        self.rng, self.stream = rng, Random(int(rng.integers(2**63)))
        is_standard = isinstance(rules, StandardRules)
        self.rare = standard.RARE if is_standard else poker.RARE
        self.network = (bot.standard if is_standard else bot.poker).astype(np.float32)
        # No preset has a table for a larger cup. Asking about each round is slow.
        self.most_dice = MOST_DICE if rules == StandardRules() else 1

    def play(self, rounds: Rounds, which: Array) -> None:
        if isinstance(rounds, StandardRounds):
            which = np.setdiff1d(which, self._play_by_tables(rounds, which))
        if len(which):
            weights = self.network.answer(rounds.question(which)[0], self.rare)
            moves = policy.draw(weights.reshape(-1, len(which)), self.rng)
            rounds.answer(which, *np.divmod(moves, weights.shape[1]))

    def _play_by_tables(self, rounds: StandardRounds, which: Array) -> list[int]:
        """Gives the rounds in which they had a move."""
        revealed = rounds.tables.reputations[REVEALED, rounds.seat(which, 1), which]
        largest = rounds.dice[:, which].max(axis=0)
        small, moves = which[master.plays_safe(largest, revealed) & (largest <= self.most_dice)], {}
        for at, (rules, table) in zip(small.tolist(), engine_tables(rounds, small), strict=True):
            if found := self.endgames.policy(rules, view(table, table.round.turn)):
                moves[at] = in_parts(master.draw(found, self.stream))
        if moves:
            rounds.play(np.array(list(moves)), *np.array(list(moves.values())).T)
        return list(moves)


def study(bot: Master, rules: Rules, rounds: int, rng: Generator) -> Network:
    practice = training.POKER
    if isinstance(rules, StandardRules):
        practice = training.PURE if rules.pure_bids else training.STANDARD
    practice = practice._replace(at_once=AT_ONCE, rules={rules: 1}, seats={MIN_SEATS: 1})
    stage = Stage(rounds // AT_ONCE, [practice], Rivals(studied=1), LEARNING_RATE, ENTROPY_BONUS)
    frozen, games = Frozen(bot, rules, rng), Games(practice, stage.rivals, rng)
    student = Learner(policy.for_training(frozen.network), rng)
    for step in trange(stage.steps, leave=False, disable=None):
        rate, bonus = stage.at(step)
        student.review(games.play_round(frozen.play, student.play), bonus)
        student.climb(rate)
    return policy.for_play(student.network)


def duel(student: Network, bot: Master, rules: Rules, games: int, luck: Random) -> Score:
    players, score = [Master(student, student, NO_TABLES), bot], Score("student", games)
    for number in range(games):
        seed = Seed(luck.randbytes(SEED_BYTES))
        table = engine.start(rules, MIN_SEATS, range(MIN_SEATS), seed).table
        while not table.finished:
            seat = table.round.turn
            move = master.draw(players[seat != number % 2].policy(view(table, seat)), luck)
            table = engine.play(table, seat, move, seed).table
        score.wins += table.winner == number % 2
    return score


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", action="append", choices=PRESETS, help="may be repeated")
    parser.add_argument("--rounds", type=int, help="default: as many as Master had of the preset")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--data", type=Path, default=master.DATA, help="from `train_master --out`")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    bot, missed = Master.load(options.data), 0
    for preset in options.preset or PRESETS:
        rules = PRESETS[preset]
        rounds = options.rounds or training.FULL.rounds_of(rules)
        student = study(bot, rules, rounds, np.random.default_rng(options.seed))
        score = duel(student, bot, rules, options.games, Random(options.seed))
        (low, high), over = score.interval, score.win_rate > TARGET
        result = f"{score.win_rate:.1%} ({low:.1%} to {high:.1%})  target at most {TARGET:.0%}"
        print(f"{preset:16} after {rounds:,} rounds  {result}{'  MISSED' * over}", flush=True)
        missed += over
    return missed


if __name__ == "__main__":
    sys.exit(main())
