"""Exports over a socket, and erasure and pruning against other requests, with real commits."""

import datetime as dt
import json
import re
from functools import partial
from pathlib import Path

import httpx
import psycopg
import pytest

from benchmarks import crowd
from tests.support.apps import AppServer, Receiver
from tests.support.clients import Visitor, at_once, ok
from tests.support.programs import eventually

GAMES = 6000


def peak_memory(server):
    status = Path(f"/proc/{server.pid}/status").read_text()
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", status)[1])


def test_a_long_export_takes_little_memory_and_one_cut_short_never_looks_whole(on_postgres):
    crowd.fill(on_postgres.env["DATABASE_URL"], GAMES + 200)
    owner = f"CASE WHEN id <= {GAMES} THEN 'player1' ELSE 'player2' END"
    on_postgres.sql(f"UPDATE games_seat SET player_id = md5({owner})::uuid")
    server = on_postgres.serve()
    veteran, regular = (
        Visitor(server.http, {"Authorization": f"Bearer {crowd.token(n)}"}) for n in (1, 2)
    )
    for _ in range(4):
        assert len(ok(regular.get("/players/me/export"))["games"]) == 200

    before = peak_memory(server)
    whole = veteran.get("/players/me/export")
    assert len({game["id"] for game in ok(whole)["games"]}) == GAMES
    assert peak_memory(server) - before < len(whole.content) / 2

    with psycopg.connect(on_postgres.env["DATABASE_URL"]) as db:
        db.execute("LOCK games_report")
        with pytest.raises(httpx.RemoteProtocolError):
            regular.get("/players/me/export")
    assert len(ok(regular.get("/players/me/export"))["games"]) == 200


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


def test_deletions_that_race_tell_the_app_once(on_postgres, receiver):
    made = json.loads(on_postgres.run("create_app", "Bot", "--webhook", receiver.url).stdout)
    receiver.secret, server = made["webhook_secret"], on_postgres.serve()
    app = AppServer(server.http, made["key"])
    bystander = app.sign_in("bystander")
    for number in range(5):
        user = app.sign_in(f"user-{number}")
        user.create()
        by_app = partial(app.delete, f"/app/players?external_id=user-{number}")
        answers = at_once(by_app, by_app, partial(user.delete, "/players/me"))
        statuses = {answer.status_code for answer in answers}
        assert {204} <= statuses <= {204, 401, 404}
    eventually(lambda: not on_postgres.sql("SELECT 1 FROM games_notice"))
    told = [notice["data"]["player"]["external_id"] for notice in receiver.heard("player.deleted")]
    assert sorted(told) == [f"user-{number}" for number in range(5)]
    assert on_postgres.sql("SELECT external_id FROM games_tie") == [("bystander",)]
    ok(bystander.get("/players/me"))


def test_prunings_at_once_count_each_game_once_and_pass_over_what_is_in_use(on_postgres):
    on_postgres.set_clock(dt.datetime.now(dt.UTC) - dt.timedelta(days=40))
    server = on_postgres.serve()
    alice, absent, returning = (server.player() for _ in range(3))
    for _ in range(210):
        alice.resign(alice.create())
    resumed, stats = alice.create(), ok(alice.get("/players/me/stats"))
    server.terminate()

    on_postgres.set_clock(dt.datetime.now(dt.UTC))
    prune = partial(on_postgres.run, "prune", LIARSDICE_KEEP_DAYS="30")
    assert prune("--dry-run").stdout == "Would remove 211 games and 3 players.\n"
    with psycopg.connect(on_postgres.env["DATABASE_URL"]) as db:
        # As a move and a request do, and not yet committed.
        db.execute("UPDATE games_game SET updated_at = now() WHERE id = %s", [resumed["id"]])
        db.execute("UPDATE games_player SET seen_at = now() WHERE id = %s", [returning.id])
        runs = at_once(prune, prune)
    assert sum(int(run.stdout.split()[1]) for run in runs) == 210

    server = on_postgres.serve(LIARSDICE_KEEP_DAYS="30")
    assert ok(alice.at(server).get("/players/me/stats")) == stats
    alice.at(server).move(resumed)
    ok(returning.at(server).get("/players/me"))
    assert absent.at(server).get("/players/me").status_code == 401


def test_a_server_on_sqlite_prunes_by_itself(on_sqlite):
    on_sqlite.set_clock(dt.datetime.now(dt.UTC) - dt.timedelta(days=40))
    server = on_sqlite.serve()
    server.player().create()
    server.terminate()

    on_sqlite.set_clock(dt.datetime.now(dt.UTC))
    assert "30 or more" in on_sqlite.run("prune", LIARSDICE_KEEP_DAYS="29").stderr
    bystander = on_sqlite.serve(LIARSDICE_KEEP_DAYS="30").player("Bob")
    game = bystander.create()
    eventually(lambda: on_sqlite.sql("SELECT count(name) FROM games_player") == [(1,)])
    assert on_sqlite.sql("SELECT count(*) FROM games_game") == [(1,)]
    bystander.move(game)
