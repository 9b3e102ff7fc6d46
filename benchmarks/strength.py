"""Each level's win rate against its target. Exits with the number of targets missed."""

import argparse
import sys
from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import mean

from msgspec.structs import asdict, replace
from tqdm import tqdm

from benchmarks.styles import STYLES
from games import arena
from games.arena import Player, Score
from games.engine.presets import CLASSIC, PRESETS
from games.engine.rules import MAX_DICE, Rules
from games.training.standard.rounds import MIXES

LADDER = {
    "normal,easy": 0.90,
    "sharp,normal": 0.80,
    "sharp,normal,normal,normal": 0.60,
}
# Master's, by the number of Sharps that it faces.
ON_CLASSIC = {1: 0.65, 3: 0.36}
ON_ANY_PRESET = {1: 0.60, 3: 0.32}
EACH_STYLE, MEAN_OF_STYLES = 0.60, 0.70
SAMPLED = 20
SEATS_AT_A_MIX = (2, 2, 2, 3, 4)

# A match, its result, and whether that meets the target.
Line = tuple[str, str, bool]


class Bench:
    def __init__(self, games: int, seed: int) -> None:
        self.games, self.seed = games, seed

    def ladder(self) -> Iterator[Line]:
        for seats, target in LADDER.items():
            score = self._play(seats)
            yield seats, f"{score}  target {target:.0%}", score.win_rate >= target

    def styles(self) -> Iterator[Line]:
        rates = []
        for style in STYLES:
            score = self._play(f"master,{style.__module__}:{style.__name__}")
            rates.append(score.win_rate)
            result = f"{score}  target {EACH_STYLE:.0%}"
            yield f"master,{style.__name__}", result, score.win_rate >= EACH_STYLE
        margin = 1.96 * sqrt(sum(rate * (1 - rate) for rate in rates) / self.games) / len(rates)
        result = f"{mean(rates):6.1%} (±{margin:.1%})  target {MEAN_OF_STYLES:.0%}"
        yield "master, mean of the styles", result, mean(rates) >= MEAN_OF_STYLES

    def presets(self) -> Iterator[Line]:
        for preset, rules in PRESETS.items():
            for seats in ("normal,easy", "sharp,normal"):
                score = self._play(seats, rules)
                yield f"{preset}: {seats}", f"{score}  target over 50%", score.interval[0] > 0.5

    def master(self) -> Iterator[Line]:
        for preset, rules in PRESETS.items():
            for rivals, target in (ON_CLASSIC if preset == CLASSIC else ON_ANY_PRESET).items():
                if rivals < rules.max_seats:
                    score = self._play("master" + ",sharp" * rivals, rules)
                    match = f"{preset}: master v {rivals} sharp"
                    yield match, f"{score}  target {target:.0%}", score.win_rate >= target

    def mixes(self) -> Iterator[Line]:
        """Master must be no weaker than Sharp, under rules and at tables drawn at random.

        Level is enough, since with one die each some rules leave nothing to gain.
        """
        luck = Random(self.seed)
        for rules in luck.sample([mix for mix in MIXES if mix not in PRESETS.values()], SAMPLED):
            rules = replace(rules, dice=luck.randint(1, MAX_DICE))
            seats = luck.choice(SEATS_AT_A_MIX)
            score, par = self._play("master" + ",sharp" * (seats - 1), rules), 1 / seats
            switches = [option for option, value in asdict(rules).items() if value is True]
            match = " ".join([f"{seats} x {rules.dice} dice", rules.ladder, rules.ones, *switches])
            low, high = score.interval
            yield match, f"{score}  par {par:.0%}{'  ahead' * (low > par)}", high >= par

    def _play(self, seats: str, rules: Rules = PRESETS[CLASSIC]) -> Score:
        players = [Player.named(name) for name in seats.split(",")]
        games = tqdm(range(self.games), seats, unit="game", leave=False, disable=None)
        return arena.play(players, rules, games, self.seed)[0]


def main() -> int:
    parts = {
        "ladder": Bench.ladder,
        "styles": Bench.styles,
        "presets": Bench.presets,
        "master": Bench.master,
        "mixes": Bench.mixes,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    missed = 0
    for part in [parts[options.only]] if options.only else parts.values():
        for match, result, met in part(Bench(options.games, options.seed)):
            print(f"{match:35} {result}{'' if met else '  MISSED'}", flush=True)
            missed += not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
