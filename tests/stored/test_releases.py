"""Databases written by each release still open, say the same, and play on."""

import datetime as dt
import json
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from games.tools.verify import verify
from tests.support.apps import AppServer, Receiver
from tests.support.clients import Player, ok, play_out_together
from tests.support.programs import eventually
from tests.support.recount import play_of

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/sqlite.sql"))


def still_says(old, new):
    """Equal, but for fields that have been added since, and a clock that has run on."""
    if isinstance(old, dict):
        kept = old.keys() - {"seconds_left"}
        return old.keys() <= new.keys() and all(still_says(old[key], new[key]) for key in kept)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(still_says, old, new))
    return old == new


def is_published(game):
    fairness = game["fairness"]
    return (fairness.get("attempt") or fairness)["seed"]


def load(deployment, release):
    if "DATABASE_URL" in deployment.env:
        deployment.sql((release / "postgres.sql").read_text("utf-8"))
        return json.loads((release / "postgres.json").read_bytes())
    with closing(sqlite3.connect(deployment.sqlite_file)) as db:
        db.executescript((release / "sqlite.sql").read_text("utf-8"))
    return json.loads((release / "sqlite.json").read_bytes())


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


def check_the_app(server, host, app, receiver, tables):
    """Its key, its token and its tie work, and it is sent the notices that it had refused."""
    assert AppServer(server.http, app["key"]).sign_in(app["external_id"], 200).id == host.id
    assert ok(AppServer(server.http, app["token"]).get("/players/me"))["id"] == host.id
    if feed := app.get("feed"):
        results = partial(AppServer(server.http, app["key"]).get, "/app/results")
        assert still_says(feed["results"], ok(results())["results"])
        assert ok(results(cursor=feed["cursor"]))["results"] == []
    receiver.secret = app["webhook_secret"]
    eventually(lambda: {n["data"]["game_id"] for n in receiver.heard("game.started")} == tables)


def check_the_finished_games(player):
    """They gain the time of their finish, and are added to their player's `play`."""
    games = list(player.games(status="finished"))
    for game in games:
        events = player.events(game)["events"]
        assert [game["finished_at"]] == [e["at"] for e in events if e["type"] == "game_finished"]
    play = play_of(player, games)
    assert play["bluffs"]
    eventually(lambda: ok(player.get("/players/me/stats"))["play"] == play)


def check_the_rival(player, report):
    """Their match counts once the block is lifted."""
    player.delete(f"/blocks/{report['player_id']}").raise_for_status()
    rivals = {each["player_id"]: each for each in ok(player.get("/players/me/rivals"))["results"]}
    rival, match = rivals[report["player_id"]], player.game({"id": report["game_id"]})
    assert (rival["games"], rival["last_played_at"]) == (1, match["finished_at"])


def check_what_waits(server, host, guest, waiting):
    inbox = guest.inbox()
    assert [each["game_id"] for each in inbox["invitations"]] == [waiting["challenge"]]
    assert [each["game_id"] for each in inbox["results"]] == [waiting["result"]]
    assert waiting["result"] not in [each["game_id"] for each in host.inbox()["results"]]
    assert ok(server.visitor.get(f"/replays/{waiting['replay']}"))["events"]


def test_there_is_a_release_to_test():
    assert RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
@pytest.mark.unmigrated
def test_a_releases_data_opens_whole_and_plays_on(on_either, release, receiver, rng, time_machine):
    recorded = load(on_either, release)
    if "app" in recorded:
        on_either.sql("UPDATE games_app SET webhook_url = %s", receiver.url)
    now = dt.datetime.fromisoformat(recorded["now"]) + dt.timedelta(hours=1)
    on_either.set_clock(now)
    # A signature from another time is refused.
    time_machine.move_to(now)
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
    check_the_finished_games(host)
    running = ok(host.get("/games", status="playing"))["results"]
    games = [each["game"] for each in recorded["players"][0]["answers"].values() if "game" in each]
    assert len(running) == sum(game["status"] == "playing" for game in games) >= 9
    tables = {game["id"] for game in running if game["mode"] == "friends"}
    if waiting := recorded.get("waiting"):
        check_what_waits(server, *players, waiting)
        tables.add(waiting["result"])
    if app := recorded.get("app"):
        check_the_app(server, host, app, receiver, tables)
    if code := recorded.get("recovery_code"):
        assert ok(server.visitor.post("/tokens", {"code": code}), 201)["player"]["id"] == host.id
    if report := recorded.get("report"):
        # A repeat of an open report counts once, so it must meet the stored one.
        host.post("/reports", report).raise_for_status()
        earlier = "SELECT reason, created_at < %s FROM games_report"
        assert on_either.sql(earlier, recorded["now"][:10]) == [(report["reason"], True)]
        check_the_rival(host, report)

    for game in running:
        play_out_together(players if game["mode"] == "friends" else [host], game, rng)
    for game in ok(host.get("/games", status="finished"))["results"]:
        if is_published(game):
            assert verify(host.get(f"/games/{game['id']}/events").content)
    assert ok(host.get("/daily/today"))["you"]["streak"] == 2


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_file_saved_from_a_release_still_verifies(release):
    players = json.loads((release / "sqlite.json").read_bytes())["players"]
    updates = [
        answer for told in players for answer in told["answers"].values() if "game" in answer
    ]
    published = [update for update in updates if is_published(update["game"])]
    assert len(published) > 3
    for update in published:
        assert verify(json.dumps(update).encode())
