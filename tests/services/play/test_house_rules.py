"""Pure bids, calls out of turn and shared losses, as a client meets them."""

import json
from importlib import import_module

import pytest
from django.apps import apps
from msgspec.structs import replace

from games.engine.presets import PRESETS
from games.engine.rules import StandardRules
from games.models import Game, Preset, Rating
from games.tools.verify import Unverified, verify
from tests.support.clients import ok, play_out_together, refused, types

EXACT = {"type": "exact"}


@pytest.fixture
def after_a_bid(alice, bob, carol):
    """The game at a table of three, and its bidder, the player on turn, and the third."""

    def play(**rules):
        game = carol.join(bob.join(alice.create(open_seats=2, **rules)))
        people, first = [alice, bob, carol] * 2, game["turn"]["seat"]
        game = ok(people[first].send(game, "bids", {"count": 5, "face": 6}))["game"]
        return game, *people[first : first + 3]

    return play


@pytest.mark.parametrize(("route", "named"), [("bids", {}), ("moves", {"move": "bid"})])
def test_a_pure_bid_is_told_to_the_table(after_a_bid, route, named):
    game, _, player, third = after_a_bid(preset="zhai")
    bid = named | {"count": 5, "face": 1}
    assert player.send(game, route, bid | {"pure": None}).json()["reason"] == "ones_are_wild"
    (event,) = ok(player.send(game, route, bid | {"pure": True}))["events"]
    game = third.game(game)
    assert [each["pure"] for each in (*game["round"]["bids"], event)] == [False, True, True]
    assert not game["round"]["ones_wild"]
    assert game["legal"]["bids"][0] == {"face": 2, "min_count": 10, "max_count": 15}
    assert game["legal"]["pure_bids"][0] == {"face": 1, "min_count": 6, "max_count": 15}


def test_other_rules_offer_nothing_new_and_refuse_it(after_a_bid):
    game, _, player, third = after_a_bid(preset="dudo")
    assert player.game(game)["legal"]["pure_bids"] == third.game(game)["out_of_turn_calls"] == []
    pure = player.send(game, "bids", {"count": 6, "face": 6, "pure": True})
    assert pure.json()["reason"] == "not_in_these_rules"
    assert refused(third.send(game, "calls", EXACT)) == (409, "not_your_turn")


def test_the_first_of_an_exact_call_and_a_move_stands(after_a_bid, rng):
    game, bidder, player, third = after_a_bid(preset="calza")
    offered = [each.game(game)["out_of_turn_calls"] for each in (bidder, player, third)]
    assert (offered, any(third.game(game)["legal"].values())) == ([[], [], ["exact"]], False)
    assert refused(bidder.send(game, "calls", EXACT)) == (409, "not_your_turn")
    assert refused(third.send(game, "calls", {"type": "liar"})) == (409, "not_your_turn")

    update = ok(third.send(game, "calls", EXACT))
    assert types(update) == ["call", "reveal", "round_started"]
    assert update["game"]["turn"]["seat"] == update["game"]["you"]["seat"]
    assert refused(player.send(game, "bids", {"count": 6, "face": 6})) == (409, "stale_version")

    play_out_together([bidder, player, third], game, rng)
    saved = third.events(game)
    assert verify(json.dumps(saved).encode()) > 10
    saved["events"][update["events"][0]["seq"] - 1]["seat"] = game["you"]["seat"]
    with pytest.raises(Unverified, match="not your turn"):
        verify(json.dumps(saved).encode())


def test_one_exact_call_can_end_a_game_of_three(after_a_bid):
    game, bidder, player, third = after_a_bid(preset="spot-on", rules={"life_counters": 1})
    table = Game.objects.get(id=game["id"]).table
    cups = ((6,) * 5, (2,) * 5, (3,) * 5)
    Game.objects.update(table=replace(table, round=replace(table.round, hidden=cups)))
    update = ok(player.send(game, "calls", EXACT))
    assert types(update) == ["call", "reveal", "seat_out", "seat_out", "game_finished"]
    assert sorted(update["events"][1]["losses"]) == [0, 1, 1]
    points = [ok(each.get("/players/me/stats"))["points"] for each in (bidder, player, third)]
    assert points == [0, 21, 0]


def test_a_mix_that_conflicts_names_the_option_and_the_reason(alice):
    problem = ok(alice.post("/games", {"preset": "zhai", "rules": {"dice": 4}}), 400)
    assert (problem["code"], problem["cause"]) == ("invalid", "conflict")
    assert problem["errors"][0]["field"] == "rules.bonus_hands"
    assert problem["detail"] == "Bonus hands need five dice in each cup."


@pytest.mark.parametrize("preset", ["classic", "zhai"])
def test_master_fills_a_match_under_any_rules(alice, clock, preset):
    Rating.objects.create(pk=alice.id, value=2500, games=10)
    game = alice.match(preset=preset, seats=2)
    clock.shift(16)
    assert alice.game(game)["seats"][1]["bot"] == "master"


def test_an_operators_preset_keeps_its_slug_and_its_name(db):
    theirs = StandardRules(dice=2)
    Preset.objects.filter(slug="zhai").update(name="Calza", rules=theirs)
    Preset.objects.filter(slug="calza").delete()
    import_module("games.migrations.0015_four_more_presets").seed(apps, None)
    kept, added = (Preset.objects.get(slug=slug) for slug in ("zhai", "calza"))
    assert (kept.name, kept.rules, added.rules) == ("Calza", theirs, PRESETS["calza"])
    assert added.name != kept.name
