from collections import Counter

from games.engine import table as engine
from games.engine.dice import OwnCup, Seed
from games.engine.moves import Bid, Claim, Reroll, Show
from games.engine.rules import PokerDuelRules, StandardRules
from tests.support.tables import SEED, after, dice


def test_the_commitment_is_the_seeds_hash():
    assert SEED.commitment == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


def test_seats_tied_in_the_opening_roll_throw_again():
    opening, deal = engine.start(StandardRules(), 2, [0], SEED).records
    assert [[roll.die for roll in throw] for throw in opening.rolls] == [[3, 3], [4, 6]]
    assert opening.opener == deal.opener == 1
    assert deal.hands == (dice("42534"), dice("31452"))


def test_only_the_highest_throw_again():
    throws = engine.start(StandardRules(), 6, [0], SEED).records[0].rolls
    for throw, next_throw in zip(throws, [*throws[1:], None], strict=True):
        highest = [roll.seat for roll in throw if roll.die == max(r.die for r in throw)]
        assert [roll.seat for roll in next_throw] == highest if next_throw else len(highest) == 1


def test_the_first_reroll_after_showing_both_4s():
    table = engine.start(StandardRules(show_and_reroll=True), 2, [0], SEED).table
    assert after(table, Bid(1, 2), Show(2, 4)).round.hidden[0] == dice("112")


def test_a_poker_reroll_is_indexed_by_position():
    table = engine.start(PokerDuelRules(), 2, [0], SEED).table
    assert after(table, Claim("runt"), Reroll((2, 0))).round.hidden[0] == dice("12234")


def test_with_three_dice_left_you_hold_the_first_three_of_five():
    assert engine.start(StandardRules(dice=3), 2, [0], SEED).table.round.hidden[0] == dice("425")


def test_an_own_cup_attempt_takes_only_the_opening_and_seat_0s_deal_from_the_day():
    own_cup = OwnCup(SEED, attempt := Seed(bytes(range(32, 64))))
    table, (opening, deal) = engine.start(StandardRules(show_and_reroll=True), 2, [0], own_cup)
    for move in (Bid(1, 2), Show(2, 4)):
        table = engine.play(table, table.round.turn, move, own_cup).table
    assert attempt.commitment == "72dbb7336c76780023f83da4c355f2eeea85733b13d3477697917790c1229084"
    assert [[roll.die for roll in throw] for throw in opening.rolls] == [[3, 3], [4, 6]]
    assert (*deal.hands, table.round.hidden[0]) == (dice("42534"), dice("35512"), dice("622"))
    assert own_cup.stream("a").random() == attempt.stream("a").random()


def test_faces_come_up_evenly():
    counts = Counter(SEED.roll(1, 0, 0, range(60_000)))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(abs(count - 10_000) < 300 for count in counts.values())


def test_each_decision_has_its_own_repeatable_stream():
    assert SEED.stream("a").random() == SEED.stream("a").random() != SEED.stream("b").random()
