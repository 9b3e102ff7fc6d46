"""What waiting costs, and how soon a move is heard: `python -m benchmarks.waiting`."""

import resource
import time
from statistics import median

import psutil

from benchmarks.harness import Line, backend_pids, lab, megabytes
from tests.support.clients import in_background

WAITERS = 2000
GAMES = 200
MOVES = 500


def events(game):
    return f"/api/v1/games/{game['id']}/events?after={game['version']}&wait=30"


def new_player(server):
    return Line(server, Line(server).call("POST", "/api/v1/players")["token"])


def footprint(deployment, server):
    tables = []
    for _ in range(GAMES):
        host = new_player(server)
        tables.append((host, host.call("POST", "/api/v1/games", {"open_seats": 1})["game"]))

    def in_use():
        threads = psutil.Process(server.pid).num_threads()
        return threads, len(backend_pids(deployment)), megabytes(server.pid)

    server.until_waiting(0)
    before, lines = in_use(), []
    for host, game in tables * (WAITERS // GAMES):
        lines.append(Line(server, host.token))
        lines[-1].send("GET", events(game))
    server.until_waiting(WAITERS)
    threads, connections, memory = (now - then for now, then in zip(in_use(), before, strict=True))
    print(
        f"{WAITERS:,} waiting requests add {threads} threads, {connections} connections "
        f"and {memory * 1024 / WAITERS:.1f} KB each"
    )
    for host, game in tables:
        host.call("POST", f"/api/v1/games/{game['id']}/resign")
    print(f"{sum(bool(line.receive()['events']) for line in lines):,} of them were then woken")


def time_of_answer(line):
    assert line.receive()["events"]
    return time.perf_counter()


def wake_up(here, there):
    """Both times run from the moment that the move is sent."""
    host, friend = new_player(here), new_player(here)
    movers, watcher = [host, friend], Line(there, host.token)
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
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with lab() as bench:
        deployment = bench.deployment()
        here, there = deployment.serve(), deployment.serve()
        wake_up(here, there)
        footprint(deployment, there)


if __name__ == "__main__":
    main()
