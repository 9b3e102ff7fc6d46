"""How often someone who follows every hint wins. Exits with the number of targets missed."""

import argparse
import hashlib
import sys
import time

from tqdm import tqdm

from games import bots
from games.bots import coach
from games.engine import table as engine
from games.engine.dice import Seed
from games.engine.presets import CLASSIC, PRESETS
from games.engine.rules import Rules
from games.engine.view import view
from games.tools.arena import Score

# The preset, the one rival, and the share of games to win.
MATCHES: list[tuple[str, bots.Level, float]] = [
    (CLASSIC, "sharp", 0.55),
    *((preset, "normal", 0.60) for preset in PRESETS),
]


def play(rules: Rules, rival: bots.Level, learner: int, seed: Seed, score: Score) -> None:
    table = engine.start(rules, 2, range(2), seed).table
    while not table.finished:
        seen = view(table, table.round.turn)
        if seen.seat == learner:
            started = time.process_time()
            move = coach.hint(seen).advice
            score.cpu_seconds += time.process_time() - started
            score.moves += 1
        else:
            move = bots.choose(rival, seen, seed.stream(table.round.decision))
        table = engine.play(table, seen.seat, move, seed).table
    score.games += 1
    score.wins += table.winner == learner


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PRESETS, nargs="+", default=PRESETS)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    missed = 0
    for preset, rival, target in MATCHES:
        if preset not in options.only:
            continue
        score = Score(f"{preset}: hints v {rival}")
        for number in tqdm(range(options.games), score.name, leave=False, disable=None):
            secret = hashlib.sha256(f"hints:{options.seed}:{number}".encode()).digest()
            play(PRESETS[preset], rival, number % 2, Seed(secret), score)
        met = score.win_rate >= target
        print(f"{score.name:35} {score}  target {target:.0%}{'  MISSED' * (not met)}", flush=True)
        missed += not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
