"""Explanations, as a player reads them."""

import pytest

from games.bots import coach
from games.engine.moves import Bid, Claim, Look, Reroll, Show
from games.engine.presets import PRESETS
from tests.bots.tables import DUEL, LIAR, ONE_SET, at_table

FIVE = "2 3 4 5 6"
ZHAI, SHOWING = PRESETS["zhai"], PRESETS["show-and-reroll"]


@pytest.mark.parametrize(
    ("cup", "table", "bid", "sight"),
    [
        ("6 6 1 2 3", {}, Bid(3, 6), "You can see two 6s and one wild 1."),
        ("4 1 1 2 3", {}, Bid(3, 6), "You can see no 6s, but two wild 1s."),
        ("4 4 2 2 3", {}, Bid(1, 6), "You can see no 6s."),
        ("6 1", {"one_die": True}, Bid(1, 6), "in a one-die round, and you can see one 6."),
        ("6 6 1 2 3", {"rules": ZHAI}, Bid(2, 6, True), "in a pure bid, and you can see two 6s."),
        (
            "6 5 1 2 3",
            {"rules": ZHAI},
            Bid(3, 6),
            "Your five dice all differ, so they count as none",
        ),
        (
            "6 6 1 1 6",
            {"rules": ZHAI},
            Bid(6, 6),
            "All your dice match, so they count as six dice.",
        ),
        (
            "6 6 6 6 6",
            {"rules": ZHAI},
            Bid(7, 6),
            "All your dice match, so they count as seven dice.",
        ),
        (
            "6 2 2 2 3",
            {"rules": SHOWING, "opener": 1, "moves": [Show(1, 6), Bid(1, 6)]},
            Bid(2, 6),
            "With the dice on show, you can see two 6s.",
        ),
    ],
)
def test_a_why_begins_with_what_the_seat_can_count(cup, table, bid, sight):
    assert sight in coach.judge(at_table(cup, FIVE, **table), bid).why


def test_a_faulted_move_is_followed_by_the_advice():
    seen = at_table(FIVE, "6 2 6 6 2", moves=[Bid(4, 4)])
    assert coach.judge(seen, Bid(5, 5)).why.startswith(
        "A bid of five 5s is a risk: it needs 5 more from 5 unseen dice, "
        "and its chance is under 1%. A "
    )


def test_two_rerolls_of_two_dice_are_told_apart():
    seen = at_table("1 2 3 4 6", "6 6 6 1 2", rules=DUEL, moves=[Claim("three_of_a_kind", (6,))])
    assert "If you reroll two 6s, " in coach.judge(seen, Reroll((0, 1))).why
    assert (
        "If you reroll one 1 and one 2, the chance of beating the last claim is 44%."
        in coach.judge(seen, Reroll((3, 4))).why
    )


@pytest.mark.parametrize(
    ("cup", "outcome", "chance"), [("6 6 6 6 1", "win", 1), ("6 6 6 2 1", "lose", 0)]
)
def test_a_cup_that_you_saw_and_nobody_rerolled_needs_no_odds(cup, outcome, chance):
    moves = [Claim("pair", (2,)), Look(), Claim("four_of_a_kind", (6,))]
    seen = at_table(cup, "", rules=ONE_SET, moves=moves)
    assert f"A call of liar cannot {outcome}" in coach.judge(seen, LIAR).why
    assert coach.hint(seen).chance == chance
