"""People using the API. They work alike in-process and over a socket."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response):
    """A problem's status and code, such as `(409, "stale_version")`."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    return response.status_code, response.json()["code"]


def turned_away(response):
    """A problem's status, code and cause."""
    return *refused(response), response.json()["cause"]


def at_once(*actions):
    """Run each action on its own thread, all released together. Results keep their order."""
    start = Barrier(len(actions))

    def run(action):
        start.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def in_background(action, *args, **kwargs):
    pool = ThreadPoolExecutor(1)
    future = pool.submit(action, *args, **kwargs)
    pool.shutdown(wait=False)
    return future


def full_width(text):
    """As a Japanese or Chinese keyboard types it."""
    return "".join(chr(ord(character) + 0xFEE0) for character in text)


def lasting(answer):
    """An answer without what depends on which server gave it, and when."""
    passing = ("sheet_url", "seconds_left")
    return json.loads(
        json.dumps(answer),
        object_hook=lambda part: {k: v for k, v in part.items() if k not in passing},
    )


def watched(game):
    """A waiting table as one who has no seat at it sees it."""
    return game | {"you": None, "invite": game["invite"] | {"invited": None}}


def types(update):
    return [event["type"] for event in update["events"]]


def any_move(game, rng):
    """A legal move, as a route and a body. Every kind of move gets its share."""
    legal = game["legal"]
    moves = [("calls", {"type": call}) for call in legal["calls"]]
    if legal["bids"]:
        row = rng.choice(legal["bids"])
        moves += [("bids", {"count": row["min_count"], "face": row["face"]})] * 2
    if legal.get("pure_bids"):
        row = rng.choice(legal["pure_bids"])
        moves.append(("bids", {"count": row["min_count"], "face": row["face"], "pure": True}))
    if legal["shows"]:
        row = rng.choice(legal["shows"])
        moves.append(("shows", {"count": row["max_count"], "face": row["face"]}))
    if legal["claims"]:
        moves.append(("claims", rng.choice(legal["claims"][:6])))
    if legal["look"]:
        moves += [("looks", {})] * 2
    if legal["reroll"]:
        moves.append(("rerolls", {"positions": rng.sample(range(5), rng.randint(1, 5))}))
    return rng.choice(moves)


def plain_move(game):
    """Call if that is open, else make the lowest bid or claim."""
    legal = game["legal"]
    if legal["calls"]:
        return "calls", {"type": "liar"}
    if legal["bids"]:
        return "bids", {"count": legal["bids"][0]["min_count"], "face": legal["bids"][0]["face"]}
    return "claims", legal["claims"][0]


class Visitor:
    """Someone with no token."""

    def __init__(self, http, headers=None):
        self.http, self.headers = http, headers or {}

    def request(self, method, path, headers=None, **options):
        url = path if path.startswith("http") else f"/api/v1{path}"
        return self.http.request(method, url, headers=self.headers | (headers or {}), **options)

    def get(self, path, **params):
        return self.request("GET", path, params=params or None)

    def post(self, path, body=None, **options):
        return self.request("POST", path, json=body, **options)

    def patch(self, path, body):
        return self.request("PATCH", path, json=body)

    def delete(self, path):
        return self.request("DELETE", path)

    def new_player(self, name=None):
        return Player(self.http, ok(self.post("/players", {"name": name}), 201), self.headers)


class Player(Visitor):
    def __init__(self, http, credentials, headers=None):
        self._credentials = credentials
        self.token, self.id = credentials["token"], credentials["player"]["id"]
        super().__init__(http, (headers or {}) | {"Authorization": f"Bearer {self.token}"})

    def at(self, server):
        """The same player, talking to another process."""
        return Player(server.http, self._credentials, self.headers)

    def create(self, **body):
        return ok(self.post("/games", body), 201)["game"]

    def try_to_join(self, game):
        return self.post(f"/invites/{game['invite']['code']}/join")

    def join(self, game):
        return ok(self.try_to_join(game))["game"]

    def match(self, **body):
        return ok(self.post("/matches", body), 201)["game"]

    def beat(self, *others):
        """A finished game with these people, who all resign it."""
        game = self.create(open_seats=len(others))
        for other in others:
            other.join(game)
        return [other.resign(game) for other in others][-1]

    def link_code(self):
        return ok(self.post("/players/me/link-codes"), 201)["code"]

    def inbox(self, **params):
        return ok(self.get("/players/me/inbox", **params))

    def block(self, other):
        assert self.request("PUT", f"/blocks/{other.id}").status_code == 204

    def attempt(self, date="today"):
        return ok(self.post(f"/daily/{date}/attempts"), 201)["game"]

    def found(self, name="Night Shift"):
        return ok(self.post("/leagues", {"name": name}), 201)

    def join_league(self, league):
        return ok(self.post(f"/league-invites/{league['code']}/join"))

    def game(self, game):
        return ok(self.get(f"/games/{game['id']}"))

    def games(self, **params):
        """All of its games, from every page."""
        page = ok(self.get("/games", limit=100, **params))
        yield from page["results"]
        while page["next"]:
            page = ok(self.get(page["next"].partition("/api/v1")[2]))
            yield from page["results"]

    def events(self, game, **params):
        return ok(self.get(f"/games/{game['id']}/events", **params))

    def wait(self, game):
        """Long-poll for whatever follows this version of a game."""
        return self.events(game, after=game["version"], wait=30)

    def send(self, game, route, body):
        """A move's raw response."""
        return self.post(f"/games/{game['id']}/{route}", {"version": game["version"], **body})

    def move(self, game, rng=None):
        """Play one move: a plain one, or with `rng` any at all. Returns the update."""
        return ok(self.send(game, *(any_move(game, rng) if rng else plain_move(game))))

    def resign(self, game):
        return ok(self.post(f"/games/{game['id']}/resign"))["game"]

    def play_out(self, game, rng=None):
        """Play a game against computers to its end."""
        while game["status"] == "playing":
            game = self.move(game, rng)["game"]
        return game


def on_turn(players, game):
    """Of the people at a table, the one whose turn it is, and the game as they see it."""
    views = ((player, player.game(game)) for player in players)
    return next((p, view) for p, view in views if view["you"]["seat"] == view["turn"]["seat"])


def play_out_together(players, game, rng=None):
    while game["status"] == "playing":
        player, game = on_turn(players, game)
        while game["status"] == "playing" and game["turn"]["seat"] == game["you"]["seat"]:
            game = player.move(game, rng)["game"]
    return game
