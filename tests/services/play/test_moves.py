import pytest

from tests.support.clients import any_move, ok, refused, types

BID = {"count": 1, "face": 2}


@pytest.fixture
def table(alice, bob, seeds):
    """Alice holds 4 2 5 3 4. Bob holds 3 1 4 5 2, and opens."""

    def sit(**body):
        seeds.append(bytes(range(32)))
        return bob.join(alice.create(open_seats=1, **body))

    return sit


def test_a_round_from_bid_to_reveal(table, alice, bob):
    game = ok(bob.send(table(), "bids", {"count": 4, "face": 4}))["game"]
    assert game["round"]["bids"] == [
        {"seat": 1, "count": 4, "face": 4, "rerolled": 0, "pure": False}
    ]
    assert not any(game["legal"].values())

    update = ok(alice.send(game, "calls", {"type": "liar"}))
    assert types(update) == ["call", "reveal", "round_started"]
    reveal = update["events"][1]
    assert reveal["hands"] == [
        {"seat": 0, "dice": [4, 2, 5, 3, 4], "matches": 2},
        {"seat": 1, "dice": [3, 1, 4, 5, 2], "matches": 2},
    ]
    assert (reveal["matches"], reveal["holds"], reveal["loser"]) == (4, True, 0)
    assert [seat["lives"] for seat in update["game"]["seats"]] == [4, 5]


def test_a_move_sent_twice_plays_once(alice):
    game = alice.create(bots=["easy", "easy"])
    played = alice.move(game)["game"]
    assert refused(alice.send(game, "calls", {"type": "liar"})) == (409, "stale_version")
    assert alice.game(game) == played


def test_a_move_is_checked_in_the_documented_order(table, visitor, alice, bob, carol):
    game = table()
    stale, illegal = game | {"version": 0}, {"count": 11, "face": 2}
    assert visitor.post(f"/games/{game['id']}/bids", {}).status_code == 401
    assert refused(carol.send(stale, "bids", {})) == (400, "invalid")
    assert refused(carol.send(stale, "bids", illegal)) == (404, "not_found")
    assert refused(alice.send(stale, "bids", illegal)) == (409, "stale_version")
    assert refused(alice.send(game, "bids", illegal)) == (409, "not_your_turn")
    assert refused(bob.send(game, "bids", illegal)) == (422, "illegal_move")
    assert bob.game(game) == game

    alice.resign(game)
    assert refused(bob.send(stale, "bids", illegal)) == (409, "game_over")
    assert refused(bob.post(f"/games/{game['id']}/resign")) == (409, "game_over")
    waiting = alice.create(open_seats=1) | {"version": 7}
    assert refused(alice.send(waiting, "bids", BID)) == (409, "not_started")


def test_an_illegal_move_says_why_and_what_would_do(table, alice, bob):
    game = ok(bob.send(table(), "bids", {"count": 5, "face": 3}))["game"]
    problem = alice.send(game, "bids", {"count": 5, "face": 2}).json()
    assert (problem["reason"], problem["detail"]) == (
        "not_a_raise",
        "After five 3s you need six of any face, or five of a higher face. "
        "The lowest raise is five 4s.",
    )


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("bids", {"count": 37, "face": 2}, "count"),
        ("bids", {"count": 1, "face": 7}, "face"),
        ("bids", {"count": True, "face": 2}, "count"),
        ("bids", BID | {"version": None}, "version"),
        ("calls", {"type": "LIAR"}, "type"),
        ("shows", {"count": 0, "face": 2}, "count"),
        ("claims", {"hand": "pair"}, "faces"),
        ("claims", {"hand": "full_house", "faces": [3, 3]}, "faces"),
        ("looks", {"peek": True}, "peek"),
        ("rerolls", {"positions": []}, "positions"),
        ("rerolls", {"positions": [1, 1]}, "positions"),
        ("rerolls", {"positions": [5]}, "positions"),
        ("moves", BID, "move"),
        ("moves", BID | {"move": "resign"}, "move"),
        ("moves", {"move": "bid", "count": 1}, "face"),
        ("moves", {"move": "look", "count": 1}, "count"),
        ("moves", {"move": "claim", "hand": "pair", "faces": []}, "faces"),
        ("moves", {"move": "reroll", "positions": []}, "positions"),
    ],
)
def test_a_malformed_move_names_the_field(alice, route, body, field):
    response = alice.send(alice.create(), route, body)
    assert refused(response) == (400, "invalid")
    assert [error["field"] for error in response.json()["errors"]] == [field]


def test_another_games_move_is_illegal_not_malformed(alice):
    assert refused(alice.send(alice.create(), "claims", {"hand": "runt"})) == (422, "illegal_move")


def test_shown_dice_are_public_and_the_new_ones_are_not(table, alice, bob):
    game = ok(bob.send(table(preset="show-and-reroll"), "bids", BID))["game"]
    update = ok(alice.send(game, "shows", {"count": 2, "face": 4}))
    assert update["game"]["you"]["dice"] == update["events"][0]["dice"] == [1, 1, 2]

    overheard = bob.events(game, after=game["version"])
    assert overheard["events"][0]["dice"] is None
    assert (
        overheard["game"]["seats"][0]["shown"],
        overheard["game"]["seats"][0]["dice_count"],
    ) == ([4, 4], 5)

    alice.resign(game)
    assert bob.events(game, after=game["version"])["events"][0]["dice"] == [1, 1, 2]


def test_resigning_at_the_first_turn_scores_nothing_and_publishes_the_seed(alice, seeds):
    seeds.append(bytes(range(32)))
    game = alice.resign(alice.create())
    assert ([seat["points"] for seat in game["seats"]], game["winner"]) == ([0, 15], 1)
    assert game["fairness"]["seed"] == bytes(range(32)).hex()


@pytest.mark.parametrize("preset", ["dudo", "poker-duel"])
def test_a_hints_advice_is_a_move(alice, preset):
    game = alice.create(preset=preset, bots=["easy"])
    while game["status"] == "playing":
        advice = ok(alice.get(f"/games/{game['id']}/hint"))["advice"]
        update = ok(alice.send(game, "moves", advice))
        assert types(update)[0] == advice["move"]
        assert refused(alice.send(game, "moves", advice))[0] == 409
        game = update["game"]


@pytest.mark.parametrize("preset", ["show-and-reroll", "one-set"])
def test_the_route_for_any_move_plays_as_each_moves_own_does(alice, seeds, rng, preset):
    seeds += [bytes(range(32))] * 2
    game, twin = alice.create(preset=preset), alice.create(preset=preset)
    # As a generated client sends the fields that were not set.
    unset = dict.fromkeys(["count", "face", "type", "hand"]) | {"faces": [], "positions": []}
    while game["status"] == "playing":
        route, body = any_move(game, rng)
        own = ok(alice.send(game, route, body))
        other = ok(alice.send(twin, "moves", unset | body | {"move": route.removesuffix("s")}))
        assert own["events"] == other["events"]
        game, twin = own["game"], other["game"]
