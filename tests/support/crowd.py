import itertools
import threading
from collections import Counter

import httpx

from games.tools.verify import verify
from tests.support.clients import in_background, ok, plain_move, refused
from tests.support.programs import eventually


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
