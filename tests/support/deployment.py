"""Real `liarsdice` processes that share a database."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import httpx
import psycopg
from prometheus_client.parser import text_string_to_metric_families

from tests.support.clients import Visitor
from tests.support.programs import eventually, free_port

ANY_SKEW = 10**10
METRICS_TOKEN = "for-prometheus"
ROOT = Path(__file__).parents[2]
SETTINGS = re.compile(r"LIARSDICE_.*|DATABASE_URL|REDIS_URL|SECRET_KEY|ALLOWED_HOSTS|DEBUG|PORT")


class Process:
    def __init__(self, command, env, log, cwd=ROOT):
        self._log = log
        with log.open("ab") as out:
            self._process = subprocess.Popen(
                command, env=env, cwd=cwd, stdout=out, stderr=out, start_new_session=True
            )
        self.pid = self._process.pid

    @property
    def log(self):
        return self._log.read_text()

    @property
    def running(self):
        return self._process.poll() is None

    def terminate(self):
        self._process.terminate()
        return self._process.wait(30)

    def kill(self):
        """SIGKILL, children included."""
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
            self._process.wait()


class Server(Process):
    def __init__(self, command, env, log, port, cwd=ROOT):
        super().__init__([*command, "--port", str(port)], env, log, cwd)
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        limits = httpx.Limits(max_connections=None)
        self.http = httpx.Client(base_url=self.url, timeout=45, limits=limits, trust_env=False)
        self.visitor = Visitor(self.http)

    def ready(self):
        def answers():
            assert self.running, self.log
            return self.http.get("/health/ready").is_success

        eventually(answers, seconds=60, ignoring=httpx.TransportError)
        return self

    def player(self, name=None):
        return self.visitor.new_player(name)

    def metric(self, name, **labels):
        """The sum of a metric's samples that have these labels."""
        text = self.http.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"}).text
        return sum(
            sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
            if sample.name == name and labels.items() <= sample.labels.items()
        )

    def until_waiting(self, count):
        eventually(lambda: self.metric("liarsdice_waiting_requests") == count)

    def kill(self):
        super().kill()
        self.http.close()


class Deployment:
    """On SQLite unless given a `DATABASE_URL`. Rate limits are off unless turned on."""

    def __init__(self, folder, **env):
        self.folder, self.sqlite_file = folder, folder / "liarsdice.sqlite3"
        self.env = {
            name: value for name, value in os.environ.items() if not SETTINGS.fullmatch(name)
        }
        self.env |= {"LIARSDICE_DATA_DIR": str(folder), "LIARSDICE_RATE_LIMITS": "off"}
        self.env |= {"LIARSDICE_METRICS_TOKEN": METRICS_TOKEN, **env}
        self._command = [sys.executable, "manage.py"]
        self._processes = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._processes:
            process.kill()

    def set_clock(self, now, *, believed=True):
        """Processes started from here on take this moment for `now`, whatever PostgreSQL says."""
        self.env["LIARSDICE_MAX_CLOCK_SKEW"] = str(ANY_SKEW) if believed else ""
        shift = now.timestamp() - time.time()
        self._command = [sys.executable, "-m", "tests.support.shifted", str(shift)]

    def run(self, *arguments, **env):
        return subprocess.run(
            [*self._command, *map(str, arguments)],
            env=self.env | env,
            cwd=ROOT,
            capture_output=True,
            text=True,
            timeout=600,
        )

    def start(self, *arguments, **env):
        """A long-running command, such as `worker`."""
        return self.keep(Process([*self._command, *arguments], self.env | env, self.new_log()))

    def launch(self, *arguments, port=None, **env):
        """A server that may not answer yet."""
        command = [*self._command, "serve", *arguments]
        return self.keep(Server(command, self.env | env, self.new_log(), port or free_port()))

    def serve(self, *arguments, **options):
        return self.launch(*arguments, **options).ready()

    def sql(self, statement, *params):
        """Run one statement, with `%s` for each parameter, and return its rows."""
        if url := self.env.get("DATABASE_URL"):
            with psycopg.connect(url) as db:
                cursor = db.execute(statement, params or None)
                return cursor.fetchall() if cursor.description else []
        with closing(sqlite3.connect(self.sqlite_file, timeout=20)) as db, db:
            return db.execute(statement.replace("%s", "?"), params).fetchall()

    def new_log(self):
        return self.folder / f"{len(self._processes)}.log"

    def keep(self, process):
        self._processes.append(process)
        return process
