"""200 players ask for a match at once, each on two processes: `python -m benchmarks.match_rush`."""

import json
import time
from collections import Counter

from benchmarks.harness import Connection, cpu_seconds, lab
from tests.support import wire

PLAYERS = 200
MOST_ROUNDS = 10


def rush(requests):
    """Send them all before reading any answer, and send again those that a busy server sheds."""
    statuses, tables = Counter(), {}
    for _ in range(MOST_ROUNDS):
        connections = [wire.send(server, "/matches", token, "POST") for server, token in requests]
        shed = []
        for connection, (server, token) in zip(connections, requests, strict=True):
            with connection, wire.response(connection) as answer:
                statuses[answer.status] += 1
                if answer.status == 503:
                    shed.append((server, token))
                else:
                    tables.setdefault(token, set()).add(json.load(answer)["game"]["id"])
        if not (requests := shed):
            break
    return statuses, tables


def main():
    wire.allow_many()
    with lab() as bench:
        deployment = bench.deployment()
        servers = [deployment.serve() for _ in range(2)]
        visitor = Connection(servers[0])
        tokens = [visitor.call("POST", "/api/v1/players")["token"] for _ in range(PLAYERS)]

        started, cpu = time.perf_counter(), sum(cpu_seconds(server.pid) for server in servers)
        statuses, tables = rush([(server, token) for token in tokens for server in servers])
        seconds = time.perf_counter() - started
        cpu = sum(cpu_seconds(server.pid) for server in servers) - cpu

        print(f"{dict(statuses)} in {seconds:.1f} s, with {cpu:.2f} s of the servers' CPU")
        print(f"players told of one table: {sum(len(ids) == 1 for ids in tables.values())}")
        stored = deployment.sql("""
            SELECT status, count(s.id) FROM games_game g
            LEFT JOIN games_seat s ON s.game_id = g.id GROUP BY g.id""")
        for (status, people), count in Counter(stored).items():
            print(f"tables {status} with {people} people: {count}")


if __name__ == "__main__":
    main()
