"""Fitting the computers' ratings to games in the arena."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from math import log10

from games import arena, elo
from games.bots import LEVELS, Level
from games.engine.presets import CLASSIC, PRESETS

ANCHOR: Level = "normal"
# Half a win for each side of each pair, so that a level which never won still has a rating.
_PRIOR = 0.5
_ITERATIONS = 2000

Wins = Counter[tuple[Level, Level]]


def play_round(number: int, seed: int) -> Wins:
    """Each two levels share a classic table of four, as two seats each, once in each seat order."""
    wins: Wins = Counter()
    for pair in combinations(LEVELS, 2):
        players = [arena.Player.named(level) for level in pair * 2]
        games = [2 * number, 2 * number + 1]
        scores = arena.play(players, PRESETS[CLASSIC], games, seed)
        wins[pair] += scores[0].wins + scores[2].wins
        wins[pair[1], pair[0]] += scores[1].wins + scores[3].wins
    return wins


def fit(wins: Mapping[tuple[Level, Level], int]) -> dict[Level, int]:
    """The ratings under which these wins, by winner and loser, are likeliest (Bradley-Terry)."""
    strength = dict.fromkeys(LEVELS, 1.0)

    def won(level: Level, rival: Level) -> float:
        return wins.get((level, rival), 0) + _PRIOR

    for _ in range(_ITERATIONS):
        for level in LEVELS:
            rivals = [rival for rival in LEVELS if rival != level]
            strength[level] = sum(won(level, rival) for rival in rivals) / sum(
                (won(level, rival) + won(rival, level)) / (strength[level] + strength[rival])
                for rival in rivals
            )
    return {
        level: round(elo.START + elo.SCALE * log10(strength[level] / strength[ANCHOR]))
        for level in LEVELS
    }
