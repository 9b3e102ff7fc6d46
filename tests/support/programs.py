"""Private copies of PostgreSQL, Redis and what stands in front of them, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import pytest
import redis

# Seconds in which nothing happens before a test gives up. Only a failing test waits them out.
PATIENCE = 120


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def eventually(probe, seconds=PATIENCE, ignoring=(), progress=lambda: None):
    """Poll until `probe` gives something true, and return that.

    It gives up only once `progress` has given the same for so many seconds.
    """
    deadline, reached = time.monotonic() + seconds, progress()
    while True:
        began = time.monotonic()
        if (now := progress()) != reached:
            deadline, reached = began + seconds, now
        try:
            if result := probe():
                return result
        except ignoring:
            if began > deadline:
                raise
        assert began <= deadline, f"still not true after {seconds} seconds with no progress"
        # A costly probe must leave the CPU to what it waits for.
        time.sleep(min(max(0.05, 3 * (time.monotonic() - began)), 0.5))


def require(*names, package, also_in=()):
    """A program's path. Without it a test is skipped, or in CI fails."""
    path = os.pathsep.join([*map(str, also_in), os.environ["PATH"]])
    for name in names:
        if found := shutil.which(name, path=path):
            return Path(found)
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up(f"{names[0]} is not installed: install the {package} package")


@contextmanager
def frozen(pid):
    """A process and its children keep their sockets open, and answer nothing."""
    parent = psutil.Process(pid)
    parent.suspend()
    family = [parent, *parent.children(recursive=True)]

    def send(number):
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)

    send(signal.SIGSTOP)
    try:
        yield
    finally:
        send(signal.SIGCONT)


def _unprivileged_folder():
    """A folder, and the user to run in it: PostgreSQL and PgBouncer refuse to run as root."""
    folder = Path(tempfile.mkdtemp(prefix="liarsdice-"))
    user = "nobody" if os.geteuid() == 0 else None
    if user:
        shutil.chown(folder, user)
    return folder, user


class Postgres:
    def __init__(self, port=None, *, durable=False):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.bin = require("initdb", package="postgresql", also_in=debian).resolve().parent
        self.port = port or free_port()
        self._durable = durable
        self.folder, self._user = _unprivileged_folder()

    def __enter__(self):
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "-N")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop("immediate")
        shutil.rmtree(self.folder)

    def start(self):
        fsync = "on" if self._durable else "off"
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync={fsync}"
        self._run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)

    def stop(self, mode="fast"):
        if (self.folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    @property
    def pid(self):
        return int((self.folder / "data/postmaster.pid").read_text().split()[0])

    def become_standby(self):
        self.stop()
        (self.folder / "data/standby.signal").touch()
        self.start()

    def promote(self):
        self._run("pg_ctl", "promote", "--wait")

    def url(self, database="postgres"):
        return f"postgres://postgres@127.0.0.1:{self.port}/{database}"

    def new_database(self, like="template1"):
        """The URL of an empty database, or of a copy of the one whose URL is given."""
        name = f"dice_{uuid.uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2]}")
        return self.url(name)

    def dump(self, url):
        return subprocess.check_output([self.bin / "pg_dump", "--format=custom", url])

    def restore(self, dump):
        """The URL of a new database that holds it."""
        url = self.new_database()
        subprocess.run([self.bin / "pg_restore", f"--dbname={url}"], input=dump, check=True)
        return url

    def _run(self, program, *arguments):
        subprocess.run(
            [self.bin / program, "-D", "data", *arguments],
            cwd=self.folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )


class Redis:
    def __init__(self, *options):
        self._options = list(map(str, options))
        self._program = require("redis-server", "valkey-server", package="redis-server")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        options = ["--port", str(self.port), "--bind", "127.0.0.1", "--save", "", *self._options]
        self._process = subprocess.Popen([self._program, *options], stdout=subprocess.DEVNULL)
        with redis.Redis.from_url(self.url) as client:
            eventually(client.ping, ignoring=redis.ConnectionError)

    def stop(self):
        self._process.kill()
        self._process.wait()

    @property
    def pid(self):
        return self._process.pid

    def die_in_mid_write(self):
        """Hold up all writes for long enough that beat is in one, and then stop."""
        with redis.Redis.from_url(self.url) as client:
            client.client_pause(60_000, all=False)
        time.sleep(2)
        self.stop()

    def freeze(self):
        """Keep the port open, and answer nothing."""
        self._process.send_signal(signal.SIGSTOP)


@contextmanager
def _configured(command, config, port):
    """Run a program on a configuration file, whose path ends its command."""
    folder, user = _unprivileged_folder()
    (folder / "config").write_text(config)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen([*command, folder / "config"], cwd=folder, user=user, **quiet)
    try:
        eventually(lambda: socket.create_connection(("127.0.0.1", port)), ignoring=OSError).close()
        yield
    finally:
        process.kill()
        process.wait()
        shutil.rmtree(folder)


@contextmanager
def pgbouncer(postgres, url, mode="transaction"):
    """The URL of the same database through a pooler, which forgets all that a session sets."""
    program, port = require("pgbouncer", package="pgbouncer", also_in=["/usr/sbin"]), free_port()
    config = f"""[databases]
* = host=127.0.0.1 port={postgres.port} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = {mode}
server_reset_query_always = 1
"""
    with _configured([program], config, port):
        yield url.replace(f":{postgres.port}/", f":{port}/")


@contextmanager
def nginx(server):
    """The URL of a server behind a proxy that has only the settings which the manual asks for."""
    program, port = require("nginx", package="nginx-light", also_in=["/usr/sbin"]), free_port()
    buffers = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    config = f"""
        daemon off; master_process off; pid pid; events {{}}
        http {{
            access_log off; {" ".join(f"{name}_temp_path {name};" for name in buffers)}
            server {{
                listen 127.0.0.1:{port};
                location / {{
                    proxy_pass {server.url};
                    proxy_set_header Host $http_host;
                    proxy_set_header X-Forwarded-Proto $scheme;
                    proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
                }}
            }}
        }}"""
    with _configured([program, "-p", ".", "-e", "stderr", "-c"], config, port):
        yield f"http://127.0.0.1:{port}"
