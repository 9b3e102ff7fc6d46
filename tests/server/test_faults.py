"""Processes die under load. Nothing that was answered is lost, and nothing plays twice."""

import itertools
import threading
from collections import Counter

import httpx
import pytest

from games.api import limits
from games.verify import verify
from tests.support.clients import in_background, ok, plain_move, refused
from tests.support.deployment import Deployment
from tests.support.programs import Postgres, eventually


class Crowd:
    """Players who keep playing, and retry as the client guide says to."""

    def __init__(self, server, size=6):
        self.moves, self.failures = 0, Counter()
        self._stop = threading.Event()
        self._http = httpx.Client(base_url=server.url, timeout=30, trust_env=False)
        players = [server.player() for _ in range(size)]
        for player in players:
            player.http = self._http
        self._playing = {player: in_background(self._play, player) for player in players}

    def play_on(self, moves=40):
        goal = self.moves + moves
        eventually(lambda: self.moves >= goal or any(f.done() for f in self._playing.values()))

    def finish_and_audit(self):
        self._stop.set()
        for player, playing in self._playing.items():
            heard, sent = playing.result(60)
            assert len(ok(player.get("/games", limit=100))["results"]) == len(heard)
            for game_id, events in heard.items():
                stored = player.get(f"/games/{game_id}/events")
                assert stored.json()["events"] == events
                mine = [e for e in events if e["type"] in ("bid", "call") and e["seat"] == 0]
                assert len(mine) == sent[game_id]
                assert verify(stored.content)
        self._http.close()

    def _play(self, player):
        heard, sent = {}, Counter()
        for number in itertools.takewhile(lambda _: not self._stop.is_set(), range(90)):
            key = {"Idempotency-Key": str(number)}
            update = ok(
                self._persist(player.post, "/games", {"bots": ["easy"] * 3}, headers=key), 201
            )
            game = update["game"]
            heard[game["id"]] = update["events"]
            while game["status"] == "playing":
                response = self._persist(player.send, game, *plain_move(game))
                if response.status_code == 409:
                    path = f"/games/{game['id']}/events"
                    response = self._persist(player.get, path, after=game["version"])
                update = ok(response)
                game = update["game"]
                heard[game["id"]] += update["events"]
                sent[game["id"]] += 1
                self.moves += 1
        return heard, sent

    def _persist(self, request, *args, **kwargs):
        def answered():
            try:
                response = request(*args, **kwargs)
            except httpx.TransportError:
                self.failures["no answer"] += 1
                return None
            if response.status_code < 500:
                return response
            self.failures[*refused(response), "Retry-After" in response.headers] += 1
            return None

        return eventually(answered)


def test_sigkill_in_mid_play_loses_no_answered_move(on_either):
    server = on_either.serve()
    crowd = Crowd(server)
    for _ in range(2):
        crowd.play_on()
        server.kill()
        server = on_either.serve(port=server.port)
    crowd.play_on()
    crowd.finish_and_audit()
    assert set(crowd.failures) == {"no answer"}


@pytest.mark.parametrize("how", ["fast", "immediate"])
def test_postgres_restarts_under_load_and_we_recover_by_ourselves(tmp_path, how):
    with Postgres() as postgres, Deployment(tmp_path, DATABASE_URL=postgres.url()) as deployment:
        server = deployment.serve()
        crowd = Crowd(server)
        crowd.play_on()
        postgres.stop(how)
        eventually(lambda: crowd.failures)
        assert refused(server.http.get("/health/ready")) == (503, "unavailable")
        assert server.http.get("/health/live").is_success
        assert server.metric("liarsdice_requests_total", status="503")

        postgres.start()
        crowd.play_on()
        crowd.finish_and_audit()
        assert set(crowd.failures) == {(503, "unavailable", True)}

        postgres.stop()
        postgres.start()
        assert [server.http.get("/health/ready").status_code for _ in range(12)] == [200] * 12


def test_limits_are_atomic_across_processes_and_play_goes_on_without_redis(on_postgres, redis):
    servers = [on_postgres.serve(REDIS_URL=redis.url, LIARSDICE_RATE_LIMITS="on") for _ in range(2)]
    alice = servers[0].player()

    def sign_up_twenty(server):
        return [server.visitor.post("/players").status_code for _ in range(20)]

    rushes = [in_background(sign_up_twenty, server) for server in servers * 4]
    answers = Counter(status for rush in rushes for status in rush.result())
    assert answers == {201: limits.NEW_PLAYERS.most - 1, 429: 161 - limits.NEW_PLAYERS.most}

    for fault, server in zip((redis.freeze, redis.stop), servers, strict=True):
        fault()
        player = alice.at(server)
        assert player.play_out(player.create())["status"] == "finished"
        assert "redis unavailable" in server.log
    assert alice.play_out(alice.attempt())["daily"]["ranked"]
    assert ok(alice.get("/daily/today"))["you"]["rank"] == 1
