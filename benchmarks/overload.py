"""One process at ten times its capacity: `python -m benchmarks.overload`.

Moves arrive at a fixed rate, whatever became of earlier ones, from players who each have a
connection and an address. An answer is useful if it is not a refusal.
"""

import argparse
import asyncio
import json
import time
from collections import Counter, deque

import httptools
import uvloop

from benchmarks.harness import Gambler, by_the_odds, lab, megabytes, percentile
from tests.support import wire

PLAYERS = 2000
PEAK_PLAYERS = 16


class Rush:
    def __init__(self):
        self.statuses, self.useful, self.refused = Counter(), [], []


class Player(asyncio.Protocol):
    """Far cheaper than any HTTP client, as it must be to outrun the server on the same cores."""

    def __init__(self, number, token, game):
        self._head = (
            f"Host: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"X-Forwarded-For: 2001:db8:{number:x}::1\r\nContent-Type: application/json\r\n"
        )
        self._parser, self._body = httptools.HttpResponseParser(self), b""
        self._plan(game)

    def connection_made(self, transport):
        self._transport = transport

    def send(self, rush, then):
        self._rush, self._then, self._sent = rush, then, time.perf_counter()
        self._transport.write(self._request)

    def data_received(self, data):
        self._parser.feed_data(data)

    def on_body(self, body):
        self._body += body

    def on_message_complete(self):
        status, seconds = self._parser.get_status_code(), time.perf_counter() - self._sent
        self._rush.statuses[status] += 1
        (self._rush.useful if status < 300 else self._rush.refused).append(seconds)
        if status < 300:
            self._plan(json.loads(self._body)["game"])
        self._body = b""
        self._then(self)

    def _plan(self, game):
        path, body = "/games", {"bots": ["sharp"] * 3}
        if game["status"] == "playing":
            route, move = by_the_odds(game)
            path, body = f"/games/{game['id']}/{route}", {"version": game["version"], **move}
        text = json.dumps(body)
        head = f"POST /api/v1{path} HTTP/1.1\r\n{self._head}Content-Length: {len(text)}"
        self._request = f"{head}\r\n\r\n{text}".encode()


async def at_peak(idle, seconds):
    """A few moves are under way at any time, from the same players as in the overload."""
    rush, ends = Rush(), time.perf_counter() + seconds

    def again(answered):
        idle.append(answered)
        if time.perf_counter() < ends:
            idle.popleft().send(rush, again)

    for _ in range(PEAK_PLAYERS):
        idle.popleft().send(rush, again)
    await asyncio.sleep(seconds)
    return len(rush.useful) / seconds


async def at_rate(idle, rate, seconds):
    rush, started, sent = Rush(), time.perf_counter(), 0
    while (passed := time.perf_counter() - started) < seconds:
        while sent < rate * passed and idle:
            idle.popleft().send(rush, idle.append)
            sent += 1
        await asyncio.sleep(0.002)
    useful = len(rush.useful) / seconds
    while len(idle) < PLAYERS:
        await asyncio.sleep(0.1)
    return rush, sent / seconds, useful


async def run(server, gamblers, rounds, seconds):
    loop, idle = asyncio.get_running_loop(), deque()
    for number, (token, game) in enumerate(gamblers):
        player = Player(number, token, game)
        await loop.create_connection(lambda p=player: p, "127.0.0.1", server.port)
        idle.append(player)

    print("  peak/s  sent/s  useful/s  of peak   p99 s  refusals' p50 s      MB  statuses")
    for _ in range(rounds):
        peak = await at_peak(idle, seconds / 2)
        rush, sent, useful = await at_rate(idle, 10 * peak, seconds)
        print(
            f"{peak:>8.0f}{sent:>8.0f}{useful:>10.0f}{useful / peak:>9.2f}"
            f"{percentile(rush.useful, 0.99):>8.2f}{percentile(rush.refused, 0.5):>17.3f}"
            f"{megabytes(server.pid):>8.1f}  {dict(rush.statuses)}"
        )


def seated(server):
    gambler = Gambler(server)
    gambler.sit_down()
    return gambler.token, gambler.game


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=20)
    options = parser.parse_args()
    wire.allow_many()
    with lab() as bench:
        server = bench.deployment(LIARSDICE_TRUSTED_PROXIES="1").serve()
        gamblers = [seated(server) for _ in range(PLAYERS)]
        uvloop.run(run(server, gamblers, options.rounds, options.seconds))


if __name__ == "__main__":
    main()
