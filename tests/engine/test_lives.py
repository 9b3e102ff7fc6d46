"""Counters, the size of a loss, the kinds of exact call, and palifico."""

import pytest

from games.engine import table as engine
from games.engine.events import SeatOut
from games.engine.moves import Bid, Show
from games.engine.presets import PRESETS
from games.engine.refusals import IllegalMove, OutOfTurn
from tests.support.tables import EXACT, LIAR, SEED, after, holding, legal_on_turn, reveal

CALZA, SPOT_ON = PRESETS["calza"], PRESETS["spot-on"]
OTHERS_LOSE = {"exact_call": True, "exact_when": "always", "exact_reward": "others_lose"}


def reason(table, *moves):
    with pytest.raises(IllegalMove) as refusal:
        after(table, *moves)
    return refusal.value.reason


def test_a_loss_costs_a_counter_and_the_cup_stays_full_until_the_last():
    table = after(holding("22", "33", "44", dice=2, life_counters=2), Bid(6, 6), LIAR)
    assert (table.lives, engine.dice_counts(table)) == ((1, 2, 2), (2, 2, 2))
    table = holding("22", "33", dice=2, life_counters=3, lives=(1, 3))
    table = after(table, Bid(4, 6), LIAR)
    assert (engine.dice_counts(table), table.points) == ((0, 2), (0, 13))


def test_a_last_counter_is_not_a_single_die():
    table = holding("22", "33", dice=2, life_counters=1, ones="dudo")
    assert reason(table, Bid(1, 1)) == "cannot_open_on_ones"


@pytest.mark.parametrize(("had", "has"), [(6, 7), (7, 7)])
def test_counters_are_regained_up_to_the_starting_number(had, has):
    table = holding("22", "33", dice=2, life_counters=7, exact_call=True, lives=(7, had))
    assert after(table, Bid(2, 2), EXACT).lives == (7, has)


@pytest.mark.parametrize(
    ("count", "call", "losses"),
    [
        (6, LIAR, (2, 0)),
        (9, LIAR, (4, 0)),
        (4, LIAR, (0, 1)),
        (3, LIAR, (0, 1)),
        (1, LIAR, (0, 3)),
        (1, EXACT, (0, 1)),
    ],
)
def test_with_four_5s_out_a_loss_is_the_difference(count, call, losses):
    table = holding("5552", "52346", loss="difference", exact_call=True)
    assert reveal(table, Bid(count, 5), call).losses == losses


def test_a_fall_of_three_dice_to_one_opens_the_one_die_round():
    table = holding("2222", "33333", loss="difference", one_die_round=True)
    table = after(table, Bid(3, 6), LIAR)
    assert (table.lives, table.round.one_die) == ((1, 5), True)


def test_a_fall_to_one_die_by_a_rivals_exact_call_neither_opens_nor_spends_that_round():
    table = after(holding("22", "33", one_die_round=True, **OTHERS_LOSE), Bid(2, 2), EXACT)
    assert (table.lives, table.round.turn) == ((1, 2), 1)
    assert (table.round.one_die, table.had_one_die_round) == (False, ())


def test_seats_that_go_out_together_score_alike():
    table = holding("66666", "22222", "", "33333", rules=SPOT_ON, lives=(1, 2, 0, 1))
    step = engine.play(after(table, Bid(5, 6)), 1, EXACT, SEED)
    _, shown, *gone, finished = step.records
    assert (shown.losses, shown.loser, shown.gainer) == ((1, 0, 0, 1), None, None)
    assert gone == [SeatOut(0, 10, resigned=False), SeatOut(3, 10, resigned=False)]
    assert (finished.winner, finished.points[1]) == (1, 32)


def test_the_caller_opens_after_putting_a_seat_out():
    table = holding("66666", "22222", "33333", rules=SPOT_ON, lives=(2, 2, 1))
    table = after(table, Bid(5, 6), EXACT)
    assert (table.lives, table.round.turn) == ((1, 2, 0), 1)


@pytest.mark.parametrize(("cut_in_on", "lives"), [(2, (2, 2, 3)), (3, (2, 2, 1))])
def test_a_seat_off_turn_may_call_exact_and_then_opens(cut_in_on, lives):
    table = after(holding("22", "33", "44", rules=CALZA), Bid(cut_in_on, 2))
    assert [engine.out_of_turn_calls(table, seat) for seat in range(3)] == [(), (), ("exact",)]
    table = engine.play(table, 2, EXACT, SEED).table
    assert (table.lives, table.round.turn) == (lives, 2)


def test_nobody_cuts_in_once_dice_are_shown():
    options = {"dice": 2, "exact_call": True, "exact_by": "anyone", "show_and_reroll": True}
    table = after(holding("22", "33", "44", **options), Bid(2, 2), Show(1, 3))
    with pytest.raises(OutOfTurn):
        engine.play(table, 2, EXACT, SEED)


def test_in_palifico_even_a_single_die_keeps_the_face_and_nobody_calls_exact():
    table = after(holding("22", "3", "444", rules=CALZA), Bid(6, 6), LIAR, Bid(1, 1))
    assert [row.face for row in legal_on_turn(table).bids] == [1]
    assert (reason(table, Bid(2, 5)), reason(table, EXACT)) == ("face_locked", "exact_closed")
    assert engine.out_of_turn_calls(table, 2) == ()


def test_between_two_seats_calza_has_no_palifico_and_no_exact():
    table = after(holding("22", "333", "", rules=CALZA), Bid(5, 6), LIAR)
    assert not table.round.one_die
    assert reason(table, Bid(1, 2), EXACT) == "exact_closed"
