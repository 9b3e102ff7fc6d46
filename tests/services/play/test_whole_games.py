"""Every preset, played to its end through the API."""

import json

import pytest

from games.engine.presets import PRESETS
from games.tools.verify import verify
from tests.support.clients import ok, on_turn


@pytest.mark.parametrize("preset", PRESETS)
def test_a_game_is_played_to_its_points_and_its_log_verifies(alice, rng, preset):
    bots = ["sharp"] if preset == "poker-duel" else ["easy", "normal", "sharp", "master"]
    created = ok(alice.post("/games", {"preset": preset, "bots": bots}), 201)
    game, heard = created["game"], created["events"]
    while game["status"] == "playing":
        assert game["turn"]["seat"] == 0
        assert game["fairness"]["seed"] is None
        update = alice.move(game, rng)
        game = update["game"]
        heard += update["events"]

    assert [event["seq"] for event in heard] == list(range(1, game["version"] + 1))
    assert heard[-1]["points"] == [seat["points"] for seat in game["seats"]]
    assert (game["turn"], game["round"], game["you"]["dice"]) == (None, None, [])
    assert game["fairness"]["commitment"] == created["game"]["fairness"]["commitment"]
    assert verify(json.dumps(alice.events(game)).encode()) > 10


@pytest.mark.parametrize("preset", PRESETS)
def test_a_deal_and_a_reveal_say_how_the_table_then_stands(alice, bob, rng, preset):
    game = bob.join(alice.create(preset=preset, open_seats=1))
    while game["status"] == "playing":
        player, view = on_turn([alice, bob], game)
        update = player.move(view, rng)
        game, events = update["game"], {event["type"]: event for event in update["events"]}
        lives = [seat["lives"] for seat in game["seats"]]
        if "reveal" in events:
            assert events["reveal"]["lives"] == lives
        if deal := events.get("round_started"):
            assert deal["lives"] == lives
            assert deal["dice_in_play"] == game["round"]["dice_in_play"]
            assert deal["ones_wild"] is game["round"]["ones_wild"]
    assert 0 in events["reveal"]["lives"]
