"""Whom a player has played, and what anyone may read of them."""

import datetime as dt
import uuid

from games.models import Player, Seat, history
from games.services.players import players, pruning
from tests.support.clients import ok, refused


def rivals(player, **query):
    return ok(player.get("/players/me/rivals", **query))


def record(player):
    rows = rivals(player)["results"]
    return [(row["name"], row["games"], row["ahead"], row["behind"]) for row in rows]


def test_rivals_come_latest_first_with_your_record_against_each(alice, bob, carol, clock):
    slow = carol.join(alice.create(open_seats=1, turn_seconds=0))
    for winner, loser in ((alice, bob), (alice, bob), (bob, alice)):
        winner.beat(loser)
    clock.shift(60)
    carol.resign(slow)
    assert record(alice) == [("Carol", 1, 1, 0), ("Bob", 3, 2, 1)]
    assert rivals(bob)["results"] == [
        {"player_id": alice.id, "name": "Alice", "games": 3, "ahead": 1, "behind": 2}
        | {"last_played_at": "2027-03-10T12:00:00Z"}
    ]
    first = rivals(alice, limit=1)
    assert first["results"] + ok(alice.get(first["next"]))["results"] == rivals(alice)["results"]


def test_equal_points_put_nobody_ahead(alice, bob, clock):
    bob.join(alice.create(open_seats=1, turn_seconds=0))
    clock.shift(dt.timedelta(days=31))
    assert record(alice) == [("Bob", 1, 0, 0)]


def test_only_a_game_that_was_played_to_its_end_makes_rivals(alice, bob, carol):
    alice.resign(bob.join(alice.create(open_seats=2)))
    alice.resign(alice.match(against_computers=True))
    unfinished = alice.resign(carol.join(bob.join(alice.create(open_seats=2))))
    assert record(alice) == []
    bob.resign(unfinished)
    assert sorted(record(alice)) == [("Bob", 1, 0, 1), ("Carol", 1, 0, 1)]


def test_rivals_leave_out_whom_you_block_but_not_who_blocks_you(alice, bob, carol, visitor):
    dave, erin = visitor.new_player("Dave"), visitor.new_player("Erin")
    alice.beat(bob, carol, dave, erin)
    alice.block(bob)
    carol.block(alice)
    dave.delete("/players/me")
    players.set_banned(Player.objects.get(id=erin.id), True)
    assert record(alice) == [("Carol", 1, 1, 0)]


def test_only_the_last_200_games_with_people_count(alice, bob, carol, clock):
    alice.beat(carol)
    clock.shift(1)
    game = Seat.objects.get(game=alice.beat(bob)["id"], number=0).game
    seats = list(game.seats.all())
    for _ in range(history.RIVAL_GAMES - 2):
        game.id, game.invite_code = uuid.uuid4(), None
        game.save(force_insert=True)
        for seat in seats:
            seat.id, seat.game = None, game
        Seat.objects.bulk_create(seats)
    alice.resign(alice.match(against_computers=True))
    assert record(alice) == [("Bob", 199, 199, 0), ("Carol", 1, 1, 0)]
    alice.beat(bob)
    assert record(alice) == [("Bob", 200, 200, 0)]
    assert refused(alice.post("/games", {"invite": [carol.id]})) == (403, "forbidden")
    assert record(carol) == [("Alice", 1, 0, 1)]


def test_a_pruned_game_takes_its_rivals_and_invitations_with_it(alice, bob, clock, settings):
    settings.KEEP_DAYS = 30
    alice.beat(bob)
    alice.resign(alice.create(invite=[bob.id]))
    assert len(ok(bob.get("/players/me/export"))["invitations"]) == 1
    clock.shift(dt.timedelta(days=31))
    assert record(alice) == [("Bob", 1, 1, 0)]
    ok(bob.get("/players/me"))
    assert pruning.prune().games == 2
    assert record(alice) == ok(bob.get("/players/me/export"))["invitations"] == []


def test_a_profile_is_the_same_for_everyone_and_holds_nothing_private(alice, bob, carol, visitor):
    alice.beat(bob)
    alice.block(carol)
    me = ok(alice.get("/players/me"))
    profile = {field: me[field] for field in ("id", "name", "created_at", "rating")}
    profile["stats"] = ok(alice.get("/players/me/stats"))
    assert profile["stats"]["wins"] == 1
    for reader in (alice, bob, carol):
        assert ok(reader.get(f"/players/{alice.id.upper()}")) == profile
    assert refused(visitor.get(f"/players/{alice.id}")) == (401, "not_authenticated")


def test_the_deleted_the_banned_and_the_unknown_have_the_same_404(alice, bob, carol):
    bob.delete("/players/me")
    players.set_banned(Player.objects.get(id=carol.id), True)
    answers = [ok(alice.get(f"/players/{id}"), 404) for id in (bob.id, carol.id, uuid.uuid4())]
    assert answers[0] == answers[1] == answers[2]
