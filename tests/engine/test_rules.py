import pytest

from games.engine.presets import PRESETS
from games.engine.rules import (
    OPTIONS,
    InvalidRules,
    OneSetRules,
    StandardRules,
    amend,
    changes,
    check_seats,
)
from tests.support.tables import EVERY_VARIANT


def test_an_option_without_its_switch_changes_nothing():
    assert changes(StandardRules(dice=3, exact_by="anyone", palifico=True)) == {"dice": 3}


def test_the_mixes_that_the_tests_play_vary_every_option_beyond_the_presets():
    drawn = [rules for rules in EVERY_VARIANT if rules not in PRESETS.values()]
    for name in StandardRules.__struct_fields__:
        values = {changes(rules).get(name) for rules in drawn}
        assert len(values) >= (len(OPTIONS[name].choices) or 2), name


def test_options_override_a_preset_and_keep_the_rest():
    assert amend(PRESETS["dudo"], {"dice": 3, "game": "standard"}) == StandardRules(
        dice=3, ones="dudo", exact_call=True, one_die_round=True
    )


def test_another_game_starts_from_its_own_defaults():
    assert amend(PRESETS["dudo"], {"game": "one_set"}) == OneSetRules(counters=3)


@pytest.mark.parametrize(
    ("options", "blamed"),
    [
        ({"ones": "dudo", "ladder": "loose"}, "ladder"),
        ({"life_counters": 2, "one_die_round": True}, "life_counters"),
        ({"pure_bids": True, "ones": "plain"}, "pure_bids"),
        ({"pure_bids": True, "ones": "dudo"}, "pure_bids"),
        ({"pure_bids": True, "ladder": "strict"}, "pure_bids"),
        ({"pure_bids": True, "one_die_round": True}, "pure_bids"),
        ({"pure_bids": True, "show_and_reroll": True}, "pure_bids"),
        ({"bonus_hands": True}, "bonus_hands"),
        ({"bonus_hands": True, "life_counters": 3, "dice": 6}, "bonus_hands"),
        ({"bonus_hands": True, "life_counters": 3, "show_and_reroll": True}, "bonus_hands"),
        ({"life_counters": 10}, "life_counters"),
        ({"counters": 3}, "counters"),
        ({"game": "one_set", "dice": 5}, "dice"),
        ({"game": "one_set", "counters": 10}, "counters"),
        ({"game": ["chess"]}, "game"),
        ({"dice": 0}, "dice"),
        ({"dice": 7}, "dice"),
        ({"dice": True}, "dice"),
        ({"exact_call": 1}, "exact_call"),
    ],
)
def test_rules_that_cannot_be_played_name_the_option(options, blamed):
    with pytest.raises(InvalidRules) as refusal:
        amend(StandardRules(), options)
    assert refusal.value.option == blamed


@pytest.mark.parametrize(("preset", "seats"), [("classic", 1), ("one-set", 7), ("poker-duel", 3)])
def test_seats_that_cannot_be_played(preset, seats):
    with pytest.raises(InvalidRules, match=f"not {seats}"):
        check_seats(PRESETS[preset], seats)
