import datetime as dt

import pytest

from games.tasks import clear_expired
from tests.support.clients import ok, refused, types


def test_a_new_game_rests_on_your_turn_with_the_seeds_dice(alice, seeds):
    seeds.append(bytes(range(32)))
    update = ok(alice.post("/games"), 201)
    game = update["game"]
    assert types(update) == ["opening_roll", "round_started", "bid"]
    assert (game["mode"], game["version"], game["turn"]) == (
        "solo",
        3,
        {"seat": 0, "deadline": None, "seconds_left": None},
    )
    assert game["you"] == {"seat": 0, "dice": [4, 2, 5, 3, 4]}
    assert [seat["bot"] for seat in game["seats"]] == [None, "normal"]
    assert game["fairness"]["commitment"].startswith("630dcd29")


def test_rules_override_the_preset(alice):
    game = alice.create(preset="dudo", rules={"dice": 2}, bots=["easy"] * 5)
    assert (game["rules"]["ones"], game["rules"]["dice"]) == ("dudo", 2)
    assert len({seat["name"] for seat in game["seats"]}) == 6


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"preset": "chess"}, "preset"),
        ({"bots": []}, "bots"),
        ({"bots": ["easy"] * 6}, "bots"),
        ({"bots": ["easy"] * 3, "open_seats": 3}, "open_seats"),
        ({"preset": "poker-duel", "bots": ["easy", "easy"]}, "bots"),
        ({"preset": "dudo", "rules": {"ladder": "loose"}}, "rules.ladder"),
        ({"rules": {"counters": 2}}, "rules.counters"),
        ({"turn_seconds": 30}, "turn_seconds"),
        ({"open_seats": 1, "turn_seconds": 4}, "turn_seconds"),
    ],
)
def test_a_game_that_cannot_be_played_names_the_field(alice, body, field):
    response = alice.post("/games", body)
    assert refused(response) == (400, "invalid")
    assert [error["field"] for error in response.json()["errors"]] == [field]


def keyed(player, body, key="k1"):
    return player.post("/games", body, headers={"Idempotency-Key": key})


def test_the_same_key_gives_the_same_game_as_it_is_now(alice):
    game = ok(keyed(alice, {"rules": {"dice": 4, "ones": "plain"}}), 201)["game"]
    alice.move(game)
    again = keyed(alice, {"bots": None, "rules": {"ones": "plain", "dice": 4}})
    assert ok(again, 201) == alice.events(game)


def test_a_key_belongs_to_one_request_and_one_player(alice, bob):
    game = ok(keyed(alice, {}), 201)["game"]
    assert refused(keyed(alice, {"preset": "dudo"})) == (422, "idempotency_key_reused")
    assert ok(keyed(bob, {}), 201)["game"]["id"] != game["id"]
    assert ok(keyed(alice, {}, key="another"), 201)["game"]["id"] != game["id"]
    assert refused(keyed(alice, {}, key="k" * 256)) == (400, "invalid")


def test_a_key_is_kept_for_a_day_and_cleared_later(alice, clock):
    ids = []
    for _ in range(3):
        clear_expired()
        ids.append(ok(keyed(alice, {}), 201)["game"]["id"])
        clock.shift(dt.timedelta(hours=25))
    assert ids[0] == ids[1] != ids[2]


def test_fifty_unfinished_games_is_the_limit_daily_ones_aside(alice, bob):
    alice.attempt()
    games = [alice.create() for _ in range(50)]
    assert refused(alice.post("/games")) == (409, "too_many_games")
    code = bob.create(open_seats=1)["invite"]["code"]
    assert refused(alice.post(f"/invites/{code}/join")) == (409, "too_many_games")
    alice.resign(games[0])
    assert alice.post("/games").status_code == 201


def test_games_are_listed_newest_first_through_ties(alice, bob, clock):
    bob.create()
    oldest = alice.resign(alice.create())
    clock.shift(1)
    tied = sorted((alice.create()["id"] for _ in range(4)), reverse=True)

    listed, url = [], "/games?limit=2&status="
    while url:
        page = ok(alice.get(url))
        listed, url = listed + [game["id"] for game in page["results"]], page["next"]
    assert listed == [*tied, oldest["id"]]
    assert ok(alice.get("/games", status="finished"))["results"] == [oldest]


@pytest.mark.parametrize(
    "route", ["", "/events", "/hint", "/review", "/resign", "/start", "/rematch"]
)
def test_another_players_game_does_not_exist(alice, bob, route):
    method = "POST" if route in ("/resign", "/start", "/rematch") else "GET"
    assert refused(bob.request(method, f"/games/{alice.create()['id']}{route}")) == (
        404,
        "not_found",
    )


def test_events_after_a_version_are_just_what_came_since(alice):
    game = alice.create()
    update = alice.move(game)
    assert alice.events(game, after=game["version"]) == update
    assert alice.events(game, after=9999)["events"] == []
    assert refused(alice.get(f"/games/{game['id']}/events", wait=31)) == (400, "invalid")


def test_a_solo_game_waits_for_ever(alice, clock):
    game = alice.create()
    clock.shift(dt.timedelta(days=400))
    assert alice.game(game) == game
