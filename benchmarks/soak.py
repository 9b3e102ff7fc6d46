"""Play on while everything is frozen, killed and restarted: `python -m benchmarks.soak`.

Pairs of friends, each of them at either of two web processes, play games together and alone, and
retry as the client guide says to. At the end every answer that they got must match the stored log.
"""

import argparse
import itertools
import random
import tempfile
import threading
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

import httpx
import psutil

from games.verify import verify
from tests.support.clients import Player, any_move, in_background, ok
from tests.support.deployment import Deployment, Server
from tests.support.programs import Postgres, Redis, eventually, frozen

PAIRS = 6
# Past every deadline that the server has, so that it is the server which gives up first.
CLIENT_TIMEOUT = 12
MOVES = {"bid", "call"}


class Balancer:
    """Sends each try to either web process, and tries until it gets a real answer."""

    def __init__(self, urls, rng):
        self.outcomes = Counter()
        self._urls, self._rng = urls, rng
        self._http = httpx.Client(timeout=CLIENT_TIMEOUT, trust_env=False)

    def request(self, method, path, **options):
        while True:
            url = self._rng.choice(self._urls)
            try:
                response = self._http.request(method, url + path, **options)
                self.outcomes[response.status_code] += 1
                if response.status_code not in (429, 503):
                    return response
                assert response.headers["Retry-After"]
            except httpx.TransportError as error:
                self.outcomes[type(error).__name__] += 1
            time.sleep(0.3)


class Pair:
    def __init__(self, balancer, rng):
        self._rng = rng
        sign_up = partial(balancer.request, "POST", "/api/v1/players")
        self._players = [Player(balancer, ok(sign_up(), 201)) for _ in range(2)]
        # For each game, every event that a move was answered with, and how many moves were made.
        self._answered, self._made = {}, Counter()

    def play_until(self, stop):
        host, friend = self._players
        for number in itertools.takewhile(lambda _: not stop.is_set(), itertools.count()):
            body = {"open_seats": 1, "turn_seconds": 0} if number % 2 else {"bots": ["easy"] * 2}
            game = ok(host.post("/games", body, headers={"Idempotency-Key": str(number)}), 201)[
                "game"
            ]
            self._answered[game["id"]] = []
            if game["invite"]:
                game = friend.join(game)
            while game["status"] == "playing":
                game = self._move(game)

    def _move(self, game):
        mover = self._players[game["turn"]["seat"]]
        game = mover.events(game, after=game["version"] - 1, wait=5)["game"]
        route, body = any_move(game, self._rng)
        response = mover.send(game, route, body)
        self._made[game["id"]] += 1
        # A 409 is the retry of a move that got through unanswered.
        update = (
            mover.events(game, after=game["version"])
            if response.status_code == 409
            else ok(response)
        )
        assert body.get("count") == update["events"][0].get("count")
        self._answered[game["id"]] += map(_public, update["events"])
        time.sleep(0.1)
        return update["game"]

    def audit(self):
        """The numbers of games and of moves, all of which were stored exactly once."""
        host, listed, page = self._players[0], [], "/games"
        while page:
            games = ok(host.get(page))
            listed += games["results"]
            page = games["next"] and games["next"].partition("/api/v1")[2]
        assert {game["id"] for game in listed} == set(self._answered)
        for game in listed:
            stored = host.get(f"/games/{game['id']}/events")
            events = [_public(event) for event in stored.json()["events"]]
            answered = self._answered[game["id"]]
            assert events[len(events) - len(answered) :] == answered
            people = [seat["seat"] for seat in game["seats"] if not seat["bot"]]
            moves = [e for e in events if e["type"] in MOVES and e["seat"] in people]
            assert len(moves) == self._made[game["id"]]
            assert verify(stored.content)
        return len(listed), self._made.total()


def _public(event):
    return {key: value for key, value in event.items() if key != "dice"}


class Service:
    def __init__(self, deployment, postgres, redis):
        self._deployment, self._postgres, self._redis = deployment, postgres, redis
        self.webs = [deployment.serve(), deployment.serve()]
        self._worker = deployment.start("worker")
        deployment.start("beat")

    def faults(self):
        """For each part, what may befall it. Each takes the seconds for which it lasts."""
        return {
            "PostgreSQL": {
                "frozen": _freezing(lambda: self._postgres),
                "killed": self._kill_postgres,
            },
            "Redis": {"frozen": _freezing(lambda: self._redis), "killed": self._kill_redis},
            "worker": {"frozen": _freezing(lambda: self._worker), "killed": self._kill_worker},
            "web": {
                "frozen": _freezing(lambda: self.webs[0]),
                "killed": partial(self._stop_web, Server.kill),
                "stopped": partial(self._stop_web, Server.terminate),
            },
        }

    def _kill_postgres(self, seconds):
        postmaster = psutil.Process(self._postgres.pid)
        for process in [postmaster, *postmaster.children()]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        time.sleep(max(seconds, 2))
        self._postgres.start()

    def _kill_redis(self, seconds):
        self._redis.stop()
        time.sleep(seconds)
        self._redis.start()

    def _kill_worker(self, seconds):
        self._worker.kill()
        time.sleep(seconds)
        self._worker = self._deployment.start("worker")

    def _stop_web(self, how, seconds):
        web = self.webs.pop(0)
        how(web)
        time.sleep(seconds)
        # A server refuses to start while the database is away, and its supervisor tries again.
        again = partial(self._deployment.serve, port=web.port)
        self.webs.append(eventually(again, seconds=90, ignoring=AssertionError))


def _freezing(current):
    def freeze(seconds):
        with frozen(current().pid):
            time.sleep(seconds)

    return freeze


def soak(deployment, service, seconds, rng):
    balancer, stop = (
        Balancer([web.url for web in service.webs], random.Random(1)),
        threading.Event(),
    )
    pairs = [Pair(balancer, random.Random(number)) for number in range(PAIRS)]
    playing = [in_background(pair.play_until, stop) for pair in pairs]
    ends, faults, struck = time.monotonic() + seconds, service.faults(), Counter()
    try:
        while time.monotonic() < ends and not any(future.done() for future in playing):
            # One fault or two at once, and a short calm between.
            parts = rng.sample(sorted(faults), rng.randint(1, 2))
            chosen = [(part, rng.choice(sorted(faults[part]))) for part in parts]
            for fault in [in_background(faults[p][how], rng.uniform(1, 14)) for p, how in chosen]:
                fault.result()
            struck.update(map(" ".join, chosen))
            time.sleep(rng.uniform(2, 8))
    finally:
        stop.set()
    for future in playing:
        future.result()

    eventually(lambda: not deployment.sql("SELECT 1 FROM games_event LIMIT 1"), seconds=120)
    games, moves = map(sum, zip(*(pair.audit() for pair in pairs), strict=True))
    print(f"faults: {dict(struck)}\ntries: {dict(balancer.outcomes)}")
    print(f"{moves:,} moves in {games:,} games: each stored once, and all packed by the worker")
    assert not any('"status": 500' in log.read_text() for log in deployment.folder.glob("*.log"))
    assert 500 not in balancer.outcomes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres(durable=True) as postgres,
        Redis() as redis,
    ):
        env = {
            "DATABASE_URL": postgres.url(),
            "REDIS_URL": redis.url,
            "LIARSDICE_RATE_LIMITS": "on",
        }
        with Deployment(Path(folder), **env) as deployment:
            service = Service(deployment, postgres, redis)
            soak(deployment, service, options.seconds, random.Random(options.seed))


if __name__ == "__main__":
    main()
