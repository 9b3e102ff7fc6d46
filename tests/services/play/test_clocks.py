import datetime as dt

import pytest

from games.models import Event, Game
from games.tasks import fire_deadlines
from tests.support.clients import ok, refused, types


@pytest.fixture
def table(alice, bob, seeds):
    """Bob opens, on a clock of a minute."""

    def sit(**body):
        seeds.append(bytes(range(32)))
        return bob.join(alice.create(**{"open_seats": 1, "turn_seconds": 60, **body}))

    return sit


def test_a_turn_is_played_for_you_when_its_deadline_passes(table, alice, clock):
    game = table()
    assert game["turn"]["deadline"] == "2027-03-10T12:01:00Z"
    clock.shift(59)
    assert alice.game(game)["version"] == game["version"]
    clock.shift(1)
    update = alice.events(game, after=game["version"])
    assert types(update) == ["timeout", "bid"]
    turn = update["game"]["turn"]
    assert turn == {"seat": 0, "deadline": "2027-03-10T12:02:00Z", "seconds_left": 60}


def test_a_move_after_the_deadline_is_too_late(table, bob, clock):
    game = table()
    clock.shift(61)
    assert refused(bob.send(game, "bids", {"count": 1, "face": 2})) == (409, "stale_version")


def test_the_sweep_fires_a_deadline_once(table, clock):
    game = table()
    clock.shift(3600)
    fire_deadlines()
    fire_deadlines()
    assert Event.objects.filter(seq__gt=game["version"]).count() == 2


def test_one_deadline_covers_a_whole_turn(table, bob, clock):
    game = table(preset="show-and-reroll")
    clock.shift(40)
    shown = ok(bob.send(game, "shows", {"count": 1, "face": 3}))["game"]
    assert shown["turn"] == game["turn"] | {"seconds_left": 20}
    clock.shift(20)
    assert types(bob.events(game, after=shown["version"])) == ["timeout", "bid"]


def until_bob_has_had(turns, alice, game, clock):
    """Alice plays her turns, and Bob sleeps through his."""
    while turns or (game["status"] == "playing" and game["turn"]["seat"] == 0):
        game = alice.game(game)
        if game["turn"]["seat"] == 0:
            alice.move(game)
        else:
            clock.shift(60)
            turns -= 1
        game = alice.game(game)
    return game


def test_a_third_timeout_in_a_row_resigns(table, alice, clock):
    game = until_bob_has_had(3, alice, table(), clock)
    update = alice.events(game)
    assert types(update)[-3:] == ["timeout", "seat_out", "game_finished"]
    assert (update["events"][-2]["resigned"], game["winner"]) == (True, 0)


def test_a_move_of_your_own_starts_the_count_again(table, alice, bob, clock):
    game = until_bob_has_had(2, alice, table(rules={"dice": 6}), clock)
    game = until_bob_has_had(2, alice, bob.move(bob.game(game))["game"], clock)
    assert game["status"] == "playing"


def test_a_review_leaves_out_turns_played_for_you(table, alice, bob, clock):
    game = until_bob_has_had(3, alice, table(), clock)
    assert ok(bob.get(f"/games/{game['id']}/review"))["moves"] == []
    assert ok(alice.get(f"/games/{game['id']}/review"))["moves"]


@pytest.mark.parametrize("turn_seconds", [0, 60])
def test_a_table_untouched_for_30_days_scores_as_it_stands(table, alice, clock, turn_seconds):
    table(turn_seconds=turn_seconds)
    clock.shift(dt.timedelta(days=30))
    (game,) = ok(alice.get("/games", status="finished"))["results"]
    assert (game["winner"], [seat["points"] for seat in game["seats"]]) == (None, [5, 5])


def test_the_sweep_finishes_a_table_that_nobody_joined(alice, clock):
    alice.create(open_seats=1)
    statuses = []
    for days in (29, 1):
        clock.shift(dt.timedelta(days=days))
        fire_deadlines()
        statuses.append(Game.objects.get().status)
    assert statuses == ["waiting", "finished"]


def test_listing_fires_a_deadline_at_a_table_that_you_are_out_of(alice, bob, carol, clock):
    game = alice.create(open_seats=2)
    bob.join(game)
    game = alice.resign(carol.join(game))
    clock.shift(120)
    assert ok(alice.get("/games"))["results"][0]["version"] > game["version"]


def test_starting_a_turn_and_leaving_it_still_counts_as_a_timeout(table, bob, clock):
    game = table(preset="show-and-reroll")
    Game.objects.update(timeouts=(0, 2))
    ok(bob.send(game, "shows", {"count": 1, "face": 3}))
    clock.shift(60)
    assert bob.game(game)["winner"] == 0


def test_seconds_left_counts_down_and_is_null_with_no_clock(alice, bob, clock):
    game = bob.join(alice.create(open_seats=1, turn_seconds=30))
    assert game["turn"]["seconds_left"] == 30
    clock.shift(12.25)
    assert alice.game(game)["turn"]["seconds_left"] == 17.75
    for unclocked in (alice.create(), bob.join(alice.create(open_seats=1, turn_seconds=0))):
        assert unclocked["turn"]["seconds_left"] is None
