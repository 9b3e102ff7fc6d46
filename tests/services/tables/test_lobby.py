"""Leaving, kicking, filling, labels, and rematches that are declined or closed."""

import pytest

from games.tools.verify import verify
from tests.support.clients import ok, play_out_together, refused, turned_away, types, watched


def names(game):
    return [seat["name"] for seat in game["seats"]]


def act(player, game, route, body=None):
    return player.post(f"/games/{game['id']}/{route}", body)


def offers(player):
    items = ok(player.get("/players/me/inbox"))["items"]
    return [item["game_id"] for item in items if item["kind"] == "rematch"]


def decline(player, game):
    assert player.delete(f"/games/{game['id']}/rematch").status_code == 204


@pytest.fixture
def dave(visitor):
    return visitor.new_player("Dave")


@pytest.fixture
def table(alice, bob, carol):
    game = alice.create(open_seats=3, bots=["easy"])
    bob.join(game)
    return carol.join(game)


@pytest.fixture
def finished(alice, bob, carol):
    game = alice.create(open_seats=2)
    bob.join(game)
    carol.join(game)
    carol.resign(game)
    return bob.resign(game)


def test_a_host_who_leaves_hands_the_table_to_the_longest_seated(table, alice, bob, carol):
    left = ok(act(alice, table, "leave"))
    assert (left["game"]["you"], types(left), left["events"][0]["seat"]) == (None, ["seat_left"], 0)
    assert names(left["game"]) == ["Bob", "Pip", "Carol"]
    assert left["game"]["invite"]["open_seats"] == 2
    assert refused(alice.get(f"/games/{table['id']}")) == (404, "not_found")
    assert refused(act(carol, table, "start")) == (403, "forbidden")
    assert ok(act(bob, table, "start"))["game"]["you"]["seat"] == 0


def test_the_last_person_to_leave_closes_the_table(alice, bob, visitor):
    game = alice.create(open_seats=1, bots=["easy"])
    left = ok(act(alice, game, "leave"))
    assert types(left) == ["seat_left", "game_finished"]
    closed = ok(visitor.get(f"/invites/{game['invite']['code']}"))
    assert closed == left["game"]
    assert (closed["status"], closed["started"], closed["you"]) == ("finished", False, None)
    assert turned_away(bob.try_to_join(game)) == (409, "table_full", "closed")
    assert ok(alice.get("/games"))["results"] == []


def test_nobody_leaves_or_is_kicked_once_it_has_started(table, alice, bob, dave):
    started = ok(act(alice, table, "start"))["game"]
    assert refused(act(bob, table, "leave")) == (409, "already_started")
    assert refused(act(alice, table, "kick", {"player_id": bob.id})) == (409, "already_started")
    assert turned_away(dave.try_to_join(table)) == (409, "table_full", "started")
    assert alice.game(table) == started


def test_a_kicked_guest_stays_out(table, alice, bob, carol):
    kicked = ok(act(alice, table, "kick", {"player_id": bob.id.upper()}))
    assert (types(kicked), names(kicked["game"])) == (["seat_left"], ["Alice", "Pip", "Carol"])
    assert types(ok(act(alice, table, "kick", {"player_id": bob.id}))) == []
    assert carol.game(table)["you"]["seat"] == 2
    ok(act(alice, table, "leave"))
    assert turned_away(bob.try_to_join(table)) == (403, "forbidden", "kicked")


def test_only_the_host_closes_a_table_and_only_while_it_waits(table, alice, bob, dave):
    assert refused(act(bob, table, "close")) == (403, "forbidden")
    assert refused(act(dave, table, "close")) == (404, "not_found")
    closed = ok(act(alice, table, "close"))
    assert (types(closed), closed["game"]["started"]) == (["game_finished"], False)
    assert refused(act(alice, table, "close")) == (409, "game_over")

    started = bob.join(alice.create(open_seats=1))
    assert refused(act(alice, started, "close")) == (409, "already_started")
    assert alice.game(started)["status"] == "playing"
    assert refused(act(dave, dave.match(), "close")) == (403, "forbidden")


def test_only_the_host_kicks_and_only_a_guest(table, alice, bob, carol, dave):
    for player, target, answer in [
        (bob, carol.id, (403, "forbidden")),
        (dave, carol.id, (404, "not_found")),
        (alice, dave.id, (404, "not_found")),
        (alice, alice.id, (400, "invalid")),
        (alice, 7, (400, "invalid")),
    ]:
        assert refused(act(player, table, "kick", {"player_id": target})) == answer


def test_computers_fill_the_open_seats_and_people_move_up(alice, bob, carol, rng):
    game = alice.create(open_seats=4, bots=["easy"], rules={"dice": 1})
    bob.join(game)
    carol.join(game)
    game = ok(act(alice, game, "start", {"fill": "normal"}))["game"]
    assert [seat["bot"] for seat in game["seats"]] == [None, "easy", "normal", "normal", None, None]
    assert [seat["player_id"] for seat in game["seats"][3:]] == [None, bob.id, carol.id]
    play_out_together([alice, bob, carol], game, rng)
    assert verify(carol.get(f"/games/{game['id']}/events").content)


def test_a_host_alone_can_start_against_computers(alice):
    game = ok(act(alice, alice.create(open_seats=2), "start", {"fill": "easy"}))["game"]
    assert (game["started"], names(game)) == (True, ["Alice", "Pip", "Barnaby"])


def test_games_are_filtered_by_what_they_are(alice):
    solo, waiting, match = alice.create(), alice.create(open_seats=1), alice.match()
    closed = alice.resign(alice.create(open_seats=1))

    def listed(**filters):
        return {game["id"] for game in ok(alice.get("/games", **filters))["results"]}

    assert listed(started="true") == listed(mode="solo") == {solo["id"]}
    assert listed(started="false", match="false") == {waiting["id"], closed["id"]}
    assert listed(finished="false") == {solo["id"], waiting["id"], match["id"]}
    assert listed(finished="true") == {closed["id"]}
    assert listed(match="true", mode="friends") == {match["id"]}
    assert refused(alice.get("/games", match="maybe")) == (400, "invalid")


def test_games_are_filtered_by_preset_and_by_who_else_sits_there(alice, bob, carol):
    classic, dudo = (bob.join(alice.create(open_seats=1, preset=p)) for p in ("classic", "dudo"))
    carols = carol.join(alice.create(open_seats=1, preset="dudo"))
    carol.join(bob.create(open_seats=1))

    def listed(other=None, **filters):
        return {game["id"] for game in alice.games(**filters, **{"with": other})}

    assert listed(bob.id.upper()) == {classic["id"], dudo["id"]}
    assert listed(preset="DUDO") == {dudo["id"], carols["id"]}
    assert listed(bob.id, preset="dudo") == {dudo["id"]}
    bob.delete("/players/me")
    assert listed(bob.id) == listed(preset="unheard-of") == set()
    (error,) = alice.get("/games?with=Bob").json()["errors"]
    assert error["field"] == "with"


def test_labels_tell_namesakes_apart(visitor):
    host, namesake, pip = (visitor.new_player(name) for name in ("Robin", "RОBIN", "Pip"))
    game = host.create(open_seats=2, bots=["easy"])
    namesake.join(game)
    seats = pip.join(game)["seats"]
    assert [seat["label"] for seat in seats] == ["Robin", "Pip", "RОBIN 2", "Pip 2"]
    host.delete("/players/me")
    gone, _, stays, _ = pip.game(game)["seats"]
    assert (gone["label"], gone["player_id"], stays["label"]) == (None, None, "RОBIN")


def test_a_rematch_that_closed_unplayed_opens_again(finished, alice, bob, carol):
    first = ok(act(alice, finished, "rematch"), 201)["game"]
    ok(act(alice, first, "leave"))
    assert offers(bob) == []
    second = ok(act(bob, finished, "rematch"), 201)["game"]
    events = carol.events(finished, after=finished["version"])["events"]
    assert [event["game_id"] for event in events] == [first["id"], second["id"]]
    assert (offers(alice), offers(bob)) == ([finished["id"]], [])
    assert ok(act(alice, finished, "rematch"))["game"]["id"] == second["id"]


def test_a_declined_seat_opens_to_anyone_with_the_link(finished, alice, bob, carol, dave, visitor):
    game = ok(act(alice, finished, "rematch"), 201)["game"]
    assert game["invite"]["reserved_seats"] == 2
    assert turned_away(dave.try_to_join(game)) == (409, "table_full", "reserved")
    decline(carol, finished)
    decline(carol, finished)
    assert (offers(carol), offers(bob)) == ([], [finished["id"]])
    assert dave.join(game)["invite"]["reserved_seats"] == 1
    for late in (visitor.new_player(), carol):
        assert turned_away(late.try_to_join(game)) == (409, "table_full", "reserved")
    assert ok(act(bob, finished, "rematch"))["game"]["started"]


def test_a_player_who_declined_may_still_take_a_free_seat(finished, alice, carol):
    ok(act(alice, finished, "rematch"), 201)
    decline(carol, finished)
    assert names(ok(act(carol, finished, "rematch"))["game"]) == ["Alice", "Carol"]


@pytest.mark.parametrize("cause", ["declines", "is blocked"])
def test_no_seat_is_kept_for_the_unwilling_or_unwelcome(finished, alice, bob, carol, cause):
    {
        "declines": lambda: decline(carol, finished),
        "is blocked": lambda: alice.block(carol),
    }[cause]()
    game = ok(act(alice, finished, "rematch"), 201)["game"]
    assert (game["invite"]["open_seats"], offers(carol)) == (1, [])
    assert carol.post(f"/games/{finished['id']}/rematch").is_client_error
    assert ok(act(bob, finished, "rematch"))["game"]["started"]


def test_a_seat_stops_being_kept_after_a_kick_or_a_deletion(finished, alice, bob, carol):
    game = ok(act(alice, finished, "rematch"), 201)["game"]
    carol.block(alice)
    assert (offers(carol), alice.game(game)["invite"]["reserved_seats"]) == ([], 2)
    carol.delete(f"/blocks/{alice.id}")
    assert offers(carol) == [finished["id"]]
    bob.join(game)
    ok(act(alice, game, "kick", {"player_id": bob.id}))
    carol.delete("/players/me")
    assert (offers(bob), alice.game(game)["invite"]["reserved_seats"]) == ([], 0)


def test_only_a_finished_games_rematch_can_be_declined(table, alice, dave):
    assert refused(alice.delete(f"/games/{table['id']}/rematch")) == (409, "not_finished")
    assert refused(dave.delete(f"/games/{table['id']}/rematch")) == (404, "not_found")


@pytest.mark.parametrize("when", ["before it opens", "while it waits", "after it closed"])
def test_a_decline_answers_one_offer(finished, alice, bob, carol, when):
    elsewhere = carol.resign(carol.join(alice.create(open_seats=1)))
    ok(act(alice, elsewhere, "rematch"), 201)
    decline(carol, elsewhere)
    if when == "before it opens":
        decline(carol, finished)
    first = ok(act(alice, finished, "rematch"), 201)["game"]
    if when == "while it waits":
        decline(carol, finished)
    alice.resign(first)
    if when == "after it closed":
        decline(carol, finished)
    second = ok(act(alice, finished, "rematch"), 201)["game"]
    assert second["invite"]["reserved_seats"] == 2
    assert offers(bob) == offers(carol) == [finished["id"]]


def test_declines_that_leave_nobody_to_ask_answer_that_offer_alone(finished, alice, bob, carol):
    elsewhere = carol.resign(carol.join(alice.create(open_seats=1)))
    for player, game in ((bob, finished), (carol, finished), (carol, elsewhere)):
        decline(player, game)
    assert refused(act(alice, finished, "rematch")) == (409, "too_few_players")
    assert ok(act(alice, finished, "rematch"), 201)["game"]["invite"]["reserved_seats"] == 2
    assert offers(bob) == offers(carol) == [finished["id"]]
    assert refused(act(alice, elsewhere, "rematch")) == (409, "too_few_players")


@pytest.mark.parametrize("way", ["leave", "resign"])
def test_getting_up_from_a_rematch_gives_up_the_kept_seat(finished, alice, bob, carol, dave, way):
    game = ok(act(alice, finished, "rematch"), 201)["game"]
    bob.join(game)
    assert ok(act(bob, game, way))["game"]["invite"]["reserved_seats"] == 1
    assert (offers(bob), offers(carol)) == ([], [finished["id"]])
    assert names(dave.join(game)) == ["Alice", "Dave"]


def test_getting_up_or_a_kick_frees_no_other_kept_seat(finished, alice, bob, carol):
    elsewhere = bob.resign(bob.join(alice.create(open_seats=1)))
    ok(act(alice, elsewhere, "rematch"), 201)
    game = ok(act(alice, finished, "rematch"), 201)["game"]
    ok(act(bob, bob.join(game), "leave"))
    assert offers(bob) == [elsewhere["id"]]
    ok(act(alice, bob.join(game), "kick", {"player_id": bob.id}))
    assert (offers(bob), offers(carol)) == ([elsewhere["id"]], [finished["id"]])


def test_a_closed_rematch_leads_its_guests_and_watchers_on(finished, alice, bob, carol, visitor):
    def followed(game):
        return visitor.get(f"/invites/{game['invite']['code']}/rematch")

    assert refused(followed(finished)) == (404, "not_found")
    first = ok(act(alice, finished, "rematch"), 201)["game"]
    bob.join(first)
    closed = alice.resign(first)
    second = ok(act(alice, first, "rematch"), 201)["game"]
    (told,) = bob.events(first, after=closed["version"])["events"]
    assert (told["type"], told["game_id"]) == ("rematch", second["id"])
    alice.resign(second)
    third = ok(act(carol, finished, "rematch"), 201)["game"]
    assert ok(followed(ok(followed(first)))) == ok(followed(finished)) == watched(third)
    assert ok(act(bob, first, "rematch"))["game"]["id"] == third["id"]


def test_a_kicked_guest_who_follows_to_the_rematch_stays_out(table, alice, bob, carol, dave):
    ok(act(alice, table, "kick", {"player_id": bob.id}))
    ok(act(alice, table, "start"))
    carol.resign(table)
    alice.resign(table)
    game = ok(act(alice, table, "rematch"), 201)["game"]
    decline(carol, table)
    assert turned_away(bob.try_to_join(game)) == (403, "forbidden", "kicked")
    assert dave.join(game)["started"]


@pytest.mark.parametrize("first", ["the blocker", "the blocked"])
def test_a_block_holds_in_a_third_players_rematch(finished, alice, bob, carol, first):
    bob.block(carol)
    early, late = (bob, carol) if first == "the blocker" else (carol, bob)
    game = ok(act(alice, finished, "rematch"), 201)["game"]
    assert game["invite"]["reserved_seats"] == 2
    # To the host it looks as if the other had yet to answer.
    invite = ok(act(early, finished, "rematch"))["game"]["invite"]
    assert (invite["open_seats"], invite["reserved_seats"], offers(late)) == (1, 1, [])
    for answer in (act(late, finished, "rematch"), late.try_to_join(game)):
        assert turned_away(answer) == (403, "forbidden", None)
        assert answer.json()["detail"] == "You cannot join this table."
    ok(act(early, game, "leave"))
    assert offers(late) == [finished["id"]]


def test_a_host_who_blocks_a_guest_removes_them_as_a_kick_does(table, alice, bob, carol, dave):
    daves = dave.create(open_seats=3)
    alice.join(daves)
    bob.join(daves)
    playing = bob.join(alice.create(open_seats=1))
    alice.block(bob)
    assert names(alice.game(table)) == ["Alice", "Pip", "Carol"]
    assert turned_away(bob.try_to_join(table)) == (403, "forbidden", "kicked")
    assert names(bob.game(daves)) == ["Dave", "Alice", "Bob"]
    assert bob.game(playing)["version"] == playing["version"]
