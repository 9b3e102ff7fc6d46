"""Each level's win rate against its target. Exits with the number of targets missed."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from math import sqrt
from random import Random
from statistics import mean

from msgspec.structs import replace
from tqdm import tqdm

from benchmarks.styles import STYLES
from games.engine.presets import CLASSIC, PRESETS
from games.engine.rules import Rules, changes
from games.tools import arena
from games.tools.arena import Player, Score
from games.tools.training.standard.mixes import mix

LADDER = {
    "normal,easy": 0.90,
    "sharp,normal": 0.80,
    "sharp,normal,normal,normal": 0.60,
}
LADDER_ON_ANY_PRESET = {"normal,easy": 0.85, "sharp,easy": 0.85, "sharp,normal": 0.60}
STUBBORN = "benchmarks.stubborn:"
# Master's, on any preset.
HEADS_UP = {
    "easy": 0.85,
    "normal": 0.60,
    "sharp": 0.60,
    f"{STUBBORN}always_calls": 0.85,
    f"{STUBBORN}never_calls": 0.85,
}
AGAINST_THREE = 0.32
EACH_STYLE, MEAN_OF_STYLES = 0.60, 0.65
SAMPLED = 20
SEATS_AT_A_MIX = (2, 2, 2, 3, 4)

# A match, its result, and whether that meets the target.
Line = tuple[str, str, bool]


class Bench:
    def __init__(self, games: int, seed: int, presets: Iterable[str]) -> None:
        self.games, self.seed = games, seed
        self.rules = {preset: PRESETS[preset] for preset in presets}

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
        for preset, rules in self.rules.items():
            for seats, target in LADDER_ON_ANY_PRESET.items():
                yield self._line(preset, seats, target, rules)

    def master(self) -> Iterator[Line]:
        for preset, rules in self.rules.items():
            for rival, target in HEADS_UP.items():
                yield self._line(preset, f"master,{rival}", target, rules)

    def tables(self) -> Iterator[Line]:
        for preset, rules in self.rules.items():
            for rival in ("sharp", "normal") if rules.max_seats >= 4 else ():
                yield self._line(preset, "master" + f",{rival}" * 3, AGAINST_THREE, rules)

    def mixes(self) -> Iterator[Line]:
        """Master must be no weaker than Sharp, under rules and at tables drawn at random.

        Level is enough, since with one die each some rules leave nothing to gain.
        """
        luck = Random(f"mixes:{self.seed}")
        for number in range(SAMPLED):
            rules, seats = mix(luck, pure_bids=number % 5 == 0), luck.choice(SEATS_AT_A_MIX)
            if luck.random() < 0.5:
                rules = replace(rules, exact_by="anyone")
            score, par = self._play("master" + ",sharp" * (seats - 1), rules), 1 / seats
            options = " ".join(f"{option}={value}" for option, value in changes(rules).items())
            low, high = score.interval
            result = f"{score}  par {par:.0%}{'  ahead' * (low > par)}"
            yield f"{seats} seats, {options}", result, high >= par

    def _line(self, preset: str, seats: str, target: float, rules: Rules) -> Line:
        score = self._play(seats, rules)
        match = f"{preset}: {seats.replace(STUBBORN, '')}"
        return match, f"{score}  target {target:.0%}", score.win_rate >= target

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
        "tables": Bench.tables,
        "mixes": Bench.mixes,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--preset", action="append", choices=PRESETS, help="may be repeated")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    bench, missed = Bench(options.games, options.seed, options.preset or PRESETS), 0
    for part in [parts[options.only]] if options.only else parts.values():
        for match, result, met in part(bench):
            print(f"{match:35} {result}{'' if met else '  MISSED'}", flush=True)
            missed += not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
