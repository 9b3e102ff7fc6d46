"""What waiting costs, and how soon a move is heard: `python -m benchmarks.waiting`."""

import sys
import time
from collections import Counter
from statistics import median

import psutil

from benchmarks.harness import Connection, Gambler, backend_pids, cpu_seconds, lab, megabytes
from tests.support import wire
from tests.support.clients import in_background
from tests.support.deployment import Server
from tests.support.programs import free_port

WAITERS = 10_000
GAMES = 2500
WATCHERS = 2000
MOVES = 300
IDLE_SECONDS = 12
# On a slow machine, the first long polls would be over before the last had been sent.
PATIENT = """
import django, liarsdice_api.cli
django.setup()
from games.api.http import following, strict
following.WaitQuery._declared_fields["wait"] = strict.Digits(default=0)
following.LONGEST_HOLD = 600
liarsdice_api.cli.main()
"""


def events(game):
    return f"/api/v1/games/{game['id']}/events?after={game['version']}&wait=30"


def in_use(deployment, server):
    threads = psutil.Process(server.pid).num_threads()
    return threads, len(backend_pids(deployment)), megabytes(server.pid)


def footprint(deployment, tables, title, route):
    """Fill a fresh process with waiters, and then stop it."""
    command = [sys.executable, "-c", PATIENT, "serve"]
    server = deployment.keep(Server(command, deployment.env, deployment.new_log(), free_port()))
    server.ready()
    requests = [(f"/games/{game['id']}/{route}", token) for token, game in tables]
    before = in_use(deployment, server)
    connections = wire.park(server, requests * (WAITERS // GAMES), at_once=500)
    after = in_use(deployment, server)
    threads, backends, memory = (now - then for now, then in zip(after, before, strict=True))
    print(
        f"{WAITERS:,} {title} add {threads} threads, {backends} connections "
        f"and {memory * 1024 / WAITERS:.1f} KB each"
    )
    before = cpu_seconds(server.pid)
    time.sleep(IDLE_SECONDS)
    print(f"  idle, they take {(cpu_seconds(server.pid) - before) / IDLE_SECONDS:.1%} of a core")
    started = time.perf_counter()
    server.terminate()
    seconds = time.perf_counter() - started
    print(f"  after SIGTERM the process was gone in {seconds:.1f} s, having answered them:")
    print(f"  {dict(Counter(map(wire.outcome, connections)))}")


def audience(server):
    host = Gambler(server)
    game = host.call("POST", "/api/v1/games", {"open_seats": 1})["game"]
    invite = f"/invites/{game['invite']['code']}"
    watchers = [
        wire.Stream(connection)
        for connection in wire.park(server, [(f"{invite}/stream",)] * WATCHERS)
    ]
    friend = Gambler(server)
    for watcher in watchers:
        watcher.next()
    before = cpu_seconds(server.pid)
    friend.call("POST", f"/api/v1{invite}/join")
    assert all(watcher.next()["game"]["status"] == "playing" for watcher in watchers)
    seconds = cpu_seconds(server.pid) - before
    print(f"a change reached {WATCHERS:,} watchers in {seconds:.2f} s of CPU")


def time_of_answer(connection):
    assert connection.receive()["events"]
    return time.perf_counter()


def wake_up(here, there):
    """Both times run from the moment that the move is sent."""
    host, friend = Gambler(here), Gambler(here)
    movers, watcher = [host, friend], Connection(there, host.token)
    answered, heard, game = [], [], None
    for _ in range(MOVES):
        if game is None or len(game["round"]["bids"]) == 10:
            if game:
                host.call("POST", f"/api/v1/games/{game['id']}/resign")
            invite = host.call("POST", "/api/v1/games", {"open_seats": 1})["game"]["invite"]
            game = friend.call("POST", f"/api/v1/invites/{invite['code']}/join")["game"]
        watcher.send("GET", events(game))
        arrival = in_background(time_of_answer, watcher)
        time.sleep(0.02)

        bid = {"version": game["version"], "count": len(game["round"]["bids"]) + 1, "face": 2}
        sent = time.perf_counter()
        game = movers[game["turn"]["seat"]].call("POST", f"/api/v1/games/{game['id']}/bids", bid)[
            "game"
        ]
        answered.append(time.perf_counter() - sent)
        heard.append(arrival.result() - sent)
    mover, waiter = median(answered) * 1000, median(heard) * 1000
    print(f"median ms: the mover {mover:.2f}, a waiter on another process {waiter:.2f}")
    print(f"ratio {waiter / mover:.2f}")


def main():
    with lab() as bench:
        for carrier in ("PostgreSQL", "Redis"):
            deployment = bench.deployment(carrier)
            here, there = deployment.serve(), deployment.serve()
            print(f"carried by {carrier}")
            wake_up(here, there)
        audience(there)
        tables = []
        for host in (Gambler(here) for _ in range(GAMES)):
            tables.append(
                (host.token, host.call("POST", "/api/v1/games", {"open_seats": 1})["game"])
            )
        footprint(deployment, tables, "streams", "stream")
        footprint(deployment, tables, "long polls", "events?after=99&wait=600")


if __name__ == "__main__":
    main()
