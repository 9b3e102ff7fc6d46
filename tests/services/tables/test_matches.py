import datetime as dt

import pytest

from games.models import Player, Rating, Walkout
from games.ratings import computers
from games.services.play import clocks
from games.services.players import players
from games.services.tables import matches
from games.tools.verify import verify
from tests.support.clients import ok, on_turn, play_out_together, refused, types


def seated(game):
    return [seat["name"] for seat in game["seats"] if not seat["bot"]]


def test_strangers_share_a_table_that_starts_when_it_is_full(alice, bob, carol, visitor, rng):
    waiting = alice.match()
    assert waiting["match"] == {"starts_at": "2027-03-10T12:00:15Z", "open_seats": 3}
    assert (waiting["mode"], waiting["invite"], waiting["turn_seconds"]) == ("friends", None, 30)
    dave = visitor.new_player("Dave")
    *_, game = (player.match() for player in (bob, carol, dave))
    assert (game["id"], game["started"], game["match"]["open_seats"]) == (waiting["id"], True, 0)
    assert seated(game) == ["Alice", "Bob", "Carol", "Dave"]
    play_out_together([alice, bob, carol, dave], game, rng)
    assert verify(dave.get(f"/games/{game['id']}/events").content)


def test_asking_again_answers_the_same_match_until_you_are_out(alice, bob, carol):
    game = alice.match(seats=3)
    for other in (bob, carol):
        for body in ({}, {"preset": "dudo", "seats": 2}, {"preset": "gone"}):
            assert ok(alice.post("/matches", body))["game"]["id"] == game["id"]
        other.match(seats=3)
    assert alice.resign(game)["status"] == "playing"
    assert alice.match(seats=3)["id"] != game["id"]


def test_each_preset_and_size_has_its_own_tables(alice, bob, carol, visitor):
    games = [alice.match(), bob.match(seats=3), carol.match(preset="POKER-DUEL")]
    assert [game["match"]["open_seats"] for game in games] == [3, 2, 1]
    for body in ({"preset": "poker-duel", "seats": 3}, {"preset": "gone"}, {"seats": 1}):
        assert refused(visitor.new_player().post("/matches", body)) == (400, "invalid")


def test_any_seats_joins_the_oldest_table_of_the_preset(alice, bob, carol, visitor, clock):
    dudo = alice.match(preset="dudo", seats=5, any_seats=True)
    assert dudo["match"]["open_seats"] == 4
    oldest = bob.match(seats=3)
    clock.shift(1)
    pair = carol.match(seats=2)
    wary = visitor.new_player()
    wary.block(bob)
    assert visitor.new_player().match(seats=2, any_seats=True)["id"] == oldest["id"]
    assert wary.match(seats=6, any_seats=True)["id"] == pair["id"]


def test_an_operator_sets_how_long_a_match_waits(alice, clock, settings):
    settings.MATCH_WAIT = 60
    game = alice.match()
    clock.shift(59)
    assert not alice.game(game)["started"]
    clock.shift(1)
    assert alice.game(game)["started"]


def test_you_join_the_oldest_table_with_nobody_you_avoid(alice, bob, carol, visitor, clock):
    dave = visitor.new_player()
    bob.block(alice)
    alice.block(dave)
    first = alice.match()
    clock.shift(1)
    second = bob.match()
    assert first["id"] != second["id"]
    assert (dave.match()["id"], carol.match()["id"]) == (second["id"], first["id"])


def test_blocking_someone_at_your_waiting_table_moves_you_to_another(alice, bob, carol):
    first, _, _ = (player.match() for player in (alice, bob, carol))
    alice.block(bob)
    assert seated(bob.game(first)) == ["Bob", "Carol"]
    assert seated(ok(alice.post("/matches"))["game"]) == ["Alice"]


@pytest.mark.parametrize("way", ["leave", "resign", "ban", "delete"])
def test_it_starts_on_time_whoever_has_left(alice, bob, carol, clock, way):
    game, _, _ = (player.match() for player in (alice, bob, carol))
    clock.shift(14)
    if way == "ban":
        players.set_banned(Player.objects.get(id=alice.id), True)
    elif way == "delete":
        alice.delete("/players/me")
    else:
        assert ok(alice.post(f"/games/{game['id']}/{way}"))["game"]["you"] is None
    assert bob.game(game)["match"] == game["match"] | {"open_seats": 2}
    clock.shift(1)
    clocks.sweep()
    started = carol.game(game)
    assert [seat["bot"] for seat in started["seats"]] == [None, "normal", "normal", None]
    assert [seat["rating"] for seat in started["seats"]] == [1500] * 4
    assert (seated(started), started["you"]["seat"]) == (["Bob", "Carol"], 3)
    assert not Rating.objects.exists()


def test_nobody_joins_a_table_that_has_closed_or_is_due(alice, bob, carol, clock):
    closed = alice.resign(alice.match())
    assert (closed["status"], closed["started"]) == ("finished", False)
    due = bob.match()
    clock.shift(15)
    assert len({closed["id"], due["id"], carol.match()["id"]}) == 3


@pytest.mark.parametrize("preset", ["classic", "one-set"])
@pytest.mark.parametrize("level", ["easy", "sharp", "master"])
def test_computers_come_at_the_level_nearest_the_peoples_ratings(alice, bob, clock, level, preset):
    rating = computers.fitted()[preset][level]
    for player, offset in ((alice, 300), (bob, -300)):
        Rating.objects.create(pk=player.id, value=rating + offset)
        game = player.match(seats=3, preset=preset)
    clock.shift(15)
    computer = alice.game(game)["seats"][1]
    assert (computer["bot"], computer["rating"], computer["player_id"]) == (level, rating, None)


def test_a_match_against_computers_starts_at_once_and_passes_whoever_waits(alice, bob):
    waiting = bob.match()
    game = alice.match(against_computers=True)
    assert (seated(game), len(game["seats"]), game["started"]) == (["Alice"], 4, True)
    assert ok(alice.post("/matches", {"against_computers": True}))["game"]["id"] == game["id"]
    assert ok(bob.post("/matches", {"against_computers": True}))["game"]["id"] == waiting["id"]
    assert verify(alice.get(f"/games/{alice.resign(game)['id']}/events").content)


@pytest.mark.parametrize("way", ["leave", "resign"])
def test_five_walkouts_keep_a_player_from_strangers_for_a_while(alice, bob, clock, settings, way):
    settings.RATE_LIMITS = True
    for _ in range(5):
        ok(alice.post(f"/games/{alice.match()['id']}/{way}"))
        clock.shift(60)
    answer = alice.post("/matches", {"preset": "dudo"})
    assert (refused(answer), answer.headers["Retry-After"]) == ((429, "throttled"), "300")
    bob.match()
    alice.resign(alice.match(against_computers=True))
    clock.shift(301)
    matches.clear_old_walkouts()
    assert Walkout.objects.count() == 4
    alice.match()


def test_blocking_is_no_way_round_the_limit_on_walkouts(alice, visitor, settings):
    settings.RATE_LIMITS = True
    alice.match()
    for _ in range(5):
        rival = visitor.new_player()
        game = rival.match()
        alice.block(rival)
        assert (seated(game)[0], seated(rival.resign(game))) == ("Alice", [])
    assert refused(alice.post("/matches")) == (429, "throttled")


def test_leaving_a_table_of_friends_is_no_walkout(alice, bob):
    ok(bob.post(f"/games/{bob.join(alice.create(open_seats=2))['id']}/leave"))
    assert not Walkout.objects.exists()


def test_a_match_has_no_host_and_no_hints(alice, bob, carol):
    game, _ = alice.match(seats=3), bob.match(seats=3)
    for route, body in (("start", {"fill": "easy"}), ("kick", {"player_id": bob.id})):
        assert refused(alice.post(f"/games/{game['id']}/{route}", body)) == (403, "forbidden")
    player, _ = on_turn([alice, bob, carol], carol.match(seats=3))
    assert refused(player.get(f"/games/{game['id']}/hint")) == (403, "forbidden")


def test_a_third_timeout_resigns_a_seat_though_it_played_between(alice, bob, clock):
    alice.match(seats=2)
    game, left = bob.match(seats=2), []
    for dawdles in (True, False, True, False, True):
        while (turn := on_turn([alice, bob], game))[0] is bob:
            bob.move(turn[1])
        left.append(turn[1]["seats"][0]["timeouts_left"])
        if dawdles:
            clock.shift(dt.timedelta(seconds=30))
        else:
            alice.move(turn[1])
    assert left == [3, 2, 2, 1, 1]
    assert types(bob.events(game))[-3:] == ["timeout", "seat_out", "game_finished"]


def test_its_rematch_is_an_ordinary_table_of_friends(alice, bob):
    alice.match(seats=2)
    game = bob.resign(bob.match(seats=2))
    again = ok(bob.post(f"/games/{game['id']}/rematch"), 201)["game"]
    assert (again["match"], again["invite"]["open_seats"]) == (None, 1)
    before = ok(bob.get("/players/me"))["rating"]
    over = bob.resign(alice.join(again))
    assert {(seat["rating"], seat["rating_change"]) for seat in over["seats"]} == {(None, None)}
    assert ok(bob.get("/players/me"))["rating"] == before
