import json
from itertools import permutations

from django.core.management import call_command

from games import calibration, elo
from games.bots import LEVELS


def test_the_fit_finds_the_ratings_that_made_the_results():
    true = {"easy": 1100, "normal": 1500, "sharp": 1650, "master": 1800}
    wins = {
        (level, rival): round(100_000 * elo.expectation(true[level], true[rival]))
        for level, rival in permutations(LEVELS, 2)
    }
    assert calibration.fit(wins) == true


def test_the_shipped_ratings_rise_with_the_levels():
    ratings = [elo.computers()[level] for level in LEVELS]
    assert (ratings, elo.computers()["normal"]) == (sorted(set(ratings)), 1500)


def test_the_command_rates_every_level_within_its_time(tmp_path, capsys):
    call_command("rate_computers", seconds=0, out=tmp_path / "ratings.json")
    ratings = json.loads((tmp_path / "ratings.json").read_text())
    assert "12 games in 1 rounds" in capsys.readouterr().out
    assert ratings["easy"] < ratings["normal"] == 1500
