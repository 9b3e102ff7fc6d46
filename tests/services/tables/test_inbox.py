"""The results that wait in an inbox, and the rivals that it names."""

import datetime as dt
from uuid import UUID

import pytest

from games.models import Player, stamps
from games.services.tables import inbox
from tests.support.clients import ok, on_turn, refused


def results(player):
    return [row["game_id"] for row in player.inbox()["results"]]


def see(player, game):
    assert player.post(f"/games/{game['id']}/seen").status_code == 204


def test_a_result_waits_for_each_player_until_they_have_seen_it(alice, bob, carol):
    empty = bob.inbox()["state"]
    game = alice.beat(bob)
    assert bob.inbox()["results"] == [
        {"game_id": game["id"], "finished_at": game["finished_at"], "place": 2}
        | {"points": game["seats"][1]["points"], "rating_change": None, "rivals": ["Alice"]}
        | {"former_rivals": 0}
    ]
    assert bob.inbox()["state"] != empty
    assert ok(bob.get("/players/me/export"))["unseen_results"] == [
        {"game_id": game["id"], "finished_at": game["finished_at"]}
    ]
    see(bob, game)
    see(bob, game)
    assert (bob.inbox()["state"], results(alice)) == (empty, [game["id"]])
    assert refused(carol.post(f"/games/{game['id']}/seen")) == (404, "not_found")


def test_only_games_with_people_and_matches_leave_a_result(alice, bob):
    alice.resign(alice.create())
    alice.resign(alice.attempt())
    alice.resign(bob.join(alice.create(open_seats=2)))
    alone = alice.create(open_seats=1)
    alice.resign(ok(alice.post(f"/games/{alone['id']}/start", {"fill": "easy"}))["game"])
    match = alice.resign(alice.match(against_computers=True))
    (result,) = alice.inbox()["results"]
    own = match["seats"][0]
    assert (result["game_id"], result["place"], result["rivals"]) == (match["id"], 4, [])
    assert result["rating_change"] == own["rating_change"] < 0


def test_a_look_before_the_end_does_not_count_and_a_rematch_changes_nothing(alice, bob, carol):
    game = alice.resign(carol.join(bob.join(alice.create(open_seats=2))))
    see(alice, game)
    assert results(alice) == []
    bob.resign(game)
    see(bob, game)
    ok(carol.post(f"/games/{game['id']}/rematch"), 201)
    assert (results(alice), results(bob)) == ([game["id"]], [])


def test_the_newest_20_results_stay_for_a_week(alice, bob, clock):
    games = []
    for number in range(21):
        alone = number % 2
        games.append(
            alice.resign(alice.match(against_computers=True)) if alone else alice.beat(bob)
        )
        clock.shift(60)
    newest = [game["id"] for game in reversed(games)]
    assert results(alice) == newest[:20]
    see(alice, games[-1])
    assert results(alice) == newest[1:]
    _, changes_at = inbox.of(Player(id=alice.id))
    assert changes_at == dt.datetime(2027, 3, 17, 12, tzinfo=dt.UTC)
    clock.move_to(changes_at, tick=False)
    assert results(alice) == newest[1:-1]


def test_rivals_are_the_labels_that_the_table_gives_the_other_people(visitor):
    people = [visitor.new_player(name) for name in ("Robin", "Pip", "robin")]
    host, pip, namesake = people
    game = namesake.join(pip.join(host.create(open_seats=2, bots=["easy"])))
    mover, view = on_turn(people, game)
    others = [seat for seat in view["seats"] if seat["player_id"] not in (None, mover.id)]
    assert [item["rivals"] for item in mover.inbox()["items"]] == [[s["label"] for s in others]]
    for player in people:
        player.resign(game)
    assert host.inbox()["results"][0]["rivals"] == ["Pip 2", "robin 2"]
    pip.delete("/players/me")
    [result] = host.inbox()["results"]
    assert (result["rivals"], result["former_rivals"]) == (["robin 2"], 1)


@pytest.mark.parametrize("row", ["result", "turn", "challenge", "rematch", "none"])
def test_a_new_name_wakes_the_inboxes_that_show_it(alice, bob, carol, row):
    game = alice.beat(bob, carol)
    if row != "result":
        see(bob, game)
    if row == "turn":
        mover, table = on_turn([alice, bob], bob.join(alice.create(open_seats=1)))
        if mover is alice:
            alice.move(table)
    elif row == "challenge":
        alice.create(invite=[bob.id])
    elif row == "rematch":
        ok(carol.post(f"/games/{game['id']}/rematch"), 201)

    state, stamp = bob.inbox()["state"], stamps.of_inboxes([UUID(bob.id)])
    ok(alice.patch("/players/me", {"name": "Alicia"}))
    has_changed = bob.inbox()["state"] != state
    assert has_changed == (stamps.of_inboxes([UUID(bob.id)]) != stamp) == (row != "none")
