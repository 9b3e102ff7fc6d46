"""Real `liarsdice` processes that share a database."""

import os
import re
import signal
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

import httpx
import psycopg
from prometheus_client.parser import text_string_to_metric_families

from tests.support.clients import Visitor
from tests.support.launcher import Forked
from tests.support.programs import PATIENCE, eventually, free_port

ANY_SKEW = 10**10
METRICS_TOKEN = "for-prometheus"
ROOT = Path(__file__).parents[2]
SETTINGS = re.compile(r"LIARSDICE_.*|DATABASE_URL|REDIS_URL|SECRET_KEY|ALLOWED_HOSTS|DEBUG|PORT")


def execute(command, env, log, cwd=ROOT):
    """Start any program, in an interpreter of its own."""
    with log.open("ab") as out:
        return subprocess.Popen(
            command, env=env, cwd=cwd, stdout=out, stderr=out, start_new_session=True
        )


class Process:
    """`start` is `execute`, or something like it."""

    def __init__(self, command, env, log, cwd=ROOT, start=execute):
        self._log, self._process = log, start(command, env, log, cwd)
        self.pid = self._process.pid

    @property
    def log(self):
        return self._log.read_text()

    @property
    def running(self):
        return self._process.poll() is None

    def terminate(self):
        self._process.terminate()
        return self._process.wait(PATIENCE)

    def kill(self):
        """SIGKILL, children included."""
        if self.running:
            # One that has only just begun has no group of its own yet.
            for send in (os.kill, os.killpg):
                with suppress(ProcessLookupError):
                    send(self.pid, signal.SIGKILL)
            self._process.wait()


class Server(Process):
    def __init__(self, command, env, log, port, cwd=ROOT, start=execute):
        super().__init__([*command, "--port", str(port)], env, log, cwd, start)
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        limits = httpx.Limits(max_connections=None)
        self.http = httpx.Client(base_url=self.url, timeout=45, limits=limits, trust_env=False)
        self.visitor = Visitor(self.http)

    def ready(self):
        def answers():
            assert self.running, self.log
            return self.http.get("/health/ready").is_success

        eventually(answers, ignoring=httpx.TransportError)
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
        self._shift = None
        self._processes = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._processes:
            process.kill()

    def set_clock(self, now, *, believed=True):
        """Processes started from here on take this moment for `now`, whatever PostgreSQL says."""
        self.env["LIARSDICE_MAX_CLOCK_SKEW"] = str(ANY_SKEW) if believed else ""
        self._shift = now.timestamp() - time.time()

    def run(self, *arguments, **env):
        with tempfile.TemporaryDirectory() as folder:
            out, errors = Path(folder, "out"), Path(folder, "errors")
            status = self.spawn(arguments, self.env | env, out, ROOT, errors).wait(10 * PATIENCE)
            said = out.read_text(), errors.read_text()
        return subprocess.CompletedProcess(arguments, status, *said)

    def start(self, *arguments, **env):
        """A long-running command, such as `worker`."""
        return self.keep(Process(arguments, self.env | env, self.new_log(), start=self.spawn))

    def launch(self, *arguments, port=None, **env):
        """A server that may not answer yet."""
        command, port = ["serve", *arguments], port or free_port()
        return self.keep(Server(command, self.env | env, self.new_log(), port, start=self.spawn))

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

    def spawn(self, arguments, env, log, cwd, errors=None):
        log.touch()
        return Forked(list(map(str, arguments)), env, cwd, log, errors or log, self._shift)

    def new_log(self):
        return self.folder / f"{len(self._processes)}.log"

    def keep(self, process):
        self._processes.append(process)
        return process
