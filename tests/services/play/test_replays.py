import datetime as dt
import json

import pytest

from daily.models import DailySettings
from games.models import Game
from games.tools.verify import Unverified, verify
from tests.support.clients import ok, play_out_together, refused

CLOSING = dt.timedelta(hours=13)


def share(player, game):
    return player.post(f"/games/{game['id']}/replay")


def watch(visitor, link):
    return visitor.get(f"/replays/{link['code']}")


def deals(update):
    return [event for event in update["events"] if event["type"] == "round_started"]


@pytest.fixture
def game(alice, bob, rng):
    table = bob.join(alice.create(open_seats=1, bots=["easy"], preset="show-and-reroll"))
    return play_out_together([alice, bob], table, rng)


def test_anyone_with_the_link_sees_every_cup_and_no_way_to_a_player(game, alice, bob, visitor):
    link = ok(share(alice, game), 201)
    assert link["url"] == f"http://testserver/#/replay/{link['code']}"
    assert ok(share(bob, game)) == ok(bob.get(f"/games/{game['id']}/summary"))["replay"] == link

    response = watch(visitor, link)
    replay = ok(response)
    assert replay == ok(watch(alice, link))
    assert (replay["game"]["you"], replay["game"]["invite"]) == (None, None)
    for secret in (alice.id, bob.id, game["invite"]["code"]):
        assert secret not in response.text
    for player, seat in ((alice, 0), (bob, 2)):
        own = deals(player.events(game))
        assert [deal["cups"][seat] for deal in deals(replay)] == [deal["dice"] for deal in own]
        assert {deal["cups"] for deal in own} == {None}
    bids = [event["seq"] for event in replay["events"] if event["type"] == "bid"]
    assert [bid["seq"] for bid in replay["bids"]] == bids


def test_verify_checks_a_replays_cups(game, alice):
    replay = ok(watch(alice, ok(share(alice, game), 201)))
    assert verify(json.dumps(replay).encode())
    cup = deals(replay)[0]["cups"][1]
    cup[0] = cup[0] % 6 + 1
    with pytest.raises(Unverified, match="die 1 of seat 1"):
        verify(json.dumps(replay).encode())


def test_any_of_its_players_withdraws_it_and_nobody_else(game, alice, bob, carol):
    link, path = ok(share(alice, game), 201), f"/games/{game['id']}/replay"
    assert refused(carol.delete(path)) == refused(share(carol, game)) == (404, "not_found")
    ok(watch(carol, link))
    assert [bob.delete(path).status_code for _ in range(2)] == [204, 204]
    assert ok(share(alice, game), 201)["code"] != link["code"]
    assert refused(watch(carol, link)) == (404, "not_found")


def test_a_code_works_as_it_comes_back_from_a_chat(alice, visitor, settings):
    settings.REPLAY_URL = "https://dice.example/r/{code}"
    link = ok(share(alice, alice.resign(alice.create())), 201)
    code = link["code"]
    assert link["url"] == f"https://dice.example/r/{code}"
    for typed in (code.lower(), f"{code}).", f"{code}?utm=1", link["url"]):
        ok(visitor.get(f"/replays/{typed}"))


def test_there_is_none_while_others_play_on(alice, bob, carol):
    table = alice.create(open_seats=2, bots=[])
    bob.join(table)
    carol.join(table)
    alice.resign(table)
    assert refused(share(alice, table)) == (409, "not_finished")
    assert refused(alice.get(f"/games/{table['id']}/summary")) == (409, "not_finished")


@pytest.mark.parametrize("deal", ["shared", "own_cup"])
def test_a_daily_game_has_none_until_its_day_has_closed(deal, alice, visitor, clock):
    DailySettings.objects.update(deal=deal)
    ranked, practice = (alice.resign(alice.attempt()) for _ in range(2))
    clock.shift(CLOSING - dt.timedelta(seconds=1))
    for attempt in (ranked, practice):
        assert refused(early := share(alice, attempt)) == (409, "not_finished")
        assert early.json()["cause"] == "seed_secret"
    clock.shift(1)
    link = ok(share(alice, ranked), 201)
    dealt = Game.objects.get(id=ranked["id"]).table.round.hidden
    assert deals(ok(watch(visitor, link)))[-1]["cups"] == [list(cup) for cup in dealt]
    clock.shift(-1)
    assert refused(watch(visitor, link)) == (404, "not_found")


def test_it_is_exported_and_outlasts_a_players_name(game, alice, bob, carol):
    link = ok(share(bob, game), 201)
    exported = [ok(player.get("/players/me/export"))["replays"] for player in (alice, carol)]
    assert exported == [[{"game_id": game["id"], "code": link["code"]}], []]
    bob.delete("/players/me")
    response = watch(carol, link)
    assert ok(response)["game"]["seats"][2]["name"] is None
    assert "Bob" not in response.text
