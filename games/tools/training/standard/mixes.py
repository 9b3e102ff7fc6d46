"""The rules that the standard game is practised under."""

from random import Random
from typing import get_args

from games.bots import luck
from games.engine.presets import PRESETS
from games.engine.rules import MAX_DICE, Ladder, Ones, Rules, StandardRules, conflicts

# The share of the games that each preset gets. The rest is spread over mixes of every option.
PRACTICE = {
    "classic": 0.3,
    "no-wilds": 0.05,
    "strict": 0.07,
    "loose": 0.07,
    "dudo": 0.08,
    "show-and-reroll": 0.06,
    "calza": 0.05,
    "spot-on": 0.1,
    "difference": 0.07,
}
MIXES = 1000


def mix(stream: Random, *, pure_bids: bool) -> StandardRules:
    """Any rules that can be played."""
    while True:
        rules = StandardRules(
            dice=luck.pick([*range(1, MAX_DICE + 1), 5], stream),
            ladder=luck.pick(get_args(Ladder), stream),
            ones=luck.pick(get_args(Ones), stream),
            exact_call=stream.random() < 0.5,
            one_die_round=stream.random() < 0.4,
            show_and_reroll=stream.random() < 0.4,
            life_counters=luck.pick((0, 0, 0, 0, 1, 2, 3, 5), stream),
            loss=luck.pick(("one", "one", "difference"), stream),
            pure_bids=pure_bids,
            bonus_hands=stream.random() < 0.5,
            exact_when=luck.pick(("over_half", "half", "three_seats", "always"), stream),
            exact_reward=luck.pick(("regain", "others_lose"), stream),
            palifico=stream.random() < 0.5,
        )
        if not any(conflicts(rules)):
            return rules


def shares(presets: dict[str, float], *, pure_bids: bool) -> dict[Rules, float]:
    stream, rest = Random(0), (1 - sum(presets.values())) / MIXES
    found = {PRESETS[preset]: share for preset, share in presets.items()}
    for _ in range(MIXES):
        rules = mix(stream, pure_bids=pure_bids)
        found[rules] = found.get(rules, 0) + rest
    return found
