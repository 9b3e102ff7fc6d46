"""Something stops answering, or too much arrives. Nobody is left waiting, and it all recovers."""

import datetime as dt
import time
from collections import Counter
from contextlib import contextmanager
from functools import partial

import psycopg
import pytest

from liarsdice_api.server import gateway
from tests.support import wire
from tests.support.clients import at_once, in_background, ok, plain_move, refused, types
from tests.support.crowd import Crowd
from tests.support.programs import eventually, frozen, pgbouncer

NOON = dt.datetime(2027, 3, 10, 12, tzinfo=dt.UTC)
UNAVAILABLE = (503, "unavailable")


@contextmanager
def holding(deployment, statement):
    with psycopg.connect(deployment.env["DATABASE_URL"]) as db:
        db.execute(statement)
        yield


def test_with_postgres_frozen_every_request_is_answered_and_we_recover(on_own_postgres):
    server, postgres = on_own_postgres.serve(), on_own_postgres.postgres
    alice, crowd = server.player(), Crowd(server)
    game = alice.create()
    crowd.play_on()
    waiting = in_background(alice.get, f"/games/{game['id']}/events", after=99, wait=2)
    server.until_waiting(1)

    with frozen(postgres.pid):
        from_a_page = alice.headers | {"Origin": "https://game.example"}
        ask = partial(server.http.get, headers=from_a_page, timeout=10)
        paths = ["/api/v1/players/me", "/api/v1/presets", "/health/ready"] * 10
        asked = [in_background(ask, path) for path in paths]
        while not all(future.done() for future in asked):
            assert server.http.get("/health/live", timeout=2).is_success
            time.sleep(0.2)
        for response in (future.result() for future in [*asked, waiting]):
            assert (refused(response), response.headers["Retry-After"]) == (UNAVAILABLE, "2")
        assert asked[0].result().headers["Access-Control-Allow-Origin"] == "*"

    crowd.play_on()
    crowd.finish_and_audit()
    assert set(crowd.failures) == {(*UNAVAILABLE, True)}


@pytest.fixture(params=["direct", "pooled"])
def through_either(request, on_postgres, postgres):
    """The environment for a server, with or without a pooler."""
    direct = on_postgres.env["DATABASE_URL"]
    if request.param == "direct":
        yield {}
        return
    with pgbouncer(postgres, direct) as pooled:
        yield {"DATABASE_URL": pooled, "LIARSDICE_DIRECT_DATABASE_URL": direct}


def test_no_request_waits_long_for_a_lock(on_postgres, through_either):
    # After midnight UTC, Bob's next request would write to his row, and so wait as well.
    on_postgres.set_clock(NOON)
    server = on_postgres.serve(**through_either)
    alice, bob = server.player(), server.player()
    bob.resign(bob.attempt())
    solo, daily = alice.create(), alice.attempt()
    requests = {
        "SELECT FROM daily_tally FOR UPDATE": partial(alice.post, f"/games/{daily['id']}/resign"),
        "SELECT FROM games_game FOR UPDATE": partial(alice.send, solo, *plain_move(solo)),
        "SELECT FROM games_player FOR UPDATE": partial(alice.patch, "/players/me", {"name": "Al"}),
        "LOCK games_preset": partial(alice.get, "/presets"),
    }
    for lock, request in requests.items():
        with holding(on_postgres, lock):
            assert refused(request()) == UNAVAILABLE
            assert ok(bob.get("/players/me"))
        assert request().is_success
    assert server.log.count("canceling statement due to lock timeout") == len(requests)


def test_a_process_paused_on_a_tally_loses_it_and_carries_on(on_postgres, through_either, midday):
    on_postgres.env |= midday
    paused, healthy = (on_postgres.serve(**through_either) for _ in range(2))
    alice, bob, carol = paused.player(), healthy.player(), healthy.player()
    carol.resign(carol.attempt())
    hers, his = (f"/games/{player.attempt()['id']}/resign" for player in (alice, bob))

    blocked = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query ~ 'tally'"
    with psycopg.connect(on_postgres.env["DATABASE_URL"]) as db:
        db.execute("SELECT FROM daily_tally FOR UPDATE")
        her_answer = in_background(alice.post, hers)
        eventually(lambda: on_postgres.sql(blocked))
        with frozen(paused.pid):
            db.rollback()
            assert refused(bob.post(his)) == UNAVAILABLE
            eventually(lambda: bob.post(his).is_success)

    assert refused(her_answer.result()) == UNAVAILABLE
    eventually(lambda: alice.post(hers).is_success)
    assert ok(alice.get("/daily/today"))["players"] == 3


def test_the_queue_is_bounded_and_the_work_of_clients_who_left_is_dropped(on_postgres):
    wire.allow_many()
    server = on_postgres.serve()
    alice, bob = server.player(), server.player()
    with frozen(server.pid):
        connections = [wire.send(server, "/games", alice.token, "POST") for _ in range(2000)]
    with holding(on_postgres, "SELECT FROM games_player FOR UPDATE"):
        assert wire.outcome(connections.pop()) == UNAVAILABLE
        for connection in connections:
            connection.close()
        eventually(lambda: server.metric("liarsdice_requests_total", status="499"))
    assert bob.create()["status"] == "playing"
    assert len(ok(alice.get("/games", limit=100))["results"]) < 50


def test_a_burst_whose_clients_have_left_is_not_served_ahead_of_a_stranger(on_postgres):
    server = on_postgres.serve()
    alice, bob = server.player(), server.player()
    with frozen(server.pid):
        for _ in range(1000):
            wire.send(server, "/games", alice.token).close()
        stranger = wire.send(server, "/players/me", bob.token)
    assert wire.outcome(stranger) == (200, None)
    assert server.metric("liarsdice_requests_total", route="/api/v1/games") < 20


def test_in_an_overload_a_refused_connection_stays_open_and_is_served_later(on_postgres):
    wire.allow_many()
    server = on_postgres.serve(LIARSDICE_TRUSTED_PROXIES="1")
    ask = b"GET /api/v1/presets?lang=es HTTP/1.1\r\nHost: localhost\r\n"
    ask += b"X-Forwarded-For: %d::\r\n\r\n"
    connections = [wire.connect(server) for _ in range(1800)]

    def all_ask(some):
        with frozen(server.pid):
            for number, connection in enumerate(some):
                connection.sendall(ask % number)
        answers = [wire.response(connection) for connection in some]
        return Counter((a.status, a.getheader("Content-Language"), bool(a.read())) for a in answers)

    for _ in range(2):
        assert set(all_ask(connections)) == {(200, "es", True), (503, "es", True)}
    assert all_ask(connections[-20:]) == {(200, "es", True): 20}
    for connection in connections:
        connection.close()


def test_one_callers_flood_leaves_threads_and_space_for_its_neighbours(on_postgres):
    server = on_postgres.serve()
    alice, bob = server.player(), server.player()
    with holding(on_postgres, f"SELECT FROM games_player WHERE id = '{alice.id}' FOR UPDATE"):
        flood = [wire.send(server, "/games", alice.token, "POST") for _ in range(600)]
        assert bob.play_out(bob.create())["status"] == "finished"
        waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        mine = on_postgres.sql(f"{waiting} AND datname = current_database()")[0][0]
        assert mine <= gateway.THREADS_PER_CALLER
        assert set(map(wire.outcome, flood)) == {UNAVAILABLE}


def test_at_shutdown_a_thousand_waiters_each_get_an_answer(on_postgres):
    server = on_postgres.serve()
    requests = []
    for player in (server.player() for _ in range(4)):
        games = [player.create() for _ in range(25)]
        requests += [(f"/games/{g['id']}/events?after=99&wait=30", player.token) for g in games]
    connections = wire.park(server, requests * 10)
    connections.append(wire.connect(server))
    connections[-1].sendall(b"POST /api/v1/players HTTP/1.1\r\nContent-Length: 9\r\n\r\n{")
    server.player()
    server.terminate()
    assert set(Counter(map(wire.outcome, connections))) <= {(200, None), UNAVAILABLE}
    assert "timeout graceful shutdown" not in server.log


def test_a_game_that_raises_holds_up_no_other_and_not_its_day(on_either):
    on_either.set_clock(NOON)
    server = on_either.serve()
    alice, bob, carol = (server.player() for _ in range(3))
    examined = carol.resign(carol.attempt())
    broken = [alice.attempt(), bob.join(alice.create(open_seats=1)), examined]
    bob.attempt()
    sound = bob.join(alice.create(open_seats=1))
    server.terminate()
    for game, column in zip(broken, ("snapshot", "rules", "snapshot"), strict=True):
        damage = f"UPDATE games_game SET {column} = '{{' WHERE id = %s"
        on_either.sql(damage, game["id"].replace("-", ""))
    on_either.sql("UPDATE daily_attempt SET lucky_calls = NULL")

    on_either.set_clock(NOON + dt.timedelta(days=1))
    server = on_either.serve()
    eventually(lambda: server.metric("liarsdice_game_failures_total") >= len(broken))
    eventually(lambda: on_either.sql("SELECT 1 FROM games_event WHERE record LIKE '%timeout%'"))
    assert all(game["id"] in server.log for game in broken)

    alice, carol = alice.at(server), carol.at(server)
    board = ok(alice.get("/daily/2027-03-10/leaderboard"))
    assert (board["final"], board["players"]) == (True, 2)
    assert ok(carol.get("/daily/2027-03-10"))["fairness"]["seed"]
    assert [game["id"] for game in ok(alice.get("/games"))["results"]] == [sound["id"]]
    assert alice.delete("/players/me").status_code == 204


def test_a_locked_game_holds_up_no_later_deadline(on_postgres):
    server = on_postgres.serve()
    alice, bob = server.player(), server.player()
    stuck, free = (bob.join(alice.create(open_seats=1, turn_seconds=5)) for _ in range(2))
    timeouts = "SELECT game_id::text FROM games_event WHERE strpos(record, 'timeout') > 0"
    with holding(on_postgres, f"SELECT FROM games_game WHERE id = '{stuck['id']}' FOR UPDATE"):
        assert eventually(lambda: on_postgres.sql(timeouts)) == [(free["id"],)]
    assert types(alice.events(stuck, after=stuck["version"]))[0] == "timeout"
    assert server.metric("liarsdice_game_failures_total") == 0


def test_on_sqlite_play_goes_on_while_a_day_closes(on_sqlite, midday):
    on_sqlite.env |= midday
    attempts = """
from django.db import transaction
from daily.services import attempts, days, dealing
with transaction.atomic():
    day = days.current(dealing.today())
    for _ in range(300):
        attempts.start(players.create()[0], day, "", on_new=list)"""
    script = f"from games.services.players import players{attempts}"
    on_sqlite.run("shell", "-c", script).check_returncode()

    on_sqlite.set_clock(dt.datetime.now(dt.UTC) + dt.timedelta(days=2))
    server = on_sqlite.serve()
    closed_at_each_write = []
    while (closed := on_sqlite.sql("SELECT count(points) FROM daily_attempt")[0][0]) < 300:
        at_once(server.player, server.player)
        closed_at_each_write.append(closed)
    assert len(set(closed_at_each_write)) > 10


def test_on_sqlite_a_writer_gets_its_turn_among_others_that_never_pause(on_sqlite):
    script = """
import threading, time
from django.db import transaction

def keep_writing():
    while True:
        with transaction.atomic():
            time.sleep(0.05)

for _ in range(2):
    threading.Thread(target=keep_writing, daemon=True).start()
for name in "ABCDE":
    with transaction.atomic():
        App.objects.count()
    Player.objects.update(name=name)
print("done")"""
    assert on_sqlite.run("shell", "-c", script).stdout.endswith("done\n")
