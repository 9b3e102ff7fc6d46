"""Finishes, the feed's readers and the jobs that count games, all at once with real commits."""

import datetime as dt
import json
import re
import subprocess
import sys
from functools import partial

import psycopg
import pytest

from tests.support.apps import AppServer
from tests.support.clients import at_once, in_background, ok, play_out_together
from tests.support.deployment import ROOT
from tests.support.programs import eventually
from tests.support.recount import play_of

MANUAL = (ROOT / "docs/apps.md").read_text("utf-8")
WAITING = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = %s"


def new_app(deployment, name):
    return json.loads(deployment.run("create_app", name).stdout)["key"]


class Reader:
    def __init__(self, server, key, cursor=None):
        self.app, self.cursor, self.games = AppServer(server.http, key), cursor, []

    def read(self, **query):
        page = ok(self.app.get("/app/results", **query, **self.cursor or {}))
        self.games += [result["game_id"] for result in page["results"]]
        self.cursor = {"cursor": page["cursor"]}
        return self.games


@pytest.fixture
def key(pair, request):
    return new_app(pair, request.node.name)


def test_a_finish_that_commits_late_comes_after_those_that_overtook_it(pair, key):
    reader = Reader(pair.servers[0], key)
    slow, quick = reader.app.sign_in("slow"), reader.app.sign_in("quick")
    slow_game = slow.create()
    # It holds that game's finish between its entry and its commit.
    pair.sql(f"""
        CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_advisory_xact_lock(25); RETURN NULL; END';
        CREATE TRIGGER hold AFTER INSERT ON games_feedentry FOR EACH ROW
            WHEN (NEW.game_id = '{slow_game["id"]}') EXECUTE FUNCTION hold()""")
    with psycopg.connect(pair.env["DATABASE_URL"]) as holder:
        holder.execute("SELECT pg_advisory_xact_lock(25)")
        resigning = in_background(slow.resign, slow_game)
        eventually(lambda: pair.sql(WAITING, "advisory"))
        quick_game = quick.resign(quick.create())
        assert reader.read() == [quick_game["id"]]
    resigning.result()
    assert reader.read() == [quick_game["id"], slow_game["id"]]


def test_racing_readers_each_get_every_result_once_and_in_one_order(pair, key):
    readers = [Reader(server, key) for server in pair.servers * 2]
    players = [reader.app.sign_in(f"user {n}") for n, reader in enumerate(readers)]

    def finish_ten(player):
        return [player.resign(player.create())["id"] for _ in range(10)]

    def follow(reader):
        eventually(lambda: len(reader.read(limit=3)) >= 40, progress=lambda: len(reader.games))

    actions = [*(partial(finish_ten, p) for p in players), *(partial(follow, r) for r in readers)]
    finished = [game for games in at_once(*actions)[:4] for game in games]
    assert sorted(readers[0].read()) == sorted(finished)
    assert all(reader.read() == readers[0].games for reader in readers)


def test_the_manuals_program_finds_who_has_won_three_games(pair, key, tmp_path):
    server = pair.servers[0]
    (program,) = re.findall(r"```python\n(import json.*?)```", MANUAL, re.DOTALL)
    command = [sys.executable, "-c", program.replace("http://127.0.0.1:8000", server.url)]
    dora, emil = map(AppServer(server.http, key).sign_in, ("dora", "emil"))

    def achievers():
        env = {"no_proxy": "*", "KEY": key}
        return subprocess.check_output(command, env=env, cwd=tmp_path, text=True, timeout=120)

    for winner, loser in [(dora, emil), (emil, dora), (server.player(), dora)] * 2:
        loser.resign(winner.join(loser.create(open_seats=1)))
    dora.resign(dora.create(bots=["easy"] * 2))
    assert [achievers(), achievers()] == ["", ""]
    emil.resign(dora.join(emil.create(open_seats=1)))
    assert achievers() == "dora has won three games\n"


def test_players_who_share_a_game_at_once_get_one_link(pair):
    alice = pair.servers[0].player()
    path = f"/games/{alice.resign(alice.create())['id']}/replay"
    answers = at_once(*(partial(alice.at(server).post, path) for server in pair.servers * 3))
    assert sorted(answer.status_code for answer in answers) == [200] * 5 + [201]
    assert len({answer.json()["code"] for answer in answers}) == 1


def test_jobs_that_race_to_count_and_remove_games_count_each_once(on_postgres, rng):
    server = on_postgres.serve()
    alice, bob = server.player(), server.player()
    games = []
    for host, guest in [(alice, bob), (bob, alice)] * 10:
        table = guest.join(host.create(open_seats=1, rules={"dice": 1}))
        games.append(play_out_together([alice, bob], table, rng))
    expected = {
        player: ok(player.get("/players/me/stats")) | {"play": play_of(player, games)}
        for player in (alice, bob)
    }
    for player in expected:
        player.post("/players/me/recovery-code")
    server.kill()

    on_postgres.set_clock(dt.datetime.now(dt.UTC) + dt.timedelta(days=31))
    jobs = ["tasks.pack_finished()", "tasks.count_play()", "tasks.prune()"] * 2
    scripts = [f"from games import tasks\nfor _ in range(5): {job}" for job in jobs]
    run = partial(on_postgres.run, "shell", "-c", LIARSDICE_KEEP_DAYS="30")
    for ran in [*at_once(*(partial(run, script) for script in scripts)), run(scripts[-1])]:
        assert (ran.returncode, ran.stderr) == (0, "")
    assert on_postgres.sql("SELECT 1 FROM games_game") == []
    server = on_postgres.serve()
    for player, stats in expected.items():
        assert ok(player.at(server).get("/players/me/stats")) == stats


def test_a_cursor_from_after_a_backup_skips_nothing_once_that_is_restored(on_postgres, postgres):
    key, server = new_app(on_postgres, "Studio"), on_postgres.serve()
    reader = Reader(server, key)
    dora, emil = reader.app.sign_in("dora"), reader.app.sign_in("emil")
    dora.resign(dora.create())
    cut_short = emil.join(dora.create(open_seats=1))
    backup = postgres.dump(on_postgres.env["DATABASE_URL"])
    for _ in range(3):
        dora.resign(dora.create())
    assert len(reader.read()) == 4
    server.kill()

    on_postgres.env["DATABASE_URL"] = postgres.restore(backup)
    on_postgres.set_clock(dt.datetime.now(dt.UTC) - dt.timedelta(hours=1))
    on_postgres.run("restored").check_returncode()
    server = on_postgres.serve()
    later = dora.at(server).resign(dora.at(server).create())
    assert Reader(server, key, reader.cursor).read() == [cut_short["id"], later["id"]]
