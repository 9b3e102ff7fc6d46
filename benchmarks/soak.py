"""Play on while everything is frozen, killed and restarted: `python -m benchmarks.soak`.

Pairs of friends, each of them at either of two web processes, play games together and alone, and
retry as the client guide says to. An app's players play matches, and it takes webhooks. At the end
every answer must match the stored log, every total a recount, and every job must still be running.
"""

import argparse
import itertools
import json
import random
import tempfile
import threading
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import httpx

from benchmarks.faults import Service
from games.ratings import elo
from games.tools.verify import verify
from tests.support.apps import AppServer, Receiver
from tests.support.clients import Player, any_move, in_background, ok
from tests.support.deployment import Deployment
from tests.support.programs import Postgres, Redis, eventually
from tests.support.recount import miscounts

PAIRS = 6
STRANGERS = 6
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
        host = self._players[0]
        listed = list(host.games())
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


class Stranger:
    """An app's player, in one match after another. An outage may cost it a turn, or its rival."""

    def __init__(self, player, rng):
        self._player, self._rng = player, rng
        self._answered = defaultdict(list)

    def play_until(self, stop):
        while not stop.is_set():
            game = self._player.post("/matches", {"seats": 2}).raise_for_status().json()["game"]
            while game["status"] != "finished":
                game = self._move_or_wait(game)

    def _move_or_wait(self, game):
        if game["turn"] and game["turn"]["seat"] == game["you"]["seat"]:
            time.sleep(0.1)
            response = self._player.send(game, *any_move(game, self._rng))
            if response.status_code != 409:
                self._answered[game["id"]] += map(_public, ok(response)["events"])
                return response.json()["game"]
        return self._player.events(game, after=game["version"], wait=5)["game"]

    def audit(self):
        """Its matches, each of which moved its rating exactly once."""
        matches = list(self._player.games())
        for game in matches:
            stored = self._player.get(f"/games/{game['id']}/events")
            events = [_public(event) for event in stored.json()["events"]]
            assert all(events[event["seq"] - 1] == event for event in self._answered[game["id"]])
            assert verify(stored.content)
        moved = sum(game["seats"][game["you"]["seat"]]["rating_change"] for game in matches)
        assert ok(self._player.get("/players/me"))["rating"]["value"] == elo.START + moved
        return matches


def audit_webhooks(receiver, matches):
    """The number of notices, which must tell of every start and finish between two people."""
    shared = {game["id"] for game in matches if not any(seat["bot"] for seat in game["seats"])}
    notices = [json.loads(body) for body in {p.id: p.body for p in receiver.accepted}.values()]
    for type in ("game.started", "game.finished"):
        heard = [notice["data"]["game_id"] for notice in notices if notice["type"] == type]
        assert sorted(heard) == sorted(shared)
    return len(notices)


def _public(event):
    return {key: value for key, value in event.items() if key != "dice"}


def soak(deployment, service, receiver, seconds, longest, rng):
    balancer, stop = (
        Balancer([web.url for web in service.webs], random.Random(1)),
        threading.Event(),
    )
    pairs = [Pair(balancer, random.Random(number)) for number in range(PAIRS)]
    key = json.loads(deployment.run("create_app", "Soak", "--webhook", receiver.url).stdout)["key"]
    sign_in = AppServer(balancer, key).sign_in
    strangers = [Stranger(sign_in(f"soak:{n}"), random.Random(n)) for n in range(STRANGERS)]
    playing = [in_background(each.play_until, stop) for each in pairs + strangers]
    ends, faults, struck = time.monotonic() + seconds, service.faults(), Counter()
    try:
        while time.monotonic() < ends and not any(future.done() for future in playing):
            # One fault or two at once, and a short calm between. The least tried go first.
            order = [(part, how) for part in faults for how in faults[part]]
            rng.shuffle(order)
            order.sort(key=lambda fault: struck[" ".join(fault)])
            other = next(fault for fault in order if fault[0] != order[0][0])
            chosen = [order[0], other][: rng.randint(1, 2)]
            for fault in [
                in_background(faults[p][how], rng.uniform(1, longest)) for p, how in chosen
            ]:
                fault.result()
            struck.update(map(" ".join, chosen))
            time.sleep(rng.uniform(2, 2 + longest / 2))
    finally:
        stop.set()
    for future in playing:
        future.result()

    # Imported here, the settings would be read by each forked process before it has its own.
    count_jobs = "from liarsdice_api.celery import SCHEDULE; print(len(SCHEDULE))"
    jobs = int(deployment.run("shell", "-v0", "-c", count_jobs).stdout)
    deployment.sql("DELETE FROM games_jobrun")
    eventually(lambda: deployment.sql("SELECT count(*) FROM games_jobrun") == [(jobs,)])
    eventually(lambda: not deployment.sql("SELECT 1 FROM games_event LIMIT 1"))
    # A notice that failed many times may be resting for a quarter of an hour.
    eventually(lambda: not deployment.sql("SELECT 1 FROM games_notice LIMIT 1"), seconds=1200)
    assert miscounts(deployment) == {}
    matches = [game for stranger in strangers for game in stranger.audit()]
    notices = audit_webhooks(receiver, matches)
    games, moves = map(sum, zip(*(pair.audit() for pair in pairs), strict=True))
    print(f"faults: {dict(struck)}\ntries: {dict(balancer.outcomes)}")
    print(f"{moves:,} moves in {games:,} games: each stored once, and all packed by the worker")
    print(f"{len({game['id'] for game in matches}):,} matches rated once, {notices:,} notices")
    print(f"all {jobs} jobs still run; exited by themselves: {dict(service.exits)}")
    assert not any('"status": 500' in log.read_text() for log in deployment.folder.glob("*.log"))
    assert 500 not in balancer.outcomes


def print_errors(deployment):
    """What lay behind each 500."""
    for log in deployment.folder.glob("*.log"):
        for line in log.read_text().splitlines():
            if '"request failed"' in line or '"a reading failed"' in line:
                print(line)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--longest", type=int, default=14, help="seconds that a fault may last")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres(durable=True) as postgres,
        Redis() as redis,
        Receiver() as receiver,
    ):
        env = {
            "DATABASE_URL": postgres.url(),
            "REDIS_URL": redis.url,
            "LIARSDICE_RATE_LIMITS": "on",
        }
        with (
            Deployment(Path(folder), **env) as deployment,
            Service(deployment, postgres, redis, receiver) as service,
            ExitStack() as stack,
        ):
            stack.callback(print_errors, deployment)
            soak(
                deployment,
                service,
                receiver,
                options.seconds,
                options.longest,
                random.Random(options.seed),
            )


if __name__ == "__main__":
    main()
