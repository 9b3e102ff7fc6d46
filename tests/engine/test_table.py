import pytest

from games.engine import table as engine
from games.engine.events import Deal, GameFinished, SeatOut
from games.engine.moves import Bid, Claim, Look, Reroll, Show
from games.engine.refusals import IllegalMove, OutOfTurn
from games.engine.rules import OneSetRules, PokerDuelRules
from tests.support.tables import EXACT, LIAR, SEED, after, holding


def resigning(table, *seats):
    for seat in seats:
        table = engine.resign(table, seat, SEED).table
    return table


def test_the_turn_wraps_round_past_seats_that_are_out():
    assert after(holding("", "22", "", "33", turn=3), Bid(1, 2)).round.turn == 1


def test_the_loser_opens_or_if_out_the_next_seat_does():
    assert after(holding("22", "33", "44"), Bid(1, 2), LIAR).round.turn == 1
    assert after(holding("22", "3", "44"), Bid(1, 2), LIAR).round.turn == 2


def test_resigning_off_your_turn_voids_the_round():
    table = after(holding("22", "33", "44", "55"), Bid(1, 2))
    table, (out, deal) = engine.resign(table, 2, SEED)
    assert out == SeatOut(2, points=0, resigned=True)
    assert isinstance(deal, Deal)
    assert (table.lives, table.round.number, table.round.turn) == ((2, 2, 0, 2), 2, 3)


def test_winning_at_a_table_of_four_with_three_dice_scores_33():
    table = resigning(holding("222", "3", "4", "5"), 2, 1, 3)
    assert (table.winner, table.points) == (0, (33, 10, 0, 20))


def test_the_game_ends_with_no_winner_once_no_person_is_in():
    step = engine.resign(holding("22222", "333", "44", people=[0]), 0, SEED)
    assert step.records[-1] == GameFinished(winner=None, points=(0, 13, 12))


def test_the_last_seat_wins_even_if_it_is_a_computer():
    assert resigning(holding("22", "333", people=[0]), 0).winner == 1


STANDARD = ("42534", "31452")
DUEL = holding(*STANDARD, rules=PokerDuelRules())
ONE_SET = holding("42534", "", rules=OneSetRules())
SHOWING = holding("44", "31452", show_and_reroll=True)
PAIR = Claim("pair", (3,))


@pytest.mark.parametrize(
    ("table", "moves", "reason"),
    [
        (holding(*STANDARD), [LIAR], "must_open"),
        (holding(*STANDARD), [Bid(11, 2)], "too_many_dice"),
        (holding(*STANDARD), [Bid(1, 1)], "ones_are_wild"),
        (holding(*STANDARD), [Bid(10, 6), Bid(10, 6)], "no_raise_left"),
        (holding(*STANDARD), [Bid(1, 2), EXACT], "not_in_these_rules"),
        (holding(*STANDARD), [Show(1, 4)], "not_in_these_rules"),
        (holding(*STANDARD), [PAIR], "not_in_these_rules"),
        (holding(*STANDARD, ones="dudo"), [Bid(1, 1)], "cannot_open_on_ones"),
        (holding("22", "333", exact_call=True), [Bid(1, 2), EXACT], "exact_closed"),
        (
            holding("23", "45", one_die_round=True),
            [Bid(4, 6), LIAR, Bid(1, 2), Bid(1, 3)],
            "face_locked",
        ),
        (SHOWING, [Show(1, 5)], "dice_not_held"),
        (SHOWING, [Show(2, 4)], "nothing_to_reroll"),
        (SHOWING, [Bid(1, 2), Show(1, 3), LIAR], "must_bid"),
        (DUEL, [Bid(1, 2)], "not_in_these_rules"),
        (DUEL, [Reroll((0,))], "must_open"),
        (DUEL, [PAIR, PAIR], "not_a_raise"),
        (DUEL, [PAIR, Look()], "not_in_these_rules"),
        (DUEL, [PAIR, Reroll((0,)), Reroll((0,))], "must_claim"),
        (ONE_SET, [PAIR, Claim("pair", (4,))], "must_look"),
        (ONE_SET, [PAIR, Look(), LIAR], "must_claim"),
    ],
)
def test_an_illegal_move_has_a_stable_reason(table, moves, reason):
    table = after(table, *moves[:-1])
    with pytest.raises(IllegalMove) as refusal:
        after(table, moves[-1])
    assert refusal.value.reason == reason


def test_only_the_seat_on_turn_has_a_move():
    table = after(holding("331", "254", "66"), Bid(2, 3))
    assert [engine.legal(table, seat).calls for seat in range(3)] == [(), ("liar",), ()]
    with pytest.raises(OutOfTurn):
        engine.play(table, 2, LIAR, SEED)
