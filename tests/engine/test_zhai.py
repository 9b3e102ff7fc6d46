"""Pure bids and bonus hands."""

import pytest

from games.engine import standard
from games.engine import table as engine
from games.engine.moves import Bid
from games.engine.presets import PRESETS
from games.engine.refusals import IllegalMove
from tests.support.tables import LIAR, after, dice, holding, legal_on_turn, reveal

ZHAI = PRESETS["zhai"]
TABLE = holding("11223", "12345", rules=ZHAI)


def pure(count, face):
    return Bid(count, face, pure=True)


def least(rows):
    return {row.face: row.min_count for row in rows}


@pytest.mark.parametrize(
    ("cups", "wild", "is_pure"),
    [(["22"] * 2, 3, 2), (["22"] * 3, 5, 3), (["22", "", "22"], 3, 2), (["2"] * 4, 4, 4)],
)
def test_the_seats_that_are_in_set_the_lowest_opening(cups, wild, is_pure):
    legal = legal_on_turn(holding(*cups, pure_bids=True))
    assert least(legal.bids) == dict.fromkeys(range(2, 7), wild)
    assert least(legal.pure_bids) == dict.fromkeys(range(1, 7), is_pure)


def test_over_four_pure_2s_come_four_pure_1s_five_pure_2s_or_eight_wild_2s():
    legal = legal_on_turn(after(TABLE, Bid(4, 5), pure(4, 2)))
    assert list(least(legal.pure_bids).items()) == [(1, 4), (2, 5), (3, 4), (4, 4), (5, 4), (6, 4)]
    assert least(legal.bids) == dict.fromkeys(range(2, 7), 8)


def test_1s_are_not_wild_while_a_pure_bid_stands():
    assert not engine.ones_wild(after(TABLE, pure(2, 2)))
    assert engine.ones_wild(after(TABLE, pure(2, 2), Bid(4, 2)))
    assert reveal(TABLE, pure(3, 2), LIAR).matches == 2
    assert reveal(TABLE, Bid(3, 2), LIAR).matches == 4


@pytest.mark.parametrize(
    ("cup", "face", "wild", "matches"),
    [
        ("12345", 2, True, 0),
        ("12346", 1, False, 0),
        ("33311", 3, True, 6),
        ("33311", 3, False, 3),
        ("11111", 3, True, 6),
        ("11111", 1, False, 7),
        ("33333", 3, True, 7),
        ("33333", 4, True, 0),
    ],
)
def test_a_bonus_hand_counts_for_more_or_for_nothing(cup, face, wild, matches):
    assert standard.matches(dice(cup), face, wild, bonus_hands=True) == matches


@pytest.mark.parametrize(
    ("moves", "reason", "says"),
    [
        ([Bid(2, 6)], "not_a_raise", "count of 3 or more. The lowest bid of that kind is three 2s"),
        ([pure(1, 6)], "not_a_raise", "is two pure 2s"),
        ([Bid(3, 1)], "ones_are_wild", "only a pure bid .* that kind is two pure 2s"),
        ([Bid(4, 5), Bid(5, 1)], "ones_are_wild", "that kind is four pure 2s"),
        ([Bid(4, 5), Bid(4, 4)], "not_a_raise", "is four 6s"),
        ([Bid(4, 5), pure(3, 1)], "not_a_raise", "is four pure 2s"),
        ([pure(4, 6), pure(4, 5)], "not_a_raise", "is four pure 1s"),
        ([pure(4, 6), Bid(7, 6)], "not_a_raise", "twice the count"),
        ([pure(6, 6), Bid(10, 6)], "not_a_raise", "The lowest raise is six pure 1s"),
        ([pure(11, 2)], "too_many_dice", "ten dice"),
        ([pure(10, 1), pure(10, 2)], "no_raise_left", "after ten pure 1s"),
    ],
)
def test_a_refused_bid_says_what_would_do(moves, reason, says):
    with pytest.raises(IllegalMove, match=says) as refusal:
        after(TABLE, *moves)
    assert refusal.value.reason == reason


def test_other_rules_have_no_pure_bids():
    with pytest.raises(IllegalMove) as refusal:
        after(holding("22", "33"), pure(2, 2))
    assert refusal.value.reason == "not_in_these_rules"
