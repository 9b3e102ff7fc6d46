import datetime as dt
import json
from uuid import UUID

import pytest

from games import tasks
from games.models import Player, Reaction
from games.services.play import clocks
from games.services.tables import reactions
from tests.support.clients import ok, refused


@pytest.fixture
def game(alice, bob, carol):
    table = alice.create(open_seats=2)
    bob.join(table)
    return carol.join(table)


@pytest.fixture
def limited(settings, game):
    settings.RATE_LIMITS = True


def react(player, game, reaction="nice"):
    return player.post(f"/games/{game['id']}/reactions", {"reaction": reaction})


def heard(player, game, after=0):
    told = player.events(game, reactions_after=after)["reactions"]
    return [(each["id"], each["seat"], each["reaction"]) for each in told]


def test_a_reaction_reaches_those_who_ask_and_changes_nothing(game, alice, bob, visitor, clock):
    clock.shift(5)
    before = alice.game(game)
    assert react(bob, game, "hello").status_code == react(alice, game, "laugh").status_code == 204
    assert heard(alice, game) == [(1, 1, "hello"), (2, 0, "laugh")]
    assert heard(bob, game, after=1) == [(2, 0, "laugh")]
    assert alice.game(game) == before
    assert alice.events(game)["reactions"] == []
    watched = alice.get(f"/invites/{game['invite']['code']}/events", reactions_after=0)
    assert ok(watched)["reactions"] == []
    message = alice.get(f"/games/{game['id']}/stream", reactions_after=1).text
    assert [each["id"] for each in json.loads(message.split("data: ")[1])["reactions"]] == [2]


def test_only_the_last_twenty_are_told_and_ids_outlast_them(game, alice, bob, clock):
    for _ in range(22):
        react(bob, game)
    assert [number for number, *_ in heard(alice, game)] == list(range(3, 23))
    clock.shift(dt.timedelta(hours=25))
    tasks.clear_expired()
    assert not Reaction.objects.exists()
    react(bob, game)
    assert heard(alice, game) == [(23, 1, "nice")]


def test_one_reading_tells_each_follower_only_what_they_lack(game, alice, bob):
    for _ in range(3):
        react(bob, game)
    recent, viewer = (
        reactions.Recent(clocks.current(UUID(game["id"])), 0),
        Player(id=UUID(alice.id)),
    )
    assert [len(recent.told(viewer, after)) for after in range(4)] == [3, 2, 1, 0]


def test_a_reaction_follows_its_sender_to_another_seat(alice, bob, carol):
    game = alice.create(open_seats=3)
    for player in (alice, bob, carol):
        player.join(game)
    for player in (alice, carol):
        react(player, game)
    ok(alice.post(f"/games/{game['id']}/leave"))
    assert heard(bob, game) == [(2, 1, "nice")]


def test_five_reactions_in_any_ten_seconds(limited, game, alice, bob, clock):
    for _ in range(5):
        assert react(alice, game).status_code == 204
        clock.shift(1)
    sixth = react(alice, game)
    assert (*refused(sixth), sixth.headers["retry-after"]) == (429, "throttled", "5")
    assert react(bob, game).status_code == 204
    clock.shift(5)
    assert [react(alice, game).status_code for _ in range(2)] == [204, 429]


def test_reactions_end_ten_minutes_after_the_finish(game, alice, bob, carol, clock):
    carol.resign(game)
    bob.resign(game)
    clock.shift(599)
    ok(alice.post(f"/games/{game['id']}/rematch"), 201)
    assert react(carol, game, "good_game").status_code == 204
    clock.shift(1)
    assert refused(react(carol, game)) == (409, "game_over")


def test_a_reaction_needs_a_seat_company_and_a_known_name(game, alice, visitor):
    assert refused(react(visitor.new_player(), game)) == (404, "not_found")
    assert refused(react(alice, alice.create())) == (403, "forbidden")
    assert refused(react(alice, game, "<b>")) == (400, "invalid")


def test_a_block_hides_reactions_one_way(game, alice, bob, carol):
    alice.block(bob)
    react(bob, game)
    react(alice, game)
    assert [len(heard(player, game)) for player in (alice, bob, carol)] == [1, 2, 2]
