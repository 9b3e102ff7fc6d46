import pytest

from games.models import Player
from games.services.players import players
from tests.support.clients import ok, on_turn, play_out_together, refused, types, watched


def names(game):
    return [seat["name"] for seat in game["seats"]]


def post(player, game, action):
    return player.post(f"/games/{game['id']}/{action}")


def test_a_table_waits_and_starts_when_its_last_seat_fills(visitor, alice, bob, carol):
    game = alice.create(open_seats=2, bots=["easy"])
    code = game["invite"]["code"]
    assert (game["status"], game["version"], game["turn_seconds"]) == ("waiting", 0, 120)
    assert game["invite"]["url"] == f"http://testserver/#/invite/{code}"
    assert ok(visitor.get(f"/invites/{code.lower().replace('-', ' ')}")) == watched(game)

    assert bob.join(game)["invite"]["open_seats"] == 1
    update = ok(carol.try_to_join(game))
    assert types(update)[:3] == ["seat_joined", "opening_roll", "round_started"]
    assert names(update["game"]) == ["Alice", "Pip", "Bob", "Carol"]
    assert update["game"]["invite"] == game["invite"] | {"open_seats": 0}


def test_joining_twice_is_harmless_and_a_started_table_is_full(alice, bob, carol):
    game = bob.join(alice.create(open_seats=1))
    assert ok(bob.try_to_join(game)) == {
        "game": game,
        "events": [],
        "reactions": [],
        "rewound": False,
    }
    assert refused(carol.try_to_join(game)) == (409, "table_full")


def test_only_the_host_starts_early_and_only_with_two_seats(alice, bob):
    game = alice.create(open_seats=4)
    assert refused(post(alice, game, "start")) == (409, "too_few_players")
    bob.join(game)
    assert refused(post(bob, game, "start")) == (403, "forbidden")
    started = ok(post(alice, game, "start"))["game"]
    assert (started["status"], names(started)) == ("playing", ["Alice", "Bob"])
    assert refused(post(alice, game, "start")) == (403, "forbidden")


def test_leaving_a_waiting_table_moves_later_seats_down(alice, bob, carol):
    game = alice.create(open_seats=3)
    bob.join(game)
    carol.join(game)
    left = ok(post(bob, game, "resign"))
    assert (types(left), left["game"]["you"]) == (["seat_left"], None)
    assert (carol.game(game)["you"]["seat"], left["game"]["invite"]["open_seats"]) == (1, 2)
    assert ok(bob.get("/games"))["results"] == []
    assert names(bob.join(game)) == ["Alice", "Carol", "Bob"]


def test_the_host_leaving_finishes_the_table_with_no_points(alice, bob, carol):
    game = alice.resign(bob.join(alice.create(open_seats=2)))
    assert (game["status"], [seat["points"] for seat in game["seats"]]) == (
        "finished",
        [None, None],
    )
    assert refused(carol.try_to_join(game)) == (409, "table_full")
    assert ok(bob.get(f"/games/{game['id']}/review")) == {"moves": []}


def test_a_friend_resigning_in_mid_round_voids_it_and_can_watch_on(alice, bob, carol, rng):
    game = alice.create(open_seats=2)
    bob.join(game)
    opener, game = on_turn([alice, bob, carol], carol.join(game))
    opener.move(game)

    update = ok(post(bob, game, "resign"))
    assert types(update) == ["seat_out", "round_started"]
    assert [seat["lives"] for seat in update["game"]["seats"]] == [5, 0, 5]
    assert refused(bob.send(update["game"], "calls", {"type": "liar"})) == (409, "game_over")
    play_out_together([alice, carol], update["game"], rng)
    assert bob.game(game)["winner"] in (0, 2)


@pytest.fixture
def finished(alice, bob, carol):
    game = alice.create(open_seats=2, bots=["sharp"], preset="dudo", turn_seconds=30)
    bob.join(game)
    carol.join(game)
    return [player.resign(game) for player in (alice, bob, carol)][-1]


def test_a_rematch_keeps_the_table_and_its_seats(finished, visitor, alice, bob, carol):
    game = ok(post(carol, finished, "rematch"), 201)["game"]
    assert (game["rules"], game["turn_seconds"]) == (finished["rules"], 30)
    assert game["fairness"]["commitment"] != finished["fairness"]["commitment"]
    (announced,) = alice.events(finished, after=finished["version"])["events"]
    assert (announced["type"], announced["game_id"]) == ("rematch", game["id"])

    assert refused(visitor.new_player().try_to_join(game)) == (409, "table_full")
    assert ok(post(carol, finished, "rematch"))["game"] == game
    alice.join(game)
    game = ok(post(bob, finished, "rematch"))["game"]
    assert (game["status"], names(game)) == ("playing", ["Carol", "Marlow", "Alice", "Bob"])


def test_a_rematch_keeps_no_seat_for_a_deleted_player(finished, alice, bob):
    bob.delete("/players/me")
    assert ok(post(alice, finished, "rematch"), 201)["game"]["invite"]["open_seats"] == 1


def test_a_rematch_keeps_no_seat_for_a_banned_player(finished, alice, bob, carol):
    players.set_banned(Player.objects.get(id=bob.id), True)
    assert ok(post(alice, finished, "rematch"), 201)["game"]["invite"]["open_seats"] == 1
    assert ok(post(carol, finished, "rematch"))["game"]["status"] == "playing"


def test_a_solo_rematch_starts_at_once(alice):
    game = alice.create(bots=["easy", "sharp"])
    assert refused(post(alice, game, "rematch")) == (409, "not_finished")
    again = ok(post(alice, alice.resign(game), "rematch"), 201)["game"]
    assert (again["status"], again["mode"], names(again)) == ("playing", "solo", names(game))


def test_the_daily_game_has_no_rematch(alice):
    assert refused(post(alice, alice.resign(alice.attempt()), "rematch")) == (403, "forbidden")


def test_an_operator_can_make_invites_open_an_app(alice, settings):
    settings.INVITE_URL = "https://dice.example/j/{code}?from={app}"
    invite = alice.create(open_seats=1)["invite"]
    assert invite["url"] == f"https://dice.example/j/{invite['code']}?from={{app}}"
