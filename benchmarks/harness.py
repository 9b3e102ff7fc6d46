"""What the server benchmarks share. They run on Linux, against loopback only."""

import http.client
import json
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

import psutil

from tests.support import wire
from tests.support.deployment import Deployment, execute
from tests.support.programs import Postgres, Redis


class Unforked(Deployment):
    """Its processes share no memory with any other, so that theirs can be measured."""

    def spawn(self, arguments, env, log, cwd, errors=None):
        if errors:
            return super().spawn(arguments, env, log, cwd, errors)
        return execute([sys.executable, "manage.py", *arguments], env, log, cwd)


class Lab:
    """One PostgreSQL with durable commits, and any number of deployments on it."""

    def __init__(self, stack):
        self._stack = stack
        self.postgres = stack.enter_context(Postgres(durable=True))

    def deployment(self, carrier="PostgreSQL", **env):
        """With "Redis" it has one of its own, and its timed jobs run only if it starts Celery."""
        if carrier == "Redis":
            env["REDIS_URL"] = self._stack.enter_context(Redis()).url
        folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory()))
        if carrier != "SQLite":
            env["DATABASE_URL"] = self.postgres.new_database()
        env["LIARSDICE_KEEP_ALIVE"] = "600"
        deployment = self._stack.enter_context(Unforked(folder, **env))
        deployment.run("migrate").check_returncode()
        return deployment


@contextmanager
def lab():
    with ExitStack() as stack:
        yield Lab(stack)


def cpu_seconds(pid):
    """A process's CPU time over all its threads, to the nanosecond: see clock_getcpuclockid(3)."""
    return time.clock_gettime(~pid << 3 | 2)


def backend_pids(deployment):
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    clients = "backend_type = 'client backend'"
    rows = deployment.sql(f"SELECT pid FROM pg_stat_activity WHERE {others} AND {clients}")
    return [pid for (pid,) in rows]


def megabytes(pid):
    return psutil.Process(pid).memory_info().rss / 2**20


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


def compare(routes, repeats):
    """Time requests at two sizes, in turns.

    `routes` is by size, then name: a `Connection` and a path.
    """
    few, many = sizes = sorted(routes)
    times = defaultdict(list)
    for _ in range(repeats):
        for size in sizes:
            for name, (connection, path) in routes[size].items():
                started = time.perf_counter()
                connection.call("GET", path)
                times[name, size].append(time.perf_counter() - started)
    print(f"{'median ms':<22}{few:>10,}{many:>12,}{'ratio':>7}")
    for name in routes[few]:
        small, large = (median(times[name, size]) * 1000 for size in sizes)
        print(f"{name:<22}{small:>10.2f}{large:>12.2f}{large / small:>7.2f}", flush=True)


class Connection:
    """One kept-alive connection. It costs far less CPU than httpx, and the cores are shared."""

    def __init__(self, server, token=None):
        self._http = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        self.token = token

    def send(self, method, path, body=None):
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        self._http.request(method, path, json.dumps(body).encode() if body else None, headers)

    def receive(self):
        response = self._http.getresponse()
        text = response.read()
        assert response.status < 300, text
        return json.loads(text)

    def close(self):
        self._http.close()

    def call(self, method, path, body=None):
        self.send(method, path, body)
        return self.receive()


class Gambler(Connection):
    """Plays classic games against three Sharps, well enough to reach the late rounds."""

    def __init__(self, server):
        super().__init__(server)
        self.token = self.call("POST", "/api/v1/players")["token"]
        self.game = None

    def sit_down(self):
        """Start a game, unless one is running."""
        if self.game is None or self.game["status"] != "playing":
            self.game = self.call("POST", "/api/v1/games", {"bots": ["sharp"] * 3})["game"]

    def move(self):
        route, body = by_the_odds(self.game)
        path = f"/api/v1/games/{self.game['id']}/{route}"
        update = self.call("POST", path, {"version": self.game["version"], **body})
        self.game = update["game"]
        return update


def by_the_odds(game):
    dice, legal = game["you"]["dice"], game["legal"]
    unseen = game["round"]["dice_in_play"] - len(dice)

    def slack(count, face):
        return dice.count(face) + dice.count(1) + unseen / 3 - count

    best = max(legal["bids"], key=lambda row: slack(row["min_count"], row["face"]), default=None)
    if legal["calls"]:
        standing = game["round"]["bids"][-1]
        doubt = -slack(standing["count"], standing["face"]) - 1
        if best is None or slack(best["min_count"], best["face"]) < doubt:
            return "calls", {"type": "liar"}
    return "bids", {"count": best["min_count"], "face": best["face"]}


class Table:
    """Four people who play classic games together."""

    def __init__(self, server):
        self.people = [Gambler(server) for _ in range(4)]
        self.game = None

    @property
    def playing(self):
        return self.game is not None and self.game["status"] == "playing"

    def sit_down(self):
        host, *friends = self.people
        # No clock runs out while other servers take their turns.
        body = {"open_seats": 3, "turn_seconds": 3600}
        invite = host.call("POST", "/api/v1/games", body)["game"]["invite"]
        for friend in friends:
            self.game = friend.call("POST", f"/api/v1/invites/{invite['code']}/join")["game"]

    def move(self, views=None):
        """`views` is the game as each seat has been told it. Without them the mover asks."""
        seat = self.game["turn"]["seat"]
        mover = self.people[seat]
        mover.game = views[seat] if views else mover.call("GET", f"/api/v1/games/{self.game['id']}")
        self.game = mover.move()["game"]


def streamed(server, table):
    """A function that waits until all four are told and gives their views, and what to close."""
    path = f"/games/{table.game['id']}/stream"
    streams = [wire.Stream(wire.send(server, path, person.token)) for person in table.people]
    return lambda: [stream.next()["game"] for stream in streams], streams
