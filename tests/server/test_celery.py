"""A real worker and beat, on Redis and PostgreSQL, with no request to help them."""

import datetime as dt
from functools import partial

import pytest
from redis import Redis

from benchmarks import crowd
from liarsdice_api.beat import MAX_QUEUED
from liarsdice_api.celery import SCHEDULE
from tests.support.clients import ok
from tests.support.programs import eventually

# Too many to close between two looks.
ATTEMPTS = 400


@pytest.fixture
def deployment(on_postgres, redis):
    on_postgres.env["REDIS_URL"] = redis.url
    return on_postgres


def start_jobs(deployment, workers=1):
    deployment.start("beat")
    return [deployment.start("worker") for _ in range(workers)]


def test_a_worker_deals_the_day_at_midnight_in_the_daily_time_zone(deployment):
    deployment.env["LIARSDICE_DAILY_TIME_ZONE"] = "Asia/Tokyo"
    midnight = dt.datetime(2027, 3, 10, 15, tzinfo=dt.UTC)
    deployment.set_clock(midnight - dt.timedelta(hours=1))
    deployment.run("shell", "-c", "from daily import tasks; tasks.turn_day()").check_returncode()

    deployment.set_clock(midnight - dt.timedelta(seconds=8))
    start_jobs(deployment)
    dealt = eventually(lambda: deployment.sql("SELECT date, starts_at FROM daily_day OFFSET 1"))
    assert dealt == [(dt.date(2027, 3, 11), midnight)]


def test_two_workers_catch_up_on_days_of_downtime(deployment):
    then = dt.datetime(2027, 3, 10, 12, tzinfo=dt.UTC)
    deployment.set_clock(then)
    server = deployment.serve()
    alice, bob = server.player("Alice"), server.player("Bob")
    alice.play_out(alice.attempt())
    bob.attempt()
    bob.join(alice.create(open_seats=1, turn_seconds=3600))
    ok(alice.post("/players/me/link-codes"), 201)
    ok(alice.post("/games", headers={"Idempotency-Key": "old"}), 201)
    server.terminate()

    deployment.set_clock(then + dt.timedelta(days=9))
    assert "No job has run" in deployment.run("check_jobs").stderr
    start_jobs(deployment, workers=2)
    expected = {
        "daily_day": 10,
        "daily_day WHERE final": 9,
        "daily_attempt WHERE listed AND NOT lucky_calls IS NULL": 2,
        "daily_addressmark": 0,
        "games_linkcode": 0,
        "games_idempotencykey": 0,
        "games_event WHERE strpos(record, 'timeout') > 0": 1,
        "games_jobrun": len(SCHEDULE),
    }

    def all_done():
        assert {t: deployment.sql(f"SELECT count(*) FROM {t}")[0][0] for t in expected} == expected
        return True

    eventually(all_done, ignoring=AssertionError)
    server = deployment.serve()
    assert ok(server.visitor.get("/daily/2027-03-10/leaderboard"))["players"] == 2
    assert 0 < server.metric("liarsdice_job_age_seconds", job="daily.tasks.turn_day") < 60
    assert deployment.run("check_jobs").returncode == 0


def test_a_worker_killed_while_closing_a_day_loses_and_doubles_nothing(deployment):
    crowd.fill(deployment.env["DATABASE_URL"], results=0, still_open=ATTEMPTS)
    deployment.set_clock(dt.datetime.now(dt.UTC) + dt.timedelta(days=2))

    def count(rows):
        return deployment.sql(f"SELECT count(*) FROM {rows}")[0][0]

    closed = partial(count, "daily_attempt WHERE listed")
    (worker,) = start_jobs(deployment)
    eventually(closed)
    worker.kill()
    assert closed() < ATTEMPTS

    deployment.start("worker")
    eventually(lambda: closed() == ATTEMPTS, progress=closed)
    eventually(lambda: count("daily_day WHERE final"))
    assert deployment.sql("SELECT points, players FROM daily_tally") == [(0, ATTEMPTS)]
    assert deployment.sql("SELECT DISTINCT version FROM games_game") == [(2,)]


@pytest.mark.parametrize("command", ["worker", "beat"])
def test_without_a_broker_the_error_says_what_to_set(on_sqlite, command):
    result = on_sqlite.run(command)
    assert result.returncode == 1
    assert "Set REDIS_URL" in result.stderr


def test_without_a_broker_the_server_does_the_jobs(on_sqlite, midday):
    on_sqlite.env |= midday
    on_sqlite.serve()
    assert len(eventually(lambda: on_sqlite.sql("SELECT date FROM daily_day"))) == 1


def test_beats_queue_is_bounded_while_no_worker_runs(deployment, redis):
    ticks = """
from liarsdice_api.beat import Scheduler
from liarsdice_api.celery import SCHEDULE, app
SCHEDULE.update(dict.fromkeys(SCHEDULE, 0))
beat = Scheduler(app)
for _ in range(200):
    beat.tick()"""
    deployment.run("shell", "-c", ticks).check_returncode()
    with Redis.from_url(redis.url) as broker:
        assert broker.llen("celery") == MAX_QUEUED
        start_jobs(deployment)
        eventually(lambda: broker.llen("celery") < len(SCHEDULE))
    assert deployment.run("check_jobs").returncode == 0
