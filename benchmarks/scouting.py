"""What scouting gains, and how often it is flagged: `python -m benchmarks.scouting`."""

import argparse
from random import Random
from statistics import fmean, stdev

from benchmarks import scouts
from daily import luck
from games.engine.dice import SEED_BYTES, seeded
from games.engine.presets import CLASSIC, PRESETS
from games.tools.arena import Score

OTHER_TOKENS = 4
HONEST = {level: scouts.honest(level) for level in ("sharp", "master")}
STYLES = {
    **{
        style.__name__: style
        for style in (
            *(scouts.true_count, scouts.one_under, scouts.least_true),
            *(scouts.caller, scouts.bidder, scouts.corrector),
        )
    },
    "true_count, 3 moves in 4": scouts.sometimes(scouts.true_count, 0.75),
    "true_count, 1 move in 2": scouts.sometimes(scouts.true_count, 0.5),
}


class Day:
    def __init__(self, rules, deal, name):
        self._rules, self._deal, self._name = rules, deal, name

    def attempt(self, style, token):
        """One token gets the same dice and the same luck, whatever its style."""
        seed, own = (Random(f"{self._name} {who}").randbytes(SEED_BYTES) for who in ("day", token))
        dice = seeded(seed, own if self._deal == "own_cup" else None)
        return scouts.play(style, self._rules, dice, Random(own))

    def scouted(self):
        memory = scouts.Memory()
        for token in range(OTHER_TOKENS):
            memory.note(self.attempt(memory.careful, token))
        return memory


def gains(rules, deal, days):
    """By scout, each day's points over those of the same attempt unscouted."""
    gained = {"careful": [], "trusting": []}
    for number in range(days):
        day = Day(rules, deal, f"gain {number}")
        memory, unscouted = day.scouted(), day.attempt(scouts.sharp, "ranked").points
        for name, points in gained.items():
            points.append(day.attempt(getattr(memory, name), "ranked").points - unscouted)
    return gained


def flagged(rules, name, games, style_for):
    days = (Day(rules, "shared", f"{name} {number}") for number in range(games))
    played = [day.attempt(style_for(day), "ranked") for day in days]
    count = sum(luck.evidence(game.choices) >= luck.SUSPICIOUS for game in played)
    low, high = Score(name, games=games, wins=count).interval
    points = fmean(game.points for game in played)
    share = f"{count / games:.1%} ({low:.1%} to {high:.1%}) of {games:,}"
    print(f"{name:<26}{points:5.1f} points, flagged in {share}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["gain", "flag"])
    parser.add_argument("--games", type=int, default=2000, help="a fifth as many for each cheat")
    parser.add_argument("--preset", default=CLASSIC, choices=[CLASSIC, "no-wilds", "dudo"])
    options = parser.parse_args()
    rules, many, few = PRESETS[options.preset], options.games, options.games // 5

    if options.only != "flag":
        for deal, days in (("own_cup", many), ("shared", few)):
            for name, gained in gains(rules, deal, days).items():
                gain = f"{fmean(gained):+.2f} ±{1.96 * stdev(gained) / days**0.5:.2f}"
                print(f"{deal}: the {name} scout gains {gain} over {days:,} days", flush=True)
    if options.only != "gain":
        for name, style in HONEST.items():
            flagged(rules, name, many, lambda _, style=style: style)
        for name, style in STYLES.items():
            flagged(rules, name, few, lambda _, style=style: style)
        flagged(rules, "from memory", few, lambda day: day.scouted().careful)


if __name__ == "__main__":
    main()
