"""A whole service for the soak, and all that may befall its parts."""

import threading
import time
from collections import Counter
from contextlib import suppress
from functools import partial

import psutil
import psycopg

from tests.support.deployment import Server
from tests.support.programs import eventually, frozen

_OTHERS = """FROM pg_stat_activity
    WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"""


class Service:
    """Like any supervisor, it restarts a worker or beat that has exited, but none that is stuck."""

    def __init__(self, deployment, postgres, redis, receiver):
        self._deployment, self._postgres, self._redis = deployment, postgres, redis
        self._receiver = receiver
        self.webs = [deployment.serve(), deployment.serve()]
        self._celery = {command: deployment.start(command) for command in ("worker", "beat")}
        self._restarting = {command: threading.Lock() for command in self._celery}
        self.exits = Counter()
        self._closing = threading.Event()
        self._supervisor = threading.Thread(target=self._supervise)

    def __enter__(self):
        self._supervisor.start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._supervisor.join()

    def faults(self):
        """For each part, what may befall it. Each takes the seconds for which it lasts.

        Beat is never killed: a new one would hide that the old one had stopped for good.
        """
        return {
            "PostgreSQL": {
                "frozen": _freezing(lambda: self._postgres),
                "killed": self._kill_postgres,
                "killed in mid-write": partial(self._in_mid_write, self._kill_postgres),
                "hangs up in mid-write": partial(self._in_mid_write, self._hang_up),
            },
            "Redis": {
                "frozen": _freezing(lambda: self._redis),
                "killed": partial(self._lose_redis, self._redis.stop),
                "killed in mid-write": partial(self._lose_redis, self._redis.die_in_mid_write),
                "killed in mid-read": partial(self._lose_redis, self._kill_frozen_redis),
            },
            "worker": {
                "frozen": _freezing(lambda: self._celery["worker"]),
                "killed": self._kill_worker,
                "loses its children": self._kill_children,
            },
            "beat": {"frozen": _freezing(lambda: self._celery["beat"])},
            "web": {
                "frozen": _freezing(lambda: self.webs[0]),
                "killed": partial(self._stop_web, Server.kill),
                "stopped": partial(self._stop_web, Server.terminate),
            },
            "receiver": {
                "fails": partial(self._answer, 503),
                "hangs up": partial(self._answer, "hang_up"),
                "hangs": partial(self._answer, "hang"),
            },
        }

    def _supervise(self):
        while not self._closing.wait(1):
            for command, restarting in self._restarting.items():
                with restarting:
                    if not self._celery[command].running:
                        self.exits[command] += 1
                        print(f"{command} exited: {self._celery[command].log[-3000:]}", flush=True)
                        self._celery[command] = self._deployment.start(command)

    def _in_mid_write(self, fault, seconds):
        """Strike while writes wait for a table, some of them halfway through a transaction."""
        with suppress(psycopg.OperationalError), psycopg.connect(self._postgres.url()) as db:
            db.execute("LOCK games_event IN SHARE MODE")
            time.sleep(0.8)
            fault(seconds)

    def _hang_up(self, _):
        self._deployment.sql(f"SELECT pg_terminate_backend(pid) {_OTHERS}")

    def _kill_postgres(self, seconds):
        postmaster = psutil.Process(self._postgres.pid)
        _kill([postmaster, *postmaster.children()])
        time.sleep(max(seconds, 2))
        self._postgres.start()

    def _lose_redis(self, how, seconds):
        how()
        time.sleep(seconds)
        self._redis.start()

    def _kill_frozen_redis(self):
        self._redis.freeze()
        time.sleep(2)
        self._redis.stop()

    def _kill_worker(self, seconds):
        with self._restarting["worker"]:
            self._celery["worker"].kill()
            time.sleep(seconds)
            self._celery["worker"] = self._deployment.start("worker")

    def _kill_children(self, _):
        _kill(psutil.Process(self._celery["worker"].pid).children())

    def _stop_web(self, how, seconds):
        web = self.webs.pop(0)
        how(web)
        time.sleep(seconds)
        # A server refuses to start while the database is away, and its supervisor tries again.
        again = partial(self._deployment.serve, port=web.port)
        self.webs.append(eventually(again, seconds=90, ignoring=AssertionError))

    def _answer(self, how, seconds):
        self._receiver.answer = how
        time.sleep(seconds)
        self._receiver.answer = 204


def _freezing(current):
    def freeze(seconds):
        with frozen(current().pid):
            time.sleep(seconds)

    return freeze


def _kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
