"""Turns a second, latency and memory under load: `python -m benchmarks.throughput`.

A turn is a person's move with the replies of three Sharps. Starting games is part of the load.
"""

import argparse
import time
from functools import partial

from benchmarks.harness import Gambler, lab, megabytes, percentile
from tests.support.clients import at_once
from tests.support.programs import eventually

PLAYERS = 16


def play(gambler, turns):
    latencies = []
    for _ in range(turns):
        gambler.sit_down()
        started = time.perf_counter()
        gambler.move()
        latencies.append(time.perf_counter() - started)
    return latencies


def rush(gamblers, turns):
    """The seconds taken, and each turn's latency."""
    started = time.perf_counter()
    each = at_once(*(partial(play, gambler, turns // len(gamblers)) for gambler in gamblers))
    return time.perf_counter() - started, [latency for one in each for latency in one]


def speed(bench):
    runs = {}
    for workers in (1, 2):
        server = bench.deployment().serve("--workers", str(workers))
        eventually(lambda s=server, n=workers: s.log.count("startup complete") == n)
        runs[workers] = server, []
    for _ in range(6):
        for server, results in runs.values():
            # Connecting while the server is busy spreads the players over its workers.
            results.append(rush(at_once(*[partial(Gambler, server)] * PLAYERS), 3200))
    for workers, (_, (_warm_up, *results)) in runs.items():
        latencies = [latency for _, some in results for latency in some]
        rate = len(latencies) / sum(seconds for seconds, _ in results)
        p50, p99 = (percentile(latencies, share) * 1000 for share in (0.5, 0.99))
        print(f"{workers} process(es): {rate:.0f} turns/s, p50 {p50:.1f} ms, p99 {p99:.1f} ms")


def memory(bench, turns):
    deployment = bench.deployment()
    server = deployment.serve()
    gamblers = [Gambler(server) for _ in range(PLAYERS)]
    for tenth in range(1, 11):
        rush(gamblers, turns // 10)
        print(f"after {tenth * turns // 10:>7,} turns: {megabytes(server.pid):.1f} MB")
    ((games,),) = deployment.sql("SELECT count(*) FROM games_game")
    print(f"a game takes {turns / games:.0f} turns")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=100_000, help="for the memory run")
    options = parser.parse_args()
    with lab() as bench:
        speed(bench)
        memory(bench, options.turns)


if __name__ == "__main__":
    main()
