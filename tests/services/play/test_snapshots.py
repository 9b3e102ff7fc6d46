"""What a game's row stores of its rules and its table."""

import json

import pytest
from django.db import connection

from games.engine.presets import PRESETS
from games.engine.rules import GAMES, OneSetRules, PokerDuelRules, StandardRules
from games.models import Game


def stored_rules():
    """In the game's own column, and in its snapshot."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT rules, snapshot FROM games_game")
        ((rules, snapshot),) = cursor.fetchall()
    return json.loads(rules), json.loads(snapshot)["rules"]


def test_only_the_options_that_a_game_changes_take_room(alice):
    game = alice.create(rules={"dice": 3, "exact_when": "always"})
    changed = {"game": "standard", "dice": 3, "exact_when": "always"}
    assert stored_rules() == (changed, changed)
    assert alice.game(game)["rules"].keys() >= set(StandardRules.__struct_fields__)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_presets_rules_read_back_whole(alice, preset):
    alice.create(preset=preset)
    game = Game.objects.get()
    assert game.rules == game.table.rules == PRESETS[preset]


def test_the_defaults_that_stored_games_rely_on_never_change():
    standard = StandardRules(
        dice=5,
        ladder="common",
        ones="wild",
        exact_call=False,
        one_die_round=False,
        show_and_reroll=False,
        life_counters=0,
        loss="one",
        pure_bids=False,
        bonus_hands=False,
        exact_when="over_half",
        exact_by="turn",
        exact_reward="regain",
        palifico=False,
    )
    assert [*GAMES.values()] == [standard, PokerDuelRules(counters=3), OneSetRules(counters=3)]
