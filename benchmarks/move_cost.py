"""What a move costs in CPU, against the floor: `python -m benchmarks.move_cost`.

The servers take turns in short blocks, one request at a time, so all meet the same conditions.
"""

import argparse
import sys
import time
from collections import defaultdict
from statistics import mean
from typing import NamedTuple

from benchmarks import crowd
from benchmarks.harness import Connection, Gambler, Table, backend_pids, cpu_seconds, lab, streamed
from games import bots
from games.engine import table as engine
from games.engine.dice import Seed
from games.engine.presets import CLASSIC, PRESETS
from games.engine.view import view
from tests.support.deployment import Server
from tests.support.programs import free_port

BLOCK = 100
WARM_UP_BLOCKS = 3
EVENTS_PER_STORED_GAME = 10


class Cost(NamedTuple):
    web: float
    postgres: float


class Meter:
    def __init__(self, deployment, server):
        self._web, self._backends = server.pid, backend_pids(deployment)

    def measure(self, request):
        before = self._read()
        answer = request()
        # A server logs after it has answered.
        time.sleep(0.0003)
        return answer, Cost(*(now - then for now, then in zip(self._read(), before, strict=True)))

    def _read(self):
        return cpu_seconds(self._web), sum(map(cpu_seconds, self._backends))


def floor_requests(bench):
    deployment = bench.deployment()
    command = [sys.executable, "-m", "benchmarks.floor"]
    server = deployment.keep(Server(command, deployment.env, deployment.new_log(), free_port()))
    connection = Connection(server.ready(), "floor")

    def request():
        return connection.call("POST", "/games/1/moves", {"version": 3, "count": 4, "face": 5})

    request()
    meter = Meter(deployment, server)
    while True:
        yield ["floor"], meter.measure(request)[1]


def moves(bench, stored):
    deployment = bench.deployment("Redis")
    crowd.fill(deployment.env["DATABASE_URL"], stored, events=EVENTS_PER_STORED_GAME)
    server = deployment.serve()
    gambler, meter = Gambler(server), Meter(deployment, server)
    while True:
        gambler.sit_down()
        round_number = gambler.game["round"]["number"]
        update, cost = meter.measure(gambler.move)
        replies = sum(event["type"] in ("bid", "call") for event in update["events"]) - 1
        yield [(stored, "any"), (stored, "replies", replies), (stored, "round", round_number)], cost


def polled(server, table, wait=lambda after: 30):
    """As `streamed`, for long polls, each of which is sent again as soon as it is answered."""
    connections = [Connection(server, person.token) for person in table.people]

    def ask(connection, after):
        query = f"after={after}&wait={wait(after)}"
        connection.send("GET", f"/api/v1/games/{table.game['id']}/events?{query}")

    def told(connection):
        # On a slow machine, a wait runs out while the other servers take their turns.
        while (view := connection.receive()["game"])["version"] < table.game["version"]:
            ask(connection, view["version"])
        return view

    def hear():
        views = [told(connection) for connection in connections]
        for connection in connections:
            ask(connection, views[0]["version"])
        # Long enough for all four to be waiting again, so that their cost is counted here.
        time.sleep(0.03)
        return views

    for connection in connections:
        ask(connection, 0)
    return hear, connections


def polled_afresh(server, table):
    """No poll is like the last, so each runs its view, as if it had come to another process."""
    return polled(server, table, wait=lambda after: 11 + after % 20)


LIVE = {
    (streamed, "Redis"): "a move that four people's streams tell",
    (streamed, "PostgreSQL"): "the same without Redis",
    (polled, "Redis"): "a move that four people's long polls tell",
    (polled_afresh, "Redis"): "the same if none is resumed",
}


def among_people(bench, follow, carrier):
    deployment = bench.deployment(carrier)
    server = deployment.serve()
    table, meter = Table(server), Meter(deployment, server)

    def move_and_tell():
        table.move(views)
        return hear()

    while True:
        table.sit_down()
        hear, connections = follow(server, table)
        views = hear()
        while table.playing:
            views, cost = meter.measure(move_and_tell)
            yield [(follow, carrier)], cost
        for connection in connections:
            connection.close()


def thinking(level):
    """One computer's moves at a table of four, with no server."""
    for number in range(sys.maxsize):
        seed = Seed(number.to_bytes(32))
        table = engine.start(PRESETS[CLASSIC], 4, range(4), seed).table
        while not table.finished:
            seen, stream = view(table, table.round.turn), seed.stream(table.round.decision)
            before = time.process_time()
            move = bots.choose(level, seen, stream)
            yield [level], Cost(time.process_time() - before, 0)
            table = engine.play(table, table.round.turn, move, seed).table


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--blocks", type=int, default=10)
    parser.add_argument("--stored", type=int, default=100_000)
    options = parser.parse_args()
    few, many = 1000, options.stored

    costs = defaultdict(list)
    with lab() as bench:
        sources = [moves(bench, many), moves(bench, few), floor_requests(bench)]
        sources += [among_people(bench, *live) for live in LIVE]
        sources += [thinking("sharp"), thinking("master")]
        for block in range(-WARM_UP_BLOCKS, options.blocks):
            for source in sources:
                for _ in range(BLOCK):
                    labels, cost = next(source)
                    for label in labels if block >= 0 else ():
                        costs[label].append(cost)

    def row(title, label, base):
        web, both = (mean(map(part, costs[label])) for part in (lambda c: c.web, sum))
        base_web, base_both = (mean(map(part, costs[base])) for part in (lambda c: c.web, sum))
        print(
            f"{title:<52}{len(costs[label]):>7}{web * 1000:>9.3f}{web / base_web:>7.2f}"
            f"{both * 1000:>12.3f}{both / base_both:>7.2f}"
        )

    print(f"{'CPU a request':<52}{'n':>7}{'web ms':>9}{'ratio':>7}{'+ db ms':>12}{'ratio':>7}")
    row("the floor", "floor", "floor")
    row("a move with three Sharp replies / floor", (few, "replies", 3), "floor")
    row("any move against three Sharps / floor", (few, "any"), "floor")
    row(f"any move, {many:,} games stored / {few:,}", (many, "any"), (few, "any"))
    row("a move in round 15 / round 1", (few, "round", 15), (few, "round", 1))
    for live, title in LIVE.items():
        row(f"{title} / floor", live, "floor")
    row("Sharp's choice of a move / floor", "sharp", "floor")
    row("Master's choice of a move / floor", "master", "floor")


if __name__ == "__main__":
    main()
