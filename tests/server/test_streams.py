"""Streams and the inbox, across two processes."""

import httpx
import psutil
import pytest

from tests.support import wire
from tests.support.clients import in_background, ok, on_turn, refused, types
from tests.support.programs import nginx

PROMPTLY = 15


@pytest.fixture
def stream(pair):
    """Opens a stream on the second process. The tests play on the first."""
    opened = []

    def open_one(path, player=None, server=pair.servers[1]):
        opened.append(wire.Stream(wire.send(server, path, player and player.token)))
        return opened[-1]

    yield open_one
    for each in opened:
        each.close()
    pair.servers[1].until_waiting(0)


@pytest.fixture
def table(pair):
    alice, bob = (pair.servers[0].player() for _ in range(2))
    return alice, bob, bob.join(alice.create(open_seats=1, rules={"dice": 2}))


def until(stream, kind):
    events = []
    while kind not in [event["type"] for event in events]:
        events += stream.next()["events"]
    return events


def test_streams_hold_each_event_once_as_each_viewer_may_see_it(table, stream, rng):
    alice, bob, game = table
    watch = f"/invites/{game['invite']['code']}"
    hers, his = (stream(f"/games/{game['id']}/stream?after=1", p) for p in (alice, bob))
    watchers = [stream(f"{watch}/stream"), stream(f"{watch}/stream", alice)]
    while game["status"] == "playing":
        player, view = on_turn([alice, bob], game)
        game = player.move(view, rng)["game"]
    ok(bob.post(f"/games/{game['id']}/rematch"), 201)

    assert until(hers, "rematch") == alice.events(game, after=1)["events"]
    assert until(his, "rematch") == bob.events(game, after=1)["events"]
    for watcher in watchers:
        assert until(watcher, "rematch") == ok(bob.get(f"{watch}/events"))["events"]


def test_a_deadline_reaches_a_quiet_stream_after_a_comment(pair, stream):
    alice, bob = (pair.servers[0].player() for _ in range(2))
    game = bob.join(alice.create(open_seats=1, turn_seconds=7))
    hers = stream(f"/games/{game['id']}/stream?after={game['version']}", alice)
    assert (hers.next()["events"], hers.block()) == ([], [":"])
    update = hers.next()
    assert types(update) == ["timeout", "bid"]
    assert update["game"]["turn"]["seconds_left"] > 3
    alice.resign(game)


@pytest.mark.parametrize("how", ["signs out", "is deleted", "is banned", "gives up the seat"])
def test_whoever_has_lost_the_right_hears_no_later_event(pair, stream, how):
    alice, bob, carol = (pair.servers[0].player() for _ in range(3))
    game = bob.join(alice.create(open_seats=3))
    path = f"/games/{game['id']}"
    hers, his = (stream(f"{path}/stream?after={game['version']}", p) for p in (alice, bob))
    poll = in_background(bob.at(pair.servers[1]).get, f"{path}/events", after=1, wait=30)
    pair.servers[1].until_waiting(3)

    if how == "is banned":
        pair.sql("UPDATE games_player SET banned_at = now() WHERE id = %s", bob.id)
    elif how == "gives up the seat":
        bob.resign(game)
    else:
        bob.delete("/tokens/current" if how == "signs out" else "/players/me")
    carol.join(game)

    assert until(hers, "seat_joined")
    assert (his.next()["events"], his.next()) == ([], None)
    status = {"is banned": 403, "gives up the seat": 404}.get(how, 401)
    assert refused(poll.result(PROMPTLY))[0] == status


def test_a_stream_is_not_held_back_by_nginx(pair, table):
    alice, _, game = table
    with nginx(pair.servers[1]) as url, httpx.Client(timeout=3, trust_env=False) as http:
        path = f"{url}/api/v1/games/{game['id']}/stream"
        with http.stream("GET", path, headers=alice.headers) as response:
            ids = (line for line in response.iter_lines() if line.startswith("id: "))
            assert next(ids) == f"id: {game['version']}"
            finished = alice.resign(game)
            assert next(ids) == f"id: {finished['version']}"


def test_streams_take_no_thread_and_all_hear_a_change(pair, table, stream):
    alice, _, game = table
    process = psutil.Process(pair.servers[1].pid)
    threads = process.num_threads()
    watchers = [
        stream(f"/invites/{game['invite']['code']}/stream?after={game['version']}")
        for _ in range(100)
    ]
    early = stream(f"/invites/{game['invite']['code']}/stream")
    pair.servers[1].until_waiting(len(watchers) + 1)
    assert process.num_threads() == threads
    alice.resign(game)
    assert until(early, "game_finished")
    assert all(until(watcher, "game_finished") for watcher in watchers)


def test_those_who_ask_from_past_the_end_are_told_so_once_and_miss_nothing(pair, table, stream):
    alice, bob, game = table
    later = stream(f"/games/{game['id']}/stream?after=99&reactions_after=99", alice)
    poll = in_background(alice.at(pair.servers[1]).events, game, after=game["version"] + 1, wait=30)
    pair.servers[1].until_waiting(2)
    first = later.next()
    assert (first["rewound"], first["events"]) == (True, [])

    bob.post(f"/games/{game['id']}/reactions", {"reaction": "oops"})
    assert [reaction["id"] for reaction in later.next()["reactions"]] == [1]
    bob.resign(game)
    missed = alice.events(game, after=game["version"])["events"]
    for update, rewound in ((later.next(), False), (poll.result(15), True)):
        assert (update["events"], update["rewound"]) == (missed, rewound)

    pair.sql("UPDATE games_game SET version = version - 1 WHERE id = %s", game["id"])
    assert later.next()["rewound"]


def test_on_sqlite_a_stream_resumes_across_a_restart(on_sqlite):
    server = on_sqlite.serve()
    alice = server.player()
    game = alice.create()
    path = f"/games/{game['id']}/stream"
    first = wire.Stream(wire.send(server, path, alice.token))
    heard = first.next()["events"]
    game = alice.move(game)["game"]
    heard += first.next()["events"]
    server.terminate()
    assert first.next() is None

    server = on_sqlite.serve()
    alice = alice.at(server)
    alice.resign(game)
    second = wire.Stream(wire.send(server, f"{path}?after={heard[-1]['seq']}", alice.token))
    assert heard + second.next()["events"] == alice.events(game)["events"]


def test_one_waiting_inbox_follows_every_table(pair):
    here, there = pair.servers
    alice, bob = here.player(), here.player()

    def after(action):
        """Alice's items, as a request that was waiting before the action is told them."""
        state = ok(alice.get("/players/me/inbox"))["state"]
        heard = in_background(alice.at(there).get, "/players/me/inbox", state=state, wait=30)
        there.until_waiting(1)
        action()
        return [(item["kind"], item["game_id"]) for item in ok(heard.result(PROMPTLY))["items"]]

    def on_bobs_turn():
        game = bob.join(alice.create(open_seats=1))
        mover, view = on_turn([alice, bob], game)
        return bob.game(alice.move(view)["game"]) if mover is alice else view

    def raise_in(game):
        lowest = game["legal"]["bids"][0]
        ok(bob.send(game, "bids", {"count": lowest["min_count"], "face": lowest["face"]}))

    first, second = on_bobs_turn(), on_bobs_turn()
    assert after(lambda: raise_in(second)) == [("your_turn", second["id"])]
    assert after(lambda: raise_in(first)) == [("your_turn", g["id"]) for g in (first, second)]
    assert after(lambda: bob.resign(first)) == [("your_turn", second["id"])]
    assert after(lambda: bob.resign(second)) == []

    assert after(lambda: bob.post(f"/games/{first['id']}/rematch")) == [("rematch", first["id"])]
    # Alice has no seat at the rematch, and must still hear that it has closed.
    (rematch,) = ok(bob.get("/games", status="waiting"))["results"]
    assert after(lambda: bob.resign(rematch)) == []


def test_an_inbox_waits_through_changes_that_are_not_its_own(pair, table):
    alice, *_ = table
    state = ok(alice.get("/players/me/inbox"))
    heard = in_background(
        alice.at(pair.servers[1]).get, "/players/me/inbox", state=state["state"], wait=2
    )
    pair.servers[1].until_waiting(1)
    alice.resign(alice.create(open_seats=1))
    response = heard.result(PROMPTLY)
    assert (ok(response), response.elapsed.total_seconds() >= 2) == (state, True)


def test_followers_of_one_table_each_keep_their_language(pair, table, stream):
    alice, bob, game = table
    path = f"/games/{game['id']}"
    english, spanish = (stream(f"{path}/stream{query}", alice) for query in ("", "?lang=es"))
    poll = in_background(
        alice.at(pair.servers[1]).get, f"{path}/events", after=game["version"], wait=30, lang="es"
    )
    pair.servers[1].until_waiting(3)
    player, view = on_turn([alice, bob], game)
    player.move(view)

    for each, tag in ((english, "en"), (spanish, "es")):
        assert each.response.getheader("Content-Language") == tag
        urls = [each.next()["game"]["sheet_url"] for _ in range(2)]
        assert [url.endswith("&lang=es") for url in urls] == [tag == "es"] * 2
    answer = poll.result(PROMPTLY)
    assert answer.headers["Content-Language"] == "es"
    assert ok(answer)["game"]["sheet_url"].endswith("&lang=es")
