"""A database and a process of different releases, and migrating while others play."""

import random
import threading
import time
from contextlib import suppress

import psycopg
import pytest

from games.database import release
from tests.support.clients import in_background, ok, refused
from tests.support.programs import eventually, free_port

LATER = "INSERT INTO django_migrations (app, name, applied) VALUES ('games', '9999_later', %s)"
VERSIONS = "SELECT version FROM games_game"


def test_a_database_that_a_later_release_has_migrated_is_left_alone(on_either, redis):
    on_either.env["REDIS_URL"] = redis.url
    server = on_either.serve()
    alice = server.player()
    game = alice.match()
    on_either.sql(LATER, "2030-01-01")
    eventually(lambda: server.http.get("/health/ready").status_code == 503)
    time.sleep(release.LEASE_SECONDS)
    on_either.sql("UPDATE games_game SET due_at = created_at")
    before = on_either.sql(VERSIONS)

    _, worker = on_either.start("beat"), on_either.start("worker", "--concurrency=1")
    eventually(lambda: "fire_deadlines" in worker.log and "9999_later" in worker.log)
    assert refused(alice.get(f"/games/{game['id']}")) == (503, "unavailable")
    for command in ("migrate", "restored", "check_jobs"):
        result = on_either.run(command)
        assert (result.returncode, result.stderr.count("\n")) == (1, 1)
        assert "A later release" in result.stderr
    assert on_either.sql(VERSIONS) == before

    on_either.sql("DELETE FROM django_migrations WHERE name = '9999_later'")
    eventually(lambda: on_either.sql(VERSIONS) != before)
    assert alice.game(game)["status"] == "playing"


def test_a_server_does_not_start_on_such_a_database(on_either):
    on_either.sql(LATER, "2030-01-01")
    result = on_either.run("serve", "--port", free_port())
    assert (result.returncode, "games.9999_later" in result.stderr) == (1, True)


def test_servers_stop_before_a_migration_begins_and_go_on_once_it_suits_them(on_postgres):
    server = on_postgres.serve()
    alice = server.player()
    with psycopg.connect(on_postgres.env["DATABASE_URL"]) as db:
        db.execute("LOCK daily_league IN SHARE MODE")
        killed = on_postgres.start("migrate", "daily", "0007")
        eventually(lambda: on_postgres.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
        assert refused(alice.post("/games")) == (503, "unavailable")
        killed.kill()
    on_postgres.run("migrate").check_returncode()
    assert ok(alice.post("/games"), 201)


@pytest.mark.unmigrated
def test_migrating_deadlocks_with_no_request_of_a_release_that_does_not_stop(on_postgres):
    on_postgres.run("migrate", "games", "0013").check_returncode()
    tables = ["games_game", "games_player", "games_seat", "games_report", "games_reaction"]
    migrated = threading.Event()

    def requests(rng):
        with psycopg.connect(on_postgres.env["DATABASE_URL"]) as db:
            while not migrated.is_set():
                with suppress(psycopg.errors.QueryCanceled), db.transaction():
                    for table in rng.sample(tables, len(tables)):
                        db.execute(f"LOCK {table} IN ROW EXCLUSIVE MODE")
                        time.sleep(0.005)

    traffic = [in_background(requests, random.Random(seed)) for seed in range(4)]
    try:
        result = on_postgres.run("migrate")
    finally:
        migrated.set()
    assert result.returncode == 0, result.stderr
    assert [each.exception() for each in traffic] == [None] * 4
