import datetime as dt
from collections import Counter
from uuid import UUID

import pytest

from games.models import Player, Rating, RatingTally, Seat
from games.ratings import elo
from games.services.play import clocks
from games.services.play.drafts import Draft
from games.services.players import players
from games.services.ratings import ratings
from tests.support.clients import ok, on_turn, refused


def rate(player, value, games=10, anchor=1700):
    Rating.objects.create(pk=player.id, value=value, games=games, anchor=anchor)
    ratings.follow_standing(Player(id=player.id))


def rating(player):
    return tuple(ok(player.get("/players/me"))["rating"].values())


def changes(game):
    return [seat["rating_change"] for seat in game["seats"]]


def cause(player):
    game = player.game({"id": Seat.objects.filter(player=player.id).latest("id").game_id})
    return game["seats"][game["you"]["seat"]]["rating_cause"]


def anchor(player):
    return Rating.objects.get(pk=player.id).standing.anchor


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


def resign_computer(game, seat):
    draft = Draft(clocks.current(UUID(game["id"])))
    draft.resign(seat, "resigned")
    draft.save()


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
    assert [cause(each) for each in (alice, bob, carol)] == [None, "as_expected", None]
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
    assert (cause(alice), cause(bob)) == ("provisional_rivals", None)


def test_a_rival_who_goes_out_without_a_move_does_not_count(alice, bob):
    alice.match(seats=2)
    assert changes(bob.resign(bob.match(seats=2))) == [0, -24]
    assert (rating(alice), cause(alice)) == ((1500, 0, True), "idle_rivals")


def test_rivals_who_do_not_count_for_different_reasons(alice, bob, carol):
    rate(alice, 1500)
    rate(bob, 1500)
    *_, game = (player.match(seats=3) for player in (alice, bob, carol))
    bob.resign(game)
    assert (changes(carol.resign(game))[0], cause(alice)) == (0, "uncounted_rivals")


def test_a_move_played_for_a_rival_who_timed_out_is_not_theirs(alice, bob, clock):
    alice.match(seats=2)
    game = bob.match(seats=2)
    while (game := alice.game(game))["status"] == "playing":
        if game["turn"]["seat"] == 0:
            alice.move(game)
        else:
            clock.shift(30)
    assert changes(game) == [0, -24]
    assert (rating(alice)[1], cause(alice), rating(bob)[1]) == (0, "idle_rivals", 1)


def test_two_people_count_for_each_other_three_times_a_day(alice, bob, clock):
    assert [beat(alice, bob)[0] for _ in range(4)] == [24, 21, 18, 0]
    assert (rating(bob)[1], cause(bob)) == (3, "familiar_rivals")
    clock.shift(dt.timedelta(hours=12))
    assert beat(alice, bob)[0] == 16


def test_computers_always_count_and_never_move(alice, clock):
    rate(alice, 1500, anchor=1500)
    game = alice.match()
    clock.shift(15)
    over = alice.resign(game)
    assert {seat["points"] > 0 for seat in over["seats"][1:]} == {True}
    assert changes(over) == [-12, 0, 0, 0]
    assert (rating(alice), anchor(alice)) == ((1488, 11, False), 1488)


def test_people_lift_a_rating_to_its_ceiling_and_no_further(alice, visitor):
    gains = [beat(alice, visitor.new_player())[0] for _ in range(6)]
    assert (gains, cause(alice)) == ([24, 22, 21, 19, 14, 0], "ceiling")
    assert (rating(alice), anchor(alice)) == ((1600, 6, True), 1500)
    assert beat(visitor.new_player(), alice)[1] == -31


def test_beating_computers_alone_raises_the_ceiling(alice):
    rate(alice, 1600, anchor=1500)
    game = alice.match(seats=2, against_computers=True)
    assert (game["status"], game["seats"][1]["bot"]) == ("playing", "normal")
    resign_computer(game, 1)
    assert (rating(alice)[0], anchor(alice), cause(alice)) == (1609, 1512, None)


def test_computers_at_a_table_with_a_helper_move_no_anchor(alice, bob, clock):
    rate(alice, 1600, anchor=1500)
    *_, game = (player.match(seats=3) for player in (alice, bob))
    clock.shift(15)
    resign_computer(game, 1)
    bob.resign(game)
    assert (rating(alice)[0], anchor(alice), anchor(bob)) == (1600, 1500, 1500)
    assert cause(alice) == "ceiling"


def test_a_sunken_rating_meets_easy_which_moves_no_anchor(alice):
    rate(alice, 900, anchor=1500)
    game = alice.match(seats=2, against_computers=True)
    resign_computer(game, 1)
    assert (game["seats"][1]["bot"], anchor(alice)) == ("easy", 1500)
    assert rating(alice)[0] > 900


@pytest.mark.parametrize(("stored", "ceiling"), [(1200, 1600), (1590, 1600), (2034, 2034)])
def test_a_rating_from_before_anchors_is_kept_and_can_be_won_back(alice, bob, stored, ceiling):
    rate(alice, stored, anchor=None)
    rate(bob, stored)
    assert rating(alice)[0] == stored
    assert beat(bob, alice)[1] == -12
    assert anchor(alice) + 100 == ceiling
    assert beat(alice, bob)[0] >= 12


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
