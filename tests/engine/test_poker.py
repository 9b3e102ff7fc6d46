from collections import Counter
from itertools import product

import pytest

from games.engine import hands
from games.engine.moves import Claim, Legal, Look, Reroll
from games.engine.rules import OneSetRules, PokerDuelRules
from games.engine.table import dice_counts
from games.engine.view import view
from tests.support.tables import LIAR, after, dice, holding, legal_on_turn, reveal

PAIR = Claim("pair", (2,))


def duel(cup="22335"):
    return holding(cup, "66612", rules=PokerDuelRules())


def one_set():
    return holding("22335", "", "", rules=OneSetRules())


def test_all_7776_rolls_fall_in_the_right_hands():
    best = [hands.HANDS[hands.best_rank(roll)] for roll in product(range(1, 7), repeat=5)]
    assert len(set(best)) == len(hands.HANDS) == 72
    assert Counter(hand.hand for hand in best) == {
        "runt": 480,
        "pair": 3600,
        "two_pair": 1800,
        "low_straight": 120,
        "three_of_a_kind": 1200,
        "full_house": 300,
        "high_straight": 120,
        "four_of_a_kind": 150,
        "five_of_a_kind": 6,
    }


def test_hands_rank_by_kind_then_by_faces_in_order():
    rising = (
        "12346 11234 66234 11223 55441 66112 12345 11123 66612 11122 11166 22211 23456 11112 11111"
    )
    ranks = [hands.best_rank(dice(cup)) for cup in rising.split()]
    assert ranks == sorted(set(ranks))


def test_two_pair_is_accepted_in_either_order():
    assert after(duel(), Claim("two_pair", (2, 5))).round.claims[0].faces == (5, 2)


@pytest.mark.parametrize(
    ("hand", "faces"), [("pair", ()), ("runt", (1,)), ("two_pair", (3, 3)), ("full_house", (4, 4))]
)
def test_a_hand_that_cannot_exist(hand, faces):
    with pytest.raises(ValueError, match="A claim of that hand names"):
        Claim(hand, faces)


@pytest.mark.parametrize(
    ("cup", "claim", "holds"),
    [("22335", Claim("pair", (6,)), True), ("12345", Claim("three_of_a_kind", (1,)), False)],
)
def test_a_claim_holds_when_the_dice_rank_at_least_as_high(cup, claim, holds):
    shown = reveal(duel(cup), claim, LIAR)
    assert (shown.holds, shown.loser) == (holds, 1 if holds else 0)
    assert [(hand.seat, hand.dice) for hand in shown.hands] == [(0, dice(cup))]


@pytest.mark.parametrize("table", [duel(), one_set()])
def test_the_opener_can_only_claim_and_five_6s_can_only_be_called(table):
    assert legal_on_turn(table) == Legal(claims=hands.HANDS)
    assert legal_on_turn(after(table, Claim("five_of_a_kind", (6,)))) == Legal(calls=("liar",))


def test_after_a_reroll_you_must_claim():
    table = after(duel(), PAIR, Reroll((3, 4)))
    assert legal_on_turn(table) == Legal(claims=hands.HANDS[3:])
    assert view(table, 1).dice[:3] == dice("666")
    assert after(table, Claim("pair", (3,))).round.claims[-1].rerolled == 2


def test_the_cup_is_seen_only_by_its_holder_after_looking():
    def seen(table):
        return [view(table, seat).dice for seat in range(3)]

    passed = after(one_set(), PAIR)
    assert seen(one_set()) == [dice("22335"), (), ()]
    assert seen(passed) == [(), (), ()]
    assert seen(after(passed, Look())) == [(), dice("22335"), ()]
    assert dice_counts(passed) == (0, 5, 0)


def test_looking_gives_up_the_call():
    passed = after(one_set(), PAIR)
    assert legal_on_turn(passed) == Legal(calls=("liar",), look=True)
    assert legal_on_turn(after(passed, Look())) == Legal(claims=hands.HANDS[3:], reroll=True)


def test_a_call_reveals_the_cup_as_it_was_last_rerolled():
    table = after(one_set(), PAIR, Look(), Reroll((0, 1, 4)))
    cup = view(table, 1).dice
    assert cup != dice("22335")
    assert reveal(table, Claim("pair", (3,)), LIAR).hands[0].dice == cup
