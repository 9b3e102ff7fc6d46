"""Every long-lived process gets over a fault by itself, or exits so that it is restarted."""

import time

import psutil
import pytest
from redis import Redis

from tests.support.programs import eventually, free_port

IMPATIENT = "from liarsdice_api import watchdog; watchdog.LOOK_SECONDS = 0.1\n"


@pytest.fixture
def deployment(on_postgres, redis):
    on_postgres.env["REDIS_URL"] = redis.url
    return on_postgres


def start_after(script, deployment, *command):
    """Run a command in a process that has first run a script."""
    call = f"\nfrom django.core.management import call_command; call_command(*{command!r})"
    return deployment.start("shell", "-v0", "-c", script + call)


def jobs_run(deployment):
    ((now,),) = deployment.sql("SELECT now()")
    since = "SELECT count(*) >= 2 FROM games_jobrun WHERE finished_at > %s"
    return eventually(lambda: deployment.sql(since, now) == [(True,)])


def test_the_jobs_go_on_after_redis_dies_in_the_middle_of_a_publish(deployment, redis):
    processes = [deployment.start("beat"), deployment.start("worker", "--concurrency=1")]
    assert jobs_run(deployment)
    redis.die_in_mid_write()
    redis.start()
    time.sleep(1)
    assert jobs_run(deployment)
    assert [process.running for process in processes] == [True, True]


def test_beat_goes_on_after_its_clock_is_set_back(deployment, redis):
    set_back = """
import threading, time, time_machine
clock = time_machine.travel(time.time()).start()
def leap():
    clock.shift(-86400)
    print("set back", flush=True)
threading.Timer(2, leap).start()"""
    beat = start_after(set_back, deployment, "beat")
    eventually(lambda: "set back" in beat.log)
    with Redis.from_url(redis.url) as broker:
        for _ in range(2):
            broker.delete("celery")
            eventually(lambda: broker.llen("celery"))


def test_a_worker_exits_once_it_takes_no_jobs_but_not_for_the_want_of_them(deployment, redis):
    worker = start_after(IMPATIENT, deployment, "worker", "--concurrency=1")
    eventually(lambda: "ready" in worker.log)
    time.sleep(2.5)
    assert worker.running

    (child,) = psutil.Process(worker.pid).children()
    child.suspend()
    deployment.start("beat")
    eventually(lambda: not worker.running)
    assert "takes none of the jobs" in worker.log
    eventually(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE)


def test_a_beat_that_is_stuck_exits(deployment):
    stuck = (
        "import time; from liarsdice_api import beat; beat.jobs_queued = lambda _: time.sleep(999)"
    )
    beat = start_after(IMPATIENT + stuck, deployment, "beat")
    eventually(lambda: not beat.running)
    assert "beat is stuck" in beat.log


def test_a_server_whose_threads_are_stuck_exits_and_says_where(on_sqlite):
    stuck = """
import time
from games.services.play import clocks, event_log
from daily.services import days
def never_ends(*_):
    time.sleep(999)
clocks.sweep = days.turn = never_ends
event_log.pack_finished = never_ends"""
    server = start_after(IMPATIENT + stuck, on_sqlite, "serve", f"--port={free_port()}")
    eventually(lambda: not server.running)
    assert "threads are stuck" in server.log
    assert "never_ends" in server.log
