"""Each level's win rate against its target. Exits with the number of targets missed."""

import argparse
import sys
from collections.abc import Iterator
from statistics import mean

from tqdm import tqdm

from benchmarks.styles import STYLES
from games import arena
from games.arena import Player, Score
from games.engine.presets import CLASSIC, PRESETS

LADDER = {
    "normal,easy": 0.90,
    "sharp,normal": 0.80,
    "sharp,normal,normal,normal": 0.60,
    "master,sharp": 0.60,
    "master,sharp,sharp,sharp": 0.33,
}
EACH_STYLE, MEAN_OF_STYLES = 0.60, 0.67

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
        result = f"{mean(rates):6.1%}  target {MEAN_OF_STYLES:.0%}"
        yield "master, mean of the styles", result, mean(rates) >= MEAN_OF_STYLES

    def presets(self) -> Iterator[Line]:
        for preset in PRESETS:
            for seats in ("normal,easy", "sharp,normal"):
                score = self._play(seats, preset)
                yield f"{preset}: {seats}", f"{score}  target over 50%", score.interval[0] > 0.5

    def other_rules(self) -> Iterator[Line]:
        """Master must be no weaker than Sharp. In the other presets it plays just as Sharp does."""
        for preset in ("strict", "dudo", "show-and-reroll"):
            for rivals in (1, 3):
                score, par = self._play("master" + ",sharp" * rivals, preset), 1 / (rivals + 1)
                match = f"{preset}: master v {rivals} sharp"
                yield match, f"{score}  par {par:.0%}", score.interval[1] >= par

    def _play(self, seats: str, preset: str = CLASSIC) -> Score:
        players = [Player.named(name) for name in seats.split(",")]
        games = tqdm(range(self.games), seats, unit="game", leave=False, disable=None)
        return arena.play(players, PRESETS[preset], games, self.seed, preset)[0]


def main() -> int:
    parts = {
        "ladder": Bench.ladder,
        "styles": Bench.styles,
        "presets": Bench.presets,
        "other-rules": Bench.other_rules,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    missed = 0
    for part in [parts[options.only]] if options.only else parts.values():
        for match, result, met in part(Bench(options.games, options.seed)):
            print(f"{match:36}{result}{'' if met else '  MISSED'}", flush=True)
            missed += not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
