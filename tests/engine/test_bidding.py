from graphlib import TopologicalSorter

import pytest

from games.engine import ladder
from games.engine.moves import Bid, Legal
from games.engine.refusals import IllegalMove
from tests.support.tables import LIAR, after, every_bid, holding, legal_on_turn, moves_in, reveal

CUPS = ("33145", "22566", "13346")
LADDERS = [
    (kind, ones)
    for kind in ("common", "strict", "loose")
    for ones in ("wild", "plain", "dudo")
    if (kind, ones) != ("loose", "dudo")
]


@pytest.mark.parametrize(
    ("options", "standing", "legal", "illegal"),
    [
        ({}, (5, 3), [(6, 2), (5, 4), (7, 6)], [(5, 2), (4, 6), (5, 3), (6, 1), (16, 3)]),
        ({"ladder": "strict"}, (5, 3), [(6, 3), (7, 3), (5, 4)], [(6, 2), (6, 4)]),
        ({"ladder": "loose"}, (5, 3), [(6, 3), (1, 4), (9, 6)], [(6, 2)]),
        ({"ones": "plain"}, (5, 3), [(6, 1)], [(5, 1)]),
        ({"ones": "dudo"}, (5, 3), [(3, 1)], [(2, 1)]),
        ({"ones": "dudo"}, (6, 3), [(3, 1)], [(2, 1)]),
    ],
)
def test_what_raises_a_bid(options, standing, legal, illegal):
    open_moves = legal_on_turn(after(holding(*CUPS, **options), Bid(*standing)))
    assert [bid for bid in legal + illegal if open_moves.allows(Bid(*bid))] == legal


def test_after_three_1s_dudo_needs_four_1s_or_seven_of_another_face():
    open_moves = legal_on_turn(after(holding(*CUPS, ones="dudo"), Bid(5, 3), Bid(3, 1)))
    assert open_moves.allows(Bid(4, 1))
    assert open_moves.allows(Bid(7, 2))
    assert not open_moves.allows(Bid(6, 6))


def test_only_a_single_die_opens_on_dudo_1s():
    assert legal_on_turn(holding("3", "25", ones="dudo")).allows(Bid(1, 1))
    assert not legal_on_turn(holding("25", "3", ones="dudo")).allows(Bid(1, 1))


@pytest.mark.parametrize(
    ("ones", "bids", "matches"),
    [("wild", [Bid(2, 3)], 6), ("plain", [Bid(2, 3)], 4), ("dudo", [Bid(2, 3), Bid(1, 1)], 2)],
)
def test_which_dice_match(ones, bids, matches):
    assert reveal(holding(*CUPS, ones=ones), *bids, LIAR).matches == matches


def test_equal_is_enough_so_the_caller_loses():
    shown = reveal(holding(*CUPS), Bid(6, 3), LIAR)
    assert (shown.holds, shown.loser) == (True, 1)
    assert [hand.matches for hand in shown.hands] == [3, 0, 3]


def test_one_short_and_the_bidder_loses():
    shown = reveal(holding(*CUPS), Bid(7, 3), LIAR)
    assert (shown.holds, shown.loser) == (False, 0)


def test_at_the_top_of_the_ladder_only_calls_remain():
    table = after(holding(*CUPS, exact_call=True, show_and_reroll=True), Bid(15, 6))
    assert legal_on_turn(table) == Legal(calls=("liar", "exact"))


@pytest.mark.parametrize(("kind", "ones"), LADDERS)
@pytest.mark.parametrize("in_play", [2, 3, 10, 36])
def test_no_ladder_has_a_cycle(kind, ones, in_play):
    raises = {
        bid: moves_in(Legal(ladder.raises(kind, ones, in_play, bid.count, bid.face)))
        for bid in every_bid(in_play)
    }
    assert len(list(TopologicalSorter(raises).static_order())) == 6 * in_play


@pytest.mark.parametrize(
    ("options", "bids", "sentence"),
    [
        ({}, [(5, 3)], "After five 3s you need six of any face, or five of a higher face."),
        ({}, [(5, 6)], "After five 6s you need six of any face. The lowest raise is six 2s."),
        ({}, [(15, 3)], "you need fifteen of a higher face. The lowest raise is fifteen 4s."),
        ({"ladder": "strict"}, [(5, 3)], "six or more 3s, or exactly five of a higher face."),
        ({"ladder": "loose"}, [(5, 3)], "any count of a higher face. The lowest raise is six 3s"),
        ({"ones": "dudo"}, [(5, 3)], "five of a higher face, or three or more 1s."),
        ({"ones": "dudo"}, [(5, 3), (3, 1)], "four or more 1s, or seven of another face."),
    ],
)
def test_a_bid_too_low_is_told_what_would_do(options, bids, sentence):
    table = after(holding(*CUPS, **options), *(Bid(*bid) for bid in bids))
    with pytest.raises(IllegalMove) as refusal:
        after(table, Bid(2, 2))
    assert refusal.value.reason == "not_a_raise"
    assert sentence in refusal.value.detail
