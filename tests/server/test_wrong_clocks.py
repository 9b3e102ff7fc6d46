"""On PostgreSQL, the database's clock decides which processes may act."""

import datetime as dt
import os
import signal

import pytest

from tests.support.clients import ok, refused
from tests.support.programs import eventually, free_port

EVERYTHING = "SELECT date, final, (SELECT array_agg(version) FROM games_game) FROM daily_day"


@pytest.mark.parametrize(("minutes", "side"), [(2, "ahead of"), (-2, "behind"), (9999, "ahead of")])
@pytest.mark.unmigrated
def test_a_server_with_a_wrong_clock_does_not_start_and_says_why(on_postgres, minutes, side):
    on_postgres.set_clock(dt.datetime.now(dt.UTC) + dt.timedelta(minutes=minutes), believed=False)
    result = on_postgres.run("serve", "--port", free_port())
    assert (result.returncode, f"seconds {side} the database's" in result.stderr) == (1, True)
    assert on_postgres.sql("SELECT FROM pg_tables WHERE schemaname = 'public'") == []


def test_a_server_whose_clock_leaps_changes_and_publishes_nothing(on_postgres, midday):
    on_postgres.env |= midday
    on_postgres.set_clock(dt.datetime.now(dt.UTC), believed=False)
    server = on_postgres.serve()
    alice, bob = server.player(), server.player()
    game, today = alice.attempt(), ok(alice.get("/daily/today"))["date"]
    bob.join(alice.create(open_seats=1))
    before = on_postgres.sql(EVERYTHING)

    os.kill(server.pid, signal.SIGUSR1)
    eventually(lambda: "turn_day failed" in server.log and "fire_deadlines failed" in server.log)
    for path in (f"/daily/{today}", f"/games/{game['id']}", f"{server.url}/health/ready"):
        response = alice.get(path)
        assert refused(response) == (503, "unavailable")
        assert "seconds ahead of the database's" in response.json()["detail"]
    assert on_postgres.sql(EVERYTHING) == before


def test_a_worker_with_a_wrong_clock_changes_nothing(on_postgres, redis, midday):
    on_postgres.env |= midday | {"REDIS_URL": redis.url}
    on_postgres.serve().player().attempt()
    before = on_postgres.sql(EVERYTHING)
    on_postgres.start("beat")
    on_postgres.set_clock(dt.datetime.now(dt.UTC) + dt.timedelta(days=3), believed=False)
    worker = on_postgres.start("worker")
    eventually(lambda: "seconds ahead of the database's" in worker.log)
    assert on_postgres.sql(EVERYTHING) == before
