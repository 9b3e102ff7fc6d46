"""The rates are benchmarks/scouting.py's to show. These are a few of its games."""

from random import Random

import pytest

from benchmarks import scouts
from benchmarks.scouting import HONEST, STYLES, Day, gains
from daily import luck
from games.engine import table as engine
from games.engine.dice import Seed
from games.engine.moves import Look
from games.engine.presets import CLASSIC, PRESETS
from games.engine.rules import OneSetRules


def flags(style, preset=CLASSIC, games=5):
    days = (Day(PRESETS[preset], "shared", number) for number in range(games))
    played = (day.attempt(style, "ranked") for day in days)
    return sum(luck.evidence(game.choices) >= luck.SUSPICIOUS for game in played)


@pytest.mark.parametrize("style", list(STYLES)[:-1])
def test_a_scout_is_flagged_whether_its_bids_or_its_calls_give_it_away(style):
    assert flags(STYLES[style]) >= 4


@pytest.mark.parametrize("preset", ["dudo", "show-and-reroll", "calza", "zhai", "difference"])
def test_so_is_one_under_other_rules(preset):
    assert flags(scouts.true_count, preset) >= 4


@pytest.mark.parametrize("preset", PRESETS)
def test_sharp_is_not_under_any(preset):
    assert flags(HONEST["sharp"], preset) == 0


def test_in_poker_the_calls_tell():
    def knowing(table, stream):
        if scouts.can_call_a_lie(table):
            return scouts.LIAR
        return Look() if engine.legal(table, table.round.turn).look else scouts.sharp(table, stream)

    def evidence(style):
        rules = OneSetRules(counters=6)
        return luck.evidence(scouts.play(style, rules, Seed(b"poker"), Random(0)).choices)

    assert evidence(scouts.sharp) < luck.SUSPICIOUS < evidence(knowing)


def test_a_game_with_no_moves_is_no_evidence():
    assert luck.evidence([]) == 1


def test_what_a_scout_remembers_wins_a_shared_day_and_no_own_cup_day():
    shared, own_cup = (
        gains(PRESETS[CLASSIC], deal, 6)["trusting"] for deal in ("shared", "own_cup")
    )
    assert sum(own_cup) <= 0 < 60 < sum(shared)
