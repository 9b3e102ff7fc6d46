"""Reactions, blocks and reports."""

import datetime as dt
import json
import uuid

import pytest

from games import tasks
from games.models import Block, Case, Player, Reaction, Report
from games.services import reports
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


def report(player, other_id, reason="name", **more):
    return player.post("/reports", {"player_id": other_id, "reason": reason, **more})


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


def test_a_blocked_player_cannot_join_your_table_until_you_relent(alice, bob):
    table = alice.create(open_seats=1)
    alice.block(bob)
    assert refused(bob.post(f"/invites/{table['invite']['code']}/join")) == (403, "forbidden")
    assert alice.join(bob.create(open_seats=1))["started"]
    assert [alice.delete(f"/blocks/{bob.id}").status_code for _ in range(2)] == [204, 204]
    assert bob.join(table)["started"]


def test_blocks_are_listed_once_each_until_the_player_is_deleted(alice, bob, carol):
    for other in (bob, carol, bob):
        alice.block(other)
    first = ok(alice.get("/blocks", limit=1))
    assert first["results"] == [{"player_id": carol.id, "name": "Carol"}]
    carol.delete("/players/me")
    rest = {"results": [{"player_id": bob.id, "name": "Bob"}], "next": None}
    assert ok(alice.get(first["next"])) == ok(alice.get("/blocks")) == rest
    for other_id, status in ((carol.id, 404), (uuid.uuid4(), 404), (alice.id, 400)):
        assert alice.request("PUT", f"/blocks/{other_id}").status_code == status


def test_a_player_blocks_at_most_500(alice, bob, carol):
    others = Player.objects.bulk_create(Player(name="Pest") for _ in range(499))
    Block.objects.bulk_create(Block(player_id=alice.id, blocked=other) for other in others)
    alice.block(bob)
    alice.block(bob)
    assert refused(alice.request("PUT", f"/blocks/{carol.id}")) == (409, "too_many_blocks")
    assert len(ok(alice.get("/blocks"))["results"]) == 500


def test_repeats_of_an_open_report_count_once(game, alice, bob, carol):
    for reporter, more in ((alice, {}), (alice, {"game_id": game["id"]}), (alice, {}), (carol, {})):
        assert report(reporter, bob.id, **more).status_code == 204
    case = Case.objects.get()
    assert [each.game_id for each in case.reports.order_by("id")] == [uuid.UUID(game["id"]), None]
    assert ok(bob.get("/players/me"))["name"] == "Bob"
    reports.close(case, "Dismissed")
    report(alice, bob.id)
    assert Case.objects.get(closed_at=None).reports.count() == 1
    bob.delete("/players/me")
    assert {each.name for each in Report.objects.all()} == {""}


def test_a_report_names_someone_else_and_a_game_of_you_both(game, alice, bob, visitor):
    stranger = visitor.new_player()
    assert refused(report(alice, alice.id)) == (400, "invalid")
    assert refused(report(alice, bob.id, "rude")) == (400, "invalid")
    assert refused(report(alice, str(uuid.uuid4()))) == (404, "not_found")
    assert refused(report(stranger, bob.id, game_id=game["id"])) == (404, "not_found")
    assert refused(report(alice, stranger.id, game_id=game["id"])) == (400, "invalid")
    assert not Case.objects.exists()


def test_twenty_reports_a_day(limited, alice, bob, clock):
    for other in Player.objects.bulk_create(Player(name="Pest") for _ in range(20)):
        assert report(alice, str(other.id)).status_code == 204
    assert report(alice, str(other.id)).status_code == 204
    assert refused(report(alice, bob.id)) == (429, "throttled")
    assert not Case.objects.filter(player=bob.id).exists()
    clock.shift(dt.timedelta(days=1))
    assert report(alice, bob.id).status_code == 204
