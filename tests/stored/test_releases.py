"""Databases written by each release still open, say the same, and play on."""

import datetime as dt
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from games.verify import verify
from tests.support.clients import Player, ok, play_out_together
from tests.support.programs import eventually

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/sqlite.sql"))


def still_says(old, new):
    """Equal, but for fields that have been added since."""
    if isinstance(old, dict):
        return all(key in new and still_says(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(still_says, old, new))
    return old == new


def load(deployment, release):
    if "DATABASE_URL" in deployment.env:
        deployment.sql((release / "postgres.sql").read_text("utf-8"))
        return json.loads((release / "postgres.json").read_bytes())
    with closing(sqlite3.connect(deployment.folder / "liarsdice.sqlite3")) as db:
        db.executescript((release / "sqlite.sql").read_text("utf-8"))
    return json.loads((release / "sqlite.json").read_bytes())


def test_there_is_a_release_to_test():
    assert RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_releases_data_opens_whole_and_plays_on(on_either, release, rng):
    recorded = load(on_either, release)
    on_either.set_clock(dt.datetime.fromisoformat(recorded["now"]) + dt.timedelta(hours=1))
    server = on_either.serve()
    players = [Player(server.http, credentials) for credentials in recorded["players"]]

    unpacked = (
        "SELECT 1 FROM games_event JOIN games_game g ON g.id = game_id AND status = 'finished'"
    )
    eventually(lambda: not on_either.sql(unpacked))
    for player, told in zip(players, recorded["players"], strict=True):
        assert still_says(told["player"], ok(player.get("/players/me")))
        for path, answer in told["answers"].items():
            assert still_says(answer, json.loads(player.get(path).text.replace(server.url, ""))), (
                path
            )

    host = players[0]
    running = ok(host.get("/games", status="playing"))["results"]
    assert len(running) == 9
    for game in running:
        play_out_together(players if game["mode"] == "friends" else [host], game, rng)
    for game in ok(host.get("/games", status="finished"))["results"]:
        if game["fairness"]["seed"]:
            assert verify(host.get(f"/games/{game['id']}/events").content)
    assert ok(host.get("/daily/today"))["you"]["streak"] == 2


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_file_saved_from_a_release_still_verifies(release):
    players = json.loads((release / "sqlite.json").read_bytes())["players"]
    updates = [
        answer for told in players for answer in told["answers"].values() if "game" in answer
    ]
    published = [update for update in updates if update["game"]["fairness"]["seed"]]
    assert len(published) > 3
    for update in published:
        assert verify(json.dumps(update).encode())
