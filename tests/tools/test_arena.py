import json
import re
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from games.engine.presets import PRESETS
from games.tools.arena import Score

OUTSIDE_BOTS = """
import random

games = []
limit = 3

def timid(game):
    print("thinking")
    games.append(game)
    legal = game["legal"]
    if legal["calls"]:
        return {"move": "call", "type": "liar"}
    if legal["claims"]:
        return {"move": "claim", **legal["claims"][0]}
    count = legal["bids"][-1]["min_count"] + random.randint(0, 1)
    return {"move": "bid", "count": count, "face": 6}

def purist(game):
    games.append(game)
    for row in game["legal"]["pure_bids"][:1]:
        return {"move": "bid", "count": row["min_count"], "face": row["face"], "pure": True}
    return {"move": "call", "type": "liar"}

def greedy(game):
    return {"move": "bid", "count": 36, "face": 6}

def garbled(game):
    return {"move": "bid", "count": "four", "face": 6}

def silent(game):
    pass

def broken(game):
    return 1 / 0

def quitter(game):
    raise SystemExit(0)
"""


@pytest.fixture(autouse=True)
def folder_with_bots(tmp_path, monkeypatch):
    (tmp_path / "outside.py").write_text(OUTSIDE_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("outside", None)


@pytest.fixture
def arena(capsys):
    def run(seats, *flags, games=6, seed=1):
        call_command("arena", f"--seats={seats}", f"--games={games}", f"--seed={seed}", *flags)
        return capsys.readouterr()

    return run


def wins(printed):
    return [player["wins"] for player in json.loads(printed.out)["players"]]


def test_json_is_all_that_is_printed_even_when_a_bot_prints(arena):
    result = json.loads(arena("sharp,outside:timid,sharp", "--json").out)
    assert list(result) == ["games", "players"]
    assert [list(player) for player in result["players"]] == [["name", "wins", "ms_per_move"]] * 3
    assert [player["name"] for player in result["players"]] == ["sharp", "outside:timid", "sharp"]
    assert sum(player["wins"] for player in result["players"]) == result["games"] == 6


def test_the_report_has_intervals_and_times_and_the_progress_goes_to_stderr(arena):
    printed = arena("normal,easy", games=10)
    assert re.search(r"normal +10 +100.0% \(72.2% to 100.0%\) +[\d.]+ ms a move", printed.out)
    assert "10/10" in printed.err


def test_the_same_seed_gives_the_same_result_and_other_seeds_do_not(arena):
    results = [wins(arena("easy,easy,easy", "--json", games=30, seed=seed)) for seed in (1, 1, 2)]
    assert results[0] == results[1] != results[2]


def test_an_outside_bot_that_draws_on_random_repeats_itself_too(arena):
    arena("outside:timid,easy")
    games = sys.modules["outside"].games
    first = games.copy()
    arena("outside:timid,easy")
    assert games == first * 2


@pytest.mark.parametrize("preset", PRESETS)
def test_an_outside_bot_can_play_every_preset(arena, preset):
    assert sum(wins(arena("outside:timid,master", "--json", f"--preset={preset}"))) == 6
    assert {game["preset"] for game in sys.modules["outside"].games} == {preset}


def test_outside_bots_make_and_hear_pure_bids(arena):
    arena("outside:purist,outside:purist", "--preset=zhai", games=1)
    second = sys.modules["outside"].games[1]["round"]
    assert (second["bids"][0]["pure"], second["ones_wild"]) == (True, False)


def test_an_outside_bot_gets_its_own_view_as_plain_json_from_each_seat_in_turn(arena):
    arena("outside:timid,easy,easy", '--rules={"dice": 2}', games=3)
    games = sys.modules["outside"].games
    assert json.loads(json.dumps(games)) == games
    assert list({game["id"]: game["you"]["seat"] for game in games}.values()) == [0, 1, 2]
    for game in games:
        you = game["you"]
        assert game["turn"]["seat"] == you["seat"]
        assert len(you["dice"]) == game["seats"][you["seat"]]["lives"] <= game["rules"]["dice"] == 2
        assert game["fairness"]["seed"] is None


@pytest.mark.parametrize(
    ("seats", "flag", "complaint"),
    [
        ("sharp", "--json", "2 to 6 seats, not 1"),
        ("easy," * 6 + "easy", "--json", "2 to 6 seats, not 7"),
        ("easy,easy,easy", "--preset=poker-duel", "exactly 2 seats"),
        ("sharp,shark", "--json", "'shark' is not easy, normal, sharp, master or module:function"),
        ("easy,easy", "--preset=chess", "invalid choice"),
        ("easy,easy", "--games=0", "at least 1"),
        ("easy,easy", "--rules={", "not JSON"),
        ("easy,easy", "--rules=[]", "must be a JSON object"),
        ("easy,easy", '--rules={"dice": 7}', "dice"),
        ("easy,easy", '--rules={"ones": "dudo", "ladder": "loose"}', "circle for ever"),
        ("easy,nowhere:bot", "--json", "No module named 'nowhere'"),
        ("easy,outside:nobody", "--json", "no attribute 'nobody'"),
        ("easy,outside:limit", "--json", "not a function"),
        ("easy,outside:greedy", "--json", "game 1 of seed 1, outside:greedy .* Only ten dice"),
        ("easy,outside:garbled", "--json", r"malformed.*\$.count"),
        ("easy,outside:silent", "--json", "returned None"),
        ("easy,outside:broken", "--json", r"(?s)crashed.*outside\.py.*ZeroDivisionError"),
        ("easy,outside:quitter", "--json", "crashed"),
    ],
)
def test_a_run_that_cannot_go_on_says_why(arena, seats, flag, complaint):
    with pytest.raises(CommandError, match=complaint):
        arena(seats, flag)


def test_wilsons_interval_for_81_wins_in_263():
    assert Score("any", games=263, wins=81).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_the_ten_line_bot_in_the_docs_beats_easy_from_the_command_line(pytestconfig, tmp_path):
    page = (pytestconfig.rootpath / "docs/bots.md").read_text()
    [bot] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    [command] = re.findall(r"^liarsdice (arena .*my_bot:.*)$", page, re.MULTILINE)
    (tmp_path / "my_bot.py").write_text(bot)
    manage = [sys.executable, pytestconfig.rootpath / "manage.py"]
    printed = subprocess.check_output([*manage, *command.split(), "--json"])
    mine, easy = json.loads(printed)["players"]
    assert len(bot.splitlines()) <= 10
    assert mine["wins"] > 2 * easy["wins"]
