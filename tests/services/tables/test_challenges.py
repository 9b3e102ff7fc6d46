"""Inviting rivals to a table, and what neither a stranger nor a blocked player can learn or do."""

import datetime as dt
import uuid
from importlib import import_module

import pytest
from django.apps import apps

from games.models import Game, Invitation, Player, Seat
from games.services.play import clocks
from games.services.players import players
from games.services.tables import opening
from tests.support.clients import ok, refused, turned_away


def asked(game):
    return [(each["name"], each["declined"]) for each in game["invite"]["invited"]]


def seats(game):
    return game["invite"]["open_seats"], game["invite"]["reserved_seats"]


def invited_to(player):
    return [row["game_id"] for row in player.inbox()["invitations"]]


def decline(player, game):
    return player.delete(f"/games/{game['id']}/invitation")


@pytest.fixture
def played(alice, bob, carol):
    return alice.beat(bob, carol)


@pytest.fixture
def table(played, alice, bob, carol):
    return alice.create(invite=[bob.id, carol.id])


@pytest.fixture
def dave(visitor):
    return visitor.new_player("Dave")


def test_a_challenge_keeps_a_seat_for_each_rival_beside_the_open_ones(
    played, alice, bob, carol, dave, visitor
):
    game = alice.create(invite=[carol.id, bob.id.upper(), carol.id], open_seats=1, preset="dudo")
    assert (game["mode"], game["turn_seconds"], len(game["seats"])) == ("friends", 120, 1)
    assert (seats(game), asked(game)) == ((3, 2), [("Carol", False), ("Bob", False)])
    assert bob.inbox()["invitations"] == [
        {"game_id": game["id"], "code": game["invite"]["code"]}
        | {"preset": "dudo", "rules": game["rules"], "turn_seconds": 120}
        | {"from": {"player_id": alice.id, "name": "Alice"}}
    ]
    watched = ok(bob.get(f"/invites/{game['invite']['code']}"))
    assert (watched["invite"]["invited"], seats(watched)) == (None, (3, 2))

    assert asked(dave.join(game)) == asked(game)
    assert turned_away(visitor.new_player().try_to_join(game)) == (409, "table_full", "reserved")
    assert (seats(bob.join(game)), invited_to(bob)) == ((1, 1), [])
    started = carol.join(game)
    assert (started["started"], asked(started)) == (True, asked(game))
    assert not Invitation.objects.exists()


def test_a_member_of_your_league_can_be_challenged_until_they_leave_it(alice, bob):
    league = bob.join_league(alice.found())
    assert asked(bob.create(invite=[alice.id])) == [("Alice", False)]
    bob.delete(f"/leagues/{league['id']}/members/{bob.id}")
    assert refused(bob.post("/games", {"invite": [alice.id]})) == (403, "forbidden")


def test_anyone_else_is_a_stranger_and_nobody_is_asked(alice, bob, carol, dave, visitor):
    blocked, banned, deleted = known = [visitor.new_player() for _ in range(3)]
    alice.beat(bob, *known)
    league = visitor.new_player().found()
    for member in (alice, *known):
        member.join_league(league)
    alice.block(blocked)
    players.set_banned(Player.objects.get(id=banned.id), True)
    deleted.delete("/players/me")
    # Sitting at a table that never starts makes nobody known.
    alice.resign(carol.join(alice.create(open_seats=2)))
    dave.found()
    for id in (*(each.id for each in (*known, carol, dave)), str(uuid.uuid4())):
        answer = alice.post("/games", {"invite": [bob.id, id]})
        assert turned_away(answer) == (403, "forbidden", "stranger")
    assert invited_to(bob) == list(alice.games(status="waiting")) == []


def test_a_list_that_cannot_be_is_refused(played, alice, bob):
    for body, cause in [
        ({"invite": [alice.id]}, "yourself"),
        ({"invite": bob.id}, "wrong_type"),
        ({"invite": ["Bob"]}, "wrong_type"),
        ({"invite": [None]}, "required"),
        ({"invite": [bob.id] * 50}, "too_many"),
        ({"invite": [bob.id], "open_seats": 1, "preset": "poker-duel"}, "too_many_seats"),
    ]:
        (error,) = ok(alice.post("/games", body), 400)["errors"]
        assert (error["field"], error["cause"]) == ("invite", cause)
    assert alice.create(invite=[])["mode"] == alice.create(invite=None)["mode"] == "solo"


def test_a_declined_seat_opens_to_the_link(table, alice, bob, carol, dave):
    assert [decline(carol, table).status_code for _ in range(2)] == [204, 204]
    game = alice.game(table)
    assert (seats(game), asked(game)) == ((2, 1), [("Bob", False), ("Carol", True)])
    assert (invited_to(carol), invited_to(bob)) == ([], [table["id"]])
    dave.join(table)
    assert turned_away(carol.try_to_join(table)) == (409, "table_full", "reserved")
    assert asked(bob.join(table)) == asked(game) == asked(next(alice.games(status="playing")))


def test_one_who_declined_may_still_sit_and_to_leave_is_to_decline(table, alice, bob, dave):
    decline(bob, table)
    assert asked(bob.join(table))[0] == ("Bob", False)
    assert turned_away(decline(bob, table)) == (403, "forbidden", "seated")
    assert refused(decline(dave, table)) == (404, "not_found")
    ok(bob.post(f"/games/{table['id']}/leave"))
    game = alice.game(table)
    assert (asked(game)[0], seats(game), invited_to(bob)) == (("Bob", True), (2, 1), [])


@pytest.mark.parametrize("how", ["starts", "closes", "is abandoned", "loses its host"])
def test_an_invitation_goes_when_its_table_stops_waiting(table, alice, bob, carol, clock, how):
    bob.join(table)
    {
        "starts": lambda: ok(alice.post(f"/games/{table['id']}/start")),
        "closes": lambda: alice.resign(table),
        "is abandoned": lambda: (clock.shift(dt.timedelta(days=31)), clocks.sweep()),
        "loses its host": lambda: alice.delete("/players/me"),
    }[how]()
    assert (invited_to(carol), decline(carol, table).status_code) == ([], 204)
    game = bob.game(table)
    assert (seats(game), asked(game)) == ((0, 0), [("Bob", False), ("Carol", False)])


def test_the_inbox_has_the_newest_invitation_from_each_player(played, alice, bob, carol):
    older, carols, newer = (host.create(invite=[bob.id]) for host in (alice, carol, alice))
    assert invited_to(bob) == [newer["id"], carols["id"]]
    decline(bob, newer)
    assert invited_to(bob) == [carols["id"], older["id"]]


def test_a_table_tells_only_those_whom_it_awaits(played, alice, bob, carol, dave, clock):
    def ask(player, game):
        return player.get(f"/games/{game['id']}/invitation")

    older, newer = (alice.create(invite=[bob.id, carol.id]) for _ in range(2))
    assert ok(ask(bob, older)) == {"game_id": older["id"], "code": older["invite"]["code"]}
    decline(bob, newer)
    carol.block(alice)
    for player, game in ((bob, newer), (carol, older), (alice, older), (dave, older)):
        assert refused(ask(player, game)) == (404, "not_found")
    clock.shift(dt.timedelta(days=30))
    assert refused(ask(bob, older)) == (404, "not_found")


@pytest.mark.parametrize("how", ["kicks", "blocks"])
def test_a_host_takes_an_invitation_back_and_a_block_looks_the_same(table, alice, bob, how):
    if how == "kicks":
        ok(alice.post(f"/games/{table['id']}/kick", {"player_id": bob.id}))
    else:
        alice.block(bob)
    game = alice.game(table)
    assert (seats(game), asked(game)[0], invited_to(bob)) == ((2, 1), ("Bob", True), [])
    assert turned_away(bob.try_to_join(table)) == (403, "forbidden", "kicked")
    assert turned_away(bob.get(f"/games/{table['id']}/invitation")) == (404, "not_found", "kicked")


@pytest.mark.parametrize("when", ["before it opens", "while it waits"])
@pytest.mark.parametrize("offer", ["challenge", "rematch"])
def test_a_blocker_looks_like_someone_who_has_not_answered(alice, bob, carol, dave, offer, when):
    def seen_by_alice(guest, blocks):
        last = alice.beat(guest)
        if blocks and when == "before it opens":
            guest.block(alice)
        if offer == "challenge":
            game = alice.create(invite=[guest.id])
        else:
            game = ok(alice.post(f"/games/{last['id']}/rematch"), 201)["game"]
        if blocks and when == "while it waits":
            guest.block(alice)
        inbox = guest.inbox()
        assert len(inbox["items"] + inbox["invitations"]) == (0 if blocks else 1)
        views = [game, alice.game(game)]
        stranger = turned_away(dave.try_to_join(game))
        views.append(ok(alice.post(f"/games/{game['id']}/start", {"fill": "easy"}))["game"])
        return stranger, [(seats(view), asked(view)[0][1], view["status"]) for view in views]

    assert seen_by_alice(bob, blocks=True) == seen_by_alice(carol, blocks=False)


def test_a_block_between_two_guests_changes_nothing_at_a_challenge(table, bob, carol):
    bob.block(carol)
    assert seats(bob.join(table)) == (1, 1)
    assert invited_to(carol) == [table["id"]]
    assert carol.join(table)["started"]


def test_a_rematch_lists_everyone_and_is_declined_by_either_route(played, alice, bob, carol):
    carol.delete(f"/games/{played['id']}/rematch")
    game = ok(alice.post(f"/games/{played['id']}/rematch"), 201)["game"]
    assert (seats(game), asked(game)) == ((1, 1), [("Bob", False), ("Carol", True)])
    inbox = bob.inbox()
    assert ([item["rivals"] for item in inbox["items"]], inbox["invitations"]) == (
        [["Alice", "Carol"]],
        [],
    )
    decline(bob, game)
    assert (seats(alice.game(game)), bob.inbox()["items"]) == ((1, 0), [])


def test_no_seat_is_kept_for_the_deleted_or_banned(table, alice, bob, carol):
    bob.delete("/players/me")
    players.set_banned(Player.objects.get(id=carol.id), True)
    game = alice.game(table)
    assert (seats(game), asked(game)) == ((2, 0), [("Carol", True)])
    assert not Invitation.objects.filter(player=bob.id).exists()


def test_lifting_a_ban_takes_no_seat_from_another(table, alice, bob, carol, dave):
    players.set_banned(Player.objects.get(id=bob.id), True)
    dave.join(table)
    players.set_banned(Player.objects.get(id=bob.id), False)
    assert invited_to(bob) == []
    assert turned_away(bob.try_to_join(table)) == (409, "table_full", "reserved")
    assert carol.join(table)["status"] == "playing"


@pytest.mark.parametrize("fate", ["banned", "deleted"])
def test_a_challenge_goes_with_its_sender_and_keeps_no_seat(table, alice, bob, carol, fate):
    bob.join(table)
    ok(alice.post(f"/games/{table['id']}/leave"))
    bystander = bob.create(invite=[carol.id])
    assert invited_to(carol) == [bystander["id"], table["id"]]
    if fate == "banned":
        players.set_banned(Player.objects.get(id=alice.id), True)
    else:
        alice.delete("/players/me")
    assert invited_to(carol) == [bystander["id"]]
    game = bob.game(table)
    assert (seats(game), asked(game)[-1]) == ((2, 0), ("Carol", True))


def test_a_rematch_outlasts_the_player_who_opened_it(played, alice, bob, carol):
    offer = ok(alice.post(f"/games/{played['id']}/rematch"), 201)["game"]
    bob.join(offer)
    ok(alice.post(f"/games/{offer['id']}/leave"))
    alice.delete("/players/me")
    assert [item["kind"] for item in carol.inbox()["items"]] == ["rematch"]


def test_an_export_has_your_invitations_but_none_from_those_you_block(table, alice, bob, carol):
    carol.create(invite=[bob.id])
    bob.block(carol)
    decline(bob, table)
    assert ok(bob.get("/players/me/export"))["invitations"] == [
        {"game_id": table["id"], "sender_id": alice.id, "answer": "declined"}
    ]


def test_invitations_are_limited_even_if_their_tables_close(played, alice, bob, carol, settings):
    settings.RATE_LIMITS = True
    body, once = {"invite": [bob.id, carol.id]}, {"Idempotency-Key": "once"}
    first = ok(alice.post("/games", body, headers=once), 201)["game"]
    for _ in range(14):
        alice.resign(alice.create(**body))
    answer = alice.post("/games", {"invite": [bob.id]})
    assert (refused(answer), "retry-after" in answer.headers) == ((429, "throttled"), True)
    assert ok(alice.post("/games", body, headers=once), 201)["game"] == first
    assert invited_to(bob) == [first["id"]]
    assert alice.create(open_seats=1)["status"] == bob.create(invite=[alice.id])["status"]


def test_asking_again_for_a_rematch_counts_as_inviting(played, alice, bob, carol, settings):
    settings.RATE_LIMITS = True
    rematch = f"/games/{played['id']}/rematch"
    for _ in range(1 + 15):
        alice.resign(ok(alice.post(rematch), 201)["game"])
    assert refused(alice.post(rematch)) == (429, "throttled")
    assert refused(alice.post("/games", {"invite": [bob.id]})) == (429, "throttled")
    assert bob.inbox()["items"] == []

    ok(bob.post(rematch), 201)
    ok(alice.post(rematch), 200)
    second = carol.join(next(alice.games(status="waiting")))
    bob.resign(second)
    carol.resign(second)
    ok(alice.post(f"/games/{second['id']}/rematch"), 201)


def test_a_key_stored_before_there_were_invitations_still_matches():
    released = '{"bots":null,"open_seats":1,"preset":"classic","rules":{},"turn_seconds":null}'
    assert opening.NewGame(open_seats=1).digest == opening.codes.digest(released)


def test_an_earlier_releases_rematch_keeps_its_seats(alice, bob, carol, dave):
    last = alice.beat(bob, carol, dave)
    dave.delete(f"/games/{last['id']}/rematch")
    game = bob.join(ok(alice.post(f"/games/{last['id']}/rematch"), 201)["game"])
    Invitation.objects.all().delete()
    Game.objects.update(invited=())
    assert Seat.objects.filter(declined_at__isnull=False).count() == 1

    for _ in range(2):
        import_module("games.migrations.0025_fill_rivals").invite_to_waiting_rematches(apps, None)
    assert alice.game(game)["invite"] == bob.game(game)["invite"] == game["invite"]
    assert [len(each.inbox()["items"]) for each in (bob, carol, dave)] == [0, 1, 0]
