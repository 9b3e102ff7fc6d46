import datetime as dt
from collections import Counter

import pytest

from games import elo
from games.models import Player, Rating, RatingTally
from games.services import players, ratings
from tests.support.clients import ok, on_turn, refused


def rate(player, value, games=10):
    Rating.objects.create(pk=player.id, value=value, games=games)
    ratings.follow_standing(Player(id=player.id))


def rating(player):
    return tuple(ok(player.get("/players/me"))["rating"].values())


def changes(game):
    return [seat["rating_change"] for seat in game["seats"]]


def meet(*people):
    """A match of these people, in which each has made a move."""
    *_, game = (player.match(seats=len(people)) for player in people)
    for _ in people:
        player, view = on_turn(people, game)
        bid = view["legal"]["bids"][0]
        ok(player.send(view, "bids", {"count": bid["min_count"], "face": bid["face"]}))
    return game


def beat(winner, loser):
    return changes(loser.resign(meet(winner, loser)))


def board(player, **params):
    page = ok(player.get("/ratings", **params))
    return [(entry["rank"], entry["rating"]) for entry in page["results"]]


def test_a_rating_moves_when_the_match_finishes_and_not_before(alice, bob, carol):
    assert rating(alice) == (1500, 0, True)
    game = meet(alice, bob, carol)
    assert changes(carol.resign(game)) == [None] * 3
    assert rating(carol) == (1500, 0, True)
    assert changes(bob.resign(game)) == changes(alice.game(game)) == [24, 0, -24]
    assert [rating(each)[:2] for each in (alice, bob, carol)] == [(1524, 1), (1500, 1), (1476, 1)]
    ok(alice.post(f"/games/{game['id']}/rematch"), 201)
    assert rating(alice) == (1524, 1, True)
    assert changes(ok(alice.get("/games", match="true"))["results"][0]) == [24, 0, -24]


def test_an_upset_between_established_players(alice, bob):
    rate(alice, 1400)
    rate(bob, 1600)
    assert beat(alice, bob) == [18, -18]


def test_a_provisional_rival_counts_only_for_another(alice, bob):
    rate(alice, 1500)
    assert beat(alice, bob) == [0, -24]
    assert (rating(alice), rating(bob)) == ((1500, 10, False), (1476, 1, True))


def test_a_rival_who_goes_out_without_a_move_does_not_count(alice, bob):
    alice.match(seats=2)
    assert changes(bob.resign(bob.match(seats=2))) == [0, -24]
    assert rating(alice) == (1500, 0, True)


def test_a_move_played_for_a_rival_who_timed_out_is_not_theirs(alice, bob, clock):
    alice.match(seats=2)
    game = bob.match(seats=2)
    while (game := alice.game(game))["status"] == "playing":
        if game["turn"]["seat"] == 0:
            alice.move(game)
        else:
            clock.shift(30)
    assert changes(game) == [0, -24]


def test_two_people_count_for_each_other_three_times_a_day(alice, bob, clock):
    assert [beat(alice, bob)[0] for _ in range(4)] == [24, 21, 18, 0]
    assert rating(bob)[1] == 3
    clock.shift(dt.timedelta(hours=12))
    assert beat(alice, bob)[0] == 16


def test_computers_always_count_and_never_move(alice, clock):
    rate(alice, 1500)
    game = alice.match()
    clock.shift(15)
    over = alice.resign(game)
    assert {seat["points"] > 0 for seat in over["seats"][1:]} == {True}
    assert changes(over) == [-12, 0, 0, 0]
    assert rating(alice) == (1488, 11, False)


def test_a_change_uses_the_ratings_at_the_start(alice, bob, carol, visitor):
    first, dave = meet(alice, bob, carol), visitor.new_player()
    carol.resign(first)
    second = meet(carol, dave)
    bob.resign(first)
    assert changes(dave.resign(second)) == [24, -24]
    assert rating(carol) == (1500, 2, True)


def test_a_rating_that_moved_during_the_wait_is_read_again(alice, bob, carol, visitor):
    first = meet(alice, bob, carol)
    carol.resign(first)
    carol.match(seats=2)
    bob.resign(first)
    assert visitor.new_player().match(seats=2)["seats"][0]["rating"] == 1476


def test_the_tenth_game_puts_a_player_on_the_board(alice, bob, visitor):
    rate(alice, 1500, games=9)
    rate(bob, 1500)
    assert board(visitor) == [(1, 1500)]
    assert beat(alice, bob) == [24, 0]
    assert beat(bob, alice) == [13, -13]
    assert board(visitor) == [(1, 1513), (2, 1511)]


def test_the_banned_and_the_deleted_leave_the_board(alice, bob, carol, visitor):
    for player, value in ((alice, 1700), (bob, 1600), (carol, 1500)):
        rate(player, value)
    meet(alice, carol)
    players.set_banned(Player.objects.get(id=alice.id), True)
    bob.delete("/players/me")
    assert (board(visitor), ok(visitor.get("/ratings"))["players"]) == ([(1, 1518)], 1)
    players.set_banned(Player.objects.get(id=alice.id), False)
    assert board(visitor) == [(1, 1682), (2, 1518)]
    listed = Counter(Rating.objects.filter(listed=True).values_list("value", flat=True))
    assert dict(RatingTally.objects.exclude(players=0).values_list()) == listed


@pytest.fixture
def crowd(visitor):
    values = {visitor.new_player(): value for value in (1600, 1500, 1500, 1500, 1500, 1400, 1400)}
    for player, value in values.items():
        rate(player, value)
    return sorted(values, key=lambda player: (-values[player], player.id))


def test_pages_run_through_ties_in_order_of_id(crowd):
    entries, path = [], "/ratings?limit=2"
    while path:
        page = ok(crowd[5].get(path))
        assert (page["players"], page["you"]["rank"], page["you"]["is_you"]) == (7, 6, True)
        entries, path = entries + page["results"], page["next"]
    assert [entry["player_id"] for entry in entries] == [player.id for player in crowd]
    assert [entry["rank"] for entry in entries] == [1, 2, 2, 2, 2, 6, 6]
    assert [entry["is_you"] for entry in entries].index(True) == 5


def test_around_me_centres_the_page(crowd, alice):
    for place, first in ((0, 0), (3, 2), (6, 4)):
        page = ok(crowd[place].get("/ratings", around="me", limit=3))["results"]
        assert [entry["player_id"] for entry in page] == [p.id for p in crowd[first : first + 3]]
    assert board(alice, around="me", limit=1) == [(1, 1600)]
    assert ok(alice.get("/ratings"))["you"] is None
    assert refused(alice.get("/ratings", cursor="WzFd")) == (400, "invalid")


def test_equal_points_are_half_a_win():
    own, rival = elo.Finisher(1500, 21), elo.Finisher(1900, 21)
    assert elo.change(own, [rival]) == 10
