import pytest
from msgspec.structs import replace

from games.bots.standard.forecast import Forecast
from games.engine.moves import Bid, Show
from games.engine.presets import PRESETS
from games.engine.rules import StandardRules
from tests.bots.tables import EXACT, LIAR, at_table, habits

THINKERS = ["normal", "sharp", "master"]
FIVE = "2 3 4 5 6"
ZHAI = PRESETS["zhai"]


@pytest.mark.parametrize("level", THINKERS)
def test_with_no_6s_it_calls_five_6s_of_ten_dice(level):
    assert habits(level, at_table(FIVE, "2 2 3 4 5", moves=[Bid(5, 6)]))[LIAR] > 0.95


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(("rival", "cup"), [("2", "6 6"), ("2 3", "1 6"), ("2", "6 6 3")])
def test_it_never_calls_a_bid_that_its_own_dice_prove(level, rival, cup):
    assert LIAR not in habits(level, at_table(rival, cup, moves=[Bid(2, 6)]))


@pytest.mark.parametrize("level", THINKERS)
def test_holding_1s_is_no_help_when_they_are_not_wild(level):
    table = {"moves": [Bid(4, 6)], "rules": StandardRules(ones="plain")}
    assert habits(level, at_table(FIVE, "1 1 1 2 3", **table))[LIAR] > 0.9
    assert habits(level, at_table(FIVE, "1 1 1 1 3", moves=[Bid(4, 6)]))[LIAR] == 0


@pytest.mark.parametrize("level", THINKERS)
def test_shown_dice_count_towards_the_bid(level):
    rules, moves = StandardRules(show_and_reroll=True), [Show(4, 6), Bid(4, 6)]
    assert LIAR not in habits(level, at_table("6 6 6 6 2", "2 2 3 4 5", rules=rules, moves=moves))


@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_it_calls_exact_when_the_rivals_one_die_is_unlikely_to_add_to_its_own_three(level):
    rules = StandardRules(dice=4, ones="plain", exact_call=True)
    seen = at_table("2", "6 6 6 3", rules=rules, moves=[Bid(1, 2), Bid(3, 5), Bid(3, 6)])
    assert habits(level, seen)[EXACT] > 0.9


@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_it_shows_its_5s_and_rerolls_the_rest_to_reach_a_hard_raise(level):
    rules = StandardRules(show_and_reroll=True)
    seen = at_table(FIVE, "5 5 2 3 4", rules=rules, moves=[Bid(3, 5)])
    assert habits(level, seen)[Show(2, 5)] > 0.7


def test_normal_makes_the_likeliest_small_raise():
    assert habits("normal", at_table(FIVE, "3 3 3 1 5", moves=[Bid(2, 4)])) == {Bid(3, 3): 1}


def belief_in_four_5s(seen):
    return Forecast(seen.rules, seen, pure=False).holds(4, 5)


def test_sharp_believes_more_in_a_face_that_a_rival_keeps_naming():
    def after(*bids):
        return belief_in_four_5s(at_table(FIVE, "5 2 2 3 4", moves=bids))

    unread = belief_in_four_5s(at_table("5 2 2 3 4", FIVE))
    named_twice = after(Bid(2, 5), Bid(3, 2), Bid(3, 5))
    assert after(Bid(2, 6)) < unread < after(Bid(2, 5)) < named_twice


def test_sharp_forgets_what_a_rival_said_of_dice_that_it_has_rerolled():
    rules = StandardRules(show_and_reroll=True)
    moves = [Bid(3, 5), Bid(3, 6), Show(1, 2), Bid(4, 2)]
    seen = at_table(FIVE, FIVE, rules=rules, moves=moves)
    assert belief_in_four_5s(seen) == belief_in_four_5s(replace(seen, bids=()))


def test_sharp_mostly_names_the_face_it_holds_but_bluffs_too():
    moves = habits("sharp", at_table("4 4 4 2 3", FIVE), turns=1000)
    assert 0.05 < sum(share for bid, share in moves.items() if bid.face != 4) < 0.3


@pytest.mark.parametrize("level", THINKERS)
def test_holding_no_1s_it_goes_pure_and_holding_many_it_leaves_a_pure_bid(level):
    no_1s = at_table(FIVE, "3 3 3 3 2", rules=ZHAI, moves=[Bid(4, 6)])
    assert habits(level, no_1s)[Bid(4, 3, pure=True)] > 0.7
    wild = at_table(FIVE, "1 1 1 4 4", rules=ZHAI, moves=[Bid(3, 1, pure=True)])
    assert habits(level, wild)[Bid(6, 4)] > 0.4


@pytest.mark.parametrize(("level", "count"), [("normal", 3), ("sharp", 4)])
def test_five_different_faces_back_no_bid(level, count):
    def calls(bonus_hands):
        rules = StandardRules(life_counters=3, bonus_hands=bonus_hands)
        return habits(level, at_table(FIVE, "1 2 3 4 6", rules=rules, moves=[Bid(count, 6)]))[LIAR]

    assert calls(bonus_hands=True) > 0.9 > 0.1 > calls(bonus_hands=False)


@pytest.mark.parametrize(
    ("level", "cups", "bid"),
    [
        ("normal", [FIVE, "2 2 2 6 6"], Bid(4, 6)),
        ("sharp", [FIVE, "6 6 6 2 3", FIVE, FIVE], Bid(9, 6)),
    ],
)
def test_where_a_loss_is_the_difference_it_calls_rather_than_bid_far_out(level, cups, bid):
    def calls(loss):
        return habits(level, at_table(*cups, rules=StandardRules(loss=loss), moves=[bid]))[LIAR]

    assert calls("difference") > 0.8 > 0.2 > calls("one")


def test_easy_calls_exact_only_where_that_is_the_likelier_call():
    def calls(bid):
        moves = habits("easy", at_table(FIVE, "6 6 2 3 4", rules=PRESETS["spot-on"], moves=[bid]))
        return moves.keys() & {LIAR, EXACT}

    assert (calls(Bid(2, 6)), calls(Bid(5, 6))) == ({EXACT}, {LIAR})


def test_sharp_does_not_call_exact_on_a_bid_that_needs_a_rare_cup():
    moves = [Bid(3, 1), Bid(4, 1), Bid(5, 1)]
    seen = at_table(FIVE, "1 5 6 1 4", rules=PRESETS["spot-on"], moves=moves)
    assert habits("sharp", seen)[EXACT] < 0.05
