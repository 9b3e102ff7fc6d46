import json
from itertools import permutations

import pytest
from django.core.management import call_command

from games.bots import LEVELS
from games.engine.presets import PRESETS
from games.engine.rules import OneSetRules, StandardRules
from games.ratings import calibration, computers, elo


def test_the_fit_finds_the_ratings_that_made_the_results():
    true = {"easy": 1100, "normal": 1500, "sharp": 1650, "master": 1800}
    outcomes = [
        calibration.Outcome(level, rival, elo.expectation(true[level], true[rival]))
        for level, rival in permutations(LEVELS, 2)
    ]
    assert calibration.fit(outcomes * 20_000) == true


@pytest.mark.parametrize("slug", PRESETS)
def test_every_preset_has_its_own_fit_of_each_level(slug):
    rated = computers.ratings(PRESETS[slug])
    assert (rated, list(rated)) == (computers.fitted()[slug], list(LEVELS))
    assert rated["easy"] < rated["normal"] == 1500


@pytest.mark.parametrize(
    ("rules", "like"),
    [
        (StandardRules(ones="plain", dice=6), "no-wilds"),
        (StandardRules(ones="dudo", exact_call=True), "dudo"),
        (OneSetRules(counters=5), "one-set"),
    ],
)
def test_other_rules_borrow_from_the_most_similar_preset(rules, like):
    assert computers.ratings(rules) == computers.fitted()[like]


def test_fewer_lives_leave_less_between_the_levels():
    short, classic = computers.ratings(StandardRules(dice=1)), computers.fitted()["classic"]
    assert classic["easy"] < short["easy"] < 1500 < short["master"] < classic["master"]


def test_the_command_fits_a_preset_within_its_time_and_keeps_the_rest(tmp_path, capsys):
    call_command("rate_computers", "--preset=Poker-Duel", seconds=0, out=tmp_path / "ratings.json")
    ratings = json.loads((tmp_path / "ratings.json").read_text())
    assert "poker-duel, 24 games" in capsys.readouterr().out
    assert ratings["poker-duel"] != computers.fitted()["poker-duel"]
    assert ratings == computers.fitted() | {"poker-duel": ratings["poker-duel"]}
