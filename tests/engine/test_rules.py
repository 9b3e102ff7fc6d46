import pytest

from games.engine.presets import PRESETS
from games.engine.rules import InvalidRules, OneSetRules, StandardRules, amend, check_seats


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
