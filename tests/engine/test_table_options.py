"""The exact call, the one-die round, and showing dice."""

import pytest
from msgspec.structs import replace

from games.engine import table as engine
from games.engine.moves import Bid, BidRange, Show, ShowRange
from games.engine.view import view
from tests.support.tables import EXACT, LIAR, SEED, after, dice, holding, legal_on_turn, reveal


@pytest.mark.parametrize(
    ("callers_cup", "count", "lives", "loser", "gainer"),
    [
        ("3225", 3, (5, 5), None, 1),
        ("32256", 3, (5, 5), None, None),
        ("3225", 2, (5, 3), 1, None),
        ("3225", 4, (5, 3), 1, None),
    ],
)
def test_an_exact_call_touches_only_the_caller_who_opens(callers_cup, count, lives, loser, gainer):
    table = after(holding("31456", callers_cup, exact_call=True), Bid(count, 3))
    shown, then = reveal(table, EXACT), after(table, EXACT)
    assert (shown.loser, shown.gainer, shown.holds) == (loser, gainer, count <= 3)
    assert (then.lives, then.round.turn) == (lives, 1)


def test_a_wrong_exact_call_with_your_last_die_passes_the_opening_on():
    table = after(holding("22222", "3", "44444", exact_call=True), Bid(1, 2), EXACT)
    assert (table.lives, table.round.turn) == ((5, 0, 5), 2)


@pytest.mark.parametrize(
    ("last_cup", "round", "is_open"),
    [("22", 1, True), ("2", 1, False), ("22", 100, True), ("22", 101, False)],
)
def test_exact_needs_11_of_20_dice_and_closes_after_round_100(last_cup, round, is_open):
    table = after(holding("222", "222", "222", last_cup, exact_call=True, round=round), Bid(1, 2))
    assert legal_on_turn(table).allows(EXACT) == is_open


@pytest.fixture
def one_die_round():
    """Seat 0 has just fallen to one die. Seat 1 has three, and seat 2 has one."""
    return after(holding("23", "456", "2", one_die_round=True), Bid(6, 6), LIAR)


def test_falling_to_one_die_opens_a_round_with_plain_1s(one_die_round):
    seen = view(one_die_round, 0)
    assert (seen.one_die, seen.ones_wild) == (True, False)
    assert [row.face for row in seen.legal.bids] == [1, 2, 3, 4, 5, 6]


def test_only_seats_with_one_die_may_change_the_face(one_die_round):
    assert legal_on_turn(after(one_die_round, Bid(1, 3))).bids == (BidRange(3, 2, 5),)
    assert legal_on_turn(after(one_die_round, Bid(1, 3), Bid(2, 3))).allows(Bid(2, 4))


def test_a_seat_gets_its_one_die_round_once():
    table = replace(holding("23", "456", one_die_round=True), had_one_die_round=(0,))
    assert not after(table, Bid(5, 6), LIAR).round.one_die


def test_the_round_after_a_void_one_die_round_is_ordinary(one_die_round):
    assert not engine.resign(one_die_round, 1, SEED).table.round.one_die


def test_you_may_show_any_face_but_must_keep_a_die_to_reroll():
    assert legal_on_turn(holding("414", "2", show_and_reroll=True)).shows == (
        ShowRange(1, 1),
        ShowRange(4, 2),
    )
    assert legal_on_turn(holding("444", "2", show_and_reroll=True)).shows == (ShowRange(4, 2),)
    assert legal_on_turn(holding("4", "22", show_and_reroll=True)).shows == ()


def test_after_showing_you_must_bid_and_may_show_again_next_turn():
    table = after(holding("42534", "31452", show_and_reroll=True, turn=1), Bid(1, 2), Show(2, 4))
    legal = legal_on_turn(table)
    assert (legal.calls, legal.shows, bool(legal.bids)) == ((), (), True)

    table = after(table, Bid(2, 4), Bid(3, 4))
    assert [bid.rerolled for bid in table.round.bids] == [0, 3, 0]
    assert legal_on_turn(table).allows(Show(2, 1))


def test_shown_dice_count_and_are_revealed_first():
    table = holding("42534", "33352", show_and_reroll=True)
    hand = reveal(table, Show(2, 4), Bid(4, 4), LIAR).hands[0]
    assert (hand.dice, hand.matches) == (dice("44112"), 4)
