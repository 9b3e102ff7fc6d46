"""Whether live play grows with the servers: `python -m benchmarks.fan_out`.

Each figure is taken with Redis as the carrier, and with PostgreSQL alone.
"""

import argparse
import time
from collections import Counter
from functools import partial
from threading import Thread

from benchmarks.harness import Gambler, Table, cpu_seconds, lab, streamed
from tests.support import wire
from tests.support.clients import at_once
from tests.support.programs import eventually

TABLES = 16
UNANNOUNCED = 4
CHANGES_A_SECOND = 2000
# Through the real relay, each with the topics of a table of four. It ends by itself if left.
ELSEWHERE = f"""
import time, uuid
from games.services import topics
tables = [[uuid.uuid4() for _ in range(5)] for _ in range(5000)]
began = time.monotonic()
for number in range({CHANGES_A_SECOND} * 600):
    topics.announce_stamped(tables[number % len(tables)])
    time.sleep(max(0, began + number / {CHANGES_A_SECOND} - time.monotonic()))
    if number % {CHANGES_A_SECOND} == 0:
        print(number / (time.monotonic() - began), flush=True)
"""


class Friends(Table):
    """They bid blind, so that a move is one request, as it is against computers."""

    def __init__(self, server, followed_at=None):
        super().__init__(server)
        self._followed_at = followed_at

    def sit_down(self):
        if self.playing:
            return
        super().sit_down()
        if self._followed_at:
            path = f"/games/{self.game['id']}/stream"
            connection = wire.send(self._followed_at, path, self.people[0].token)
            Thread(target=_drain, args=[connection], daemon=True).start()

    def move(self):
        game, count = self.game, len(self.game["round"]["bids"]) + 1
        route, body = "bids", {"count": count, "face": 2}
        if count > min(8, game["round"]["dice_in_play"]):
            route, body = "calls", {"type": "liar"}
        path, body = f"/api/v1/games/{game['id']}/{route}", {"version": game["version"], **body}
        self.game = self.people[game["turn"]["seat"]].call("POST", path, body)["game"]


def _drain(connection):
    with connection:
        connection.settimeout(None)
        while connection.recv(2**16):
            pass


def moves_a_second(tables, seconds):
    def play(table):
        moves = 0
        while time.perf_counter() < began + seconds:
            table.sit_down()
            table.move()
            moves += 1
        return moves

    began = time.perf_counter()
    moves = sum(at_once(*(partial(play, table) for table in tables)))
    return moves / (time.perf_counter() - began)


def slow_commits(bench, carrier, millis, rounds):
    deployment = bench.deployment(carrier)
    name = deployment.env["DATABASE_URL"].rpartition("/")[2]
    for setting in (f"commit_delay = {millis * 1000}", "commit_siblings = 0"):
        deployment.sql(f"ALTER DATABASE {name} SET {setting}")
    one, other = deployment.serve(), deployment.serve()
    places = [(one, other), (other, one)] * (TABLES // 2)
    kinds = {
        "against computers": at_once(*(partial(Gambler, here) for here, _ in places)),
        "among people": at_once(*(partial(Friends, here) for here, _ in places)),
        "each followed at the other": at_once(*(partial(Friends, *both) for both in places)),
    }
    rates = Counter()
    for tables in kinds.values():
        at_once(*(table.sit_down for table in tables))
        moves_a_second(tables, 1)
    for _ in range(rounds):
        for kind, tables in kinds.items():
            rates[kind] += moves_a_second(tables, 2) / rounds
    print(f"{carrier}, commits of {millis} ms, moves a second on two processes:")
    for kind, rate in rates.items():
        print(f"  {kind:<28}{rate:>6.0f}{rate / rates['against computers']:>7.2f}", flush=True)
    one.kill()
    other.kill()


def among_others(bench, carrier, rounds):
    """Two deployments take turns, so that the noise's own CPU weighs on both alike."""
    quiet, busy = bench.deployment(carrier), bench.deployment(carrier)
    servers = quiet.serve(), busy.serve()
    noise = busy.start("shell", "-v0", "-c", ELSEWHERE)
    eventually(lambda: noise.log.count("\n") > 1)
    plays, spent = {server: streamed_moves(server) for server in servers}, Counter()
    for number in range(-2, rounds * 4):
        for server, play in plays.items():
            before = cpu_seconds(server.pid)
            for _ in range(50):
                next(play)
            spent[server] += (number >= 0) * (cpu_seconds(server.pid) - before)
    rate = float(noise.log.split()[-1])
    ratio = spent[servers[1]] / spent[servers[0]]
    print(f"{carrier}: a move's CPU with {rate:,.0f} changes a second elsewhere: {ratio:.2f}")
    for process in (noise, *servers):
        process.kill()


def streamed_moves(server):
    table = Table(server)
    while True:
        table.sit_down()
        hear, streams = streamed(server, table)
        views = hear()
        while table.playing:
            table.move(views)
            yield (views := hear())
        for stream in streams:
            stream.close()


def unannounced(deployment, title):
    """How late a stream hears that its game went back, as after a failover. Nobody announces it."""
    server = deployment.serve()
    table, delays = Table(server), []
    table.sit_down()
    hear, _ = streamed(server, table)
    hear()
    for _ in range(UNANNOUNCED):
        # Each lands just after the check that found the last, which is the worst moment.
        began = time.perf_counter()
        deployment.sql("UPDATE games_game SET version = version - 1")
        hear()
        delays.append(time.perf_counter() - began)
    print(f"{title}: a change with no announcement is heard within {max(delays):.2f} s", flush=True)
    server.kill()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    rounds = parser.parse_args().rounds
    with lab() as bench:
        for carrier in ("Redis", "PostgreSQL"):
            for millis in (2, 40):
                slow_commits(bench, carrier, millis, rounds)
            among_others(bench, carrier, rounds)
            unannounced(bench.deployment(carrier), carrier)
        unannounced(bench.deployment("SQLite"), "SQLite")


if __name__ == "__main__":
    main()
