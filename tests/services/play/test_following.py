"""What a stream and the inbox answer at once. `tests/server/test_streams.py` has the waiting."""

import datetime as dt
import json

import pytest

from games.services.tables import inbox
from tests.support.clients import ok, on_turn, refused


def first_message(response):
    assert response.headers["Content-Type"] == "text/event-stream"
    identifier, data, *end = response.text.split("\n")
    update = json.loads(data.removeprefix("data: "))
    assert (identifier, end) == (f"id: {update['game']['version']}", ["", ""])
    return update


@pytest.mark.parametrize("accept", ["text/event-stream", "application/json", "*/*"])
def test_a_stream_opens_with_the_events_after_the_last_one_had(alice, accept):
    game = alice.create()
    path, headers = f"/games/{game['id']}/stream?after=1", {"Accept": accept}
    assert first_message(alice.request("GET", path, headers)) == alice.events(game, after=1)
    resumed = alice.request("GET", path, headers | {"Last-Event-ID": "2"})
    assert first_message(resumed) == alice.events(game, after=2)


@pytest.mark.parametrize(("past", "rewound"), [(-1, False), (0, False), (1, True)])
def test_an_update_is_rewound_when_it_is_asked_from_past_the_version(alice, past, rewound):
    game = alice.create(open_seats=2)
    game = alice.resign(game)
    after = game["version"] + past
    for place in (f"/games/{game['id']}", f"/invites/{game['invite']['code']}"):
        resumed = alice.request("GET", f"{place}/stream", {"Last-Event-ID": str(after)})
        assert first_message(resumed)["rewound"] is rewound
        assert ok(alice.get(f"{place}/events", after=after))["rewound"] is rewound


def test_a_stream_is_refused_with_a_problem(visitor, alice, bob):
    path, headers = f"/games/{alice.create()['id']}/stream", {"Accept": "text/event-stream"}
    assert refused(visitor.request("GET", path, headers)) == (401, "not_authenticated")
    assert refused(bob.request("GET", path, headers)) == (404, "not_found")
    assert refused(bob.request("GET", "/invites/nothing/stream", headers)) == (404, "not_found")
    for last_id in ("soon", "-1", "9" * 30):
        assert refused(alice.request("GET", path, {"Last-Event-ID": last_id})) == (400, "invalid")


def test_a_browser_may_send_the_last_event_id(visitor):
    preflight = {"Origin": "https://game.example", "Access-Control-Request-Method": "GET"}
    response = visitor.request("OPTIONS", "/invites/any/stream", preflight)
    assert "last-event-id" in response.headers["Access-Control-Allow-Headers"]


def items(player):
    return ok(player.get("/players/me/inbox"))["items"]


def test_the_inbox_holds_turns_among_people_and_follows_the_clock(alice, bob, clock):
    alice.create()
    alice.attempt()
    mover, game = on_turn([alice, bob], bob.join(alice.create(open_seats=1, turn_seconds=30)))
    other = bob if mover is alice else alice
    turn = {"kind": "your_turn", "game_id": game["id"], "version": game["version"]}
    turn["rivals"] = ["Bob" if other is bob else "Alice"]
    assert (items(mover), items(other)) == ([turn | {"deadline": "2027-03-10T12:00:30Z"}], [])

    clock.shift(30)
    assert [item["deadline"] for item in items(other)] == ["2027-03-10T12:01:00Z"]
    assert items(mover) == []


def test_the_inbox_holds_the_newest_rematches_until_they_are_taken(alice, bob, clock):
    offers = []
    for _ in range(inbox.MAX_REMATCHES + 1):
        clock.shift(dt.timedelta(seconds=1))
        game = bob.resign(bob.join(alice.create(open_seats=1)))
        ok(bob.post(f"/games/{game['id']}/rematch"), 201)
        offer = {"kind": "rematch", "game_id": game["id"], "version": game["version"] + 1}
        offers.insert(0, offer | {"deadline": None, "rivals": ["Bob"]})
    assert (items(alice), items(bob)) == (offers[:-1], [])

    before = ok(alice.get("/players/me/inbox"))["state"]
    alice.resign(ok(alice.post(f"/games/{game['id']}/rematch"))["game"])
    assert items(alice) == offers[1:]
    assert ok(alice.get("/players/me/inbox"))["state"] != before
