"""A stranger behind a burst of new connections: `python -m benchmarks.abandoned`.

One player sends a request on each of 2,000 new connections, and then closes them all or holds
them open. Someone else asks straight afterwards.
"""

import argparse
import time

from benchmarks.harness import Gambler, cpu_seconds, lab
from tests.support import wire

CONNECTIONS = 2000


def burst(server, flooder, stranger, *, closed):
    cpu = cpu_seconds(server.pid)
    connections = [wire.send(server, "/games", flooder.token) for _ in range(CONNECTIONS)]
    for connection in connections if closed else ():
        connection.close()
    asked = time.perf_counter()
    status, _ = wire.outcome(wire.send(server, "/players/me", stranger.token))
    waited = time.perf_counter() - asked
    for connection in connections:
        connection.close()
    time.sleep(1)
    cpu = cpu_seconds(server.pid) - cpu
    print(f"{'closed' if closed else 'open':<8}{status:>8}{waited:>10.2f}{cpu:>14.2f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    wire.allow_many()
    with lab() as bench:
        server = bench.deployment().serve()
        flooder, stranger = Gambler(server), Gambler(server)
        flooder.sit_down()
        print("burst     status  waited s  server CPU s")
        for closed in [True, False] * options.rounds:
            burst(server, flooder, stranger, closed=closed)
            # Until it no longer counts as overloaded.
            time.sleep(3)


if __name__ == "__main__":
    main()
