import pytest

from games.engine import summary
from games.engine import table as engine
from games.engine.dice import Seed
from games.engine.events import BidMade, CallMade, ClaimMade, Deal, Reveal
from games.engine.moves import Bid, Claim, Look, Reroll, Show
from games.engine.rules import OneSetRules, PokerDuelRules
from games.engine.summary import Play
from tests.support.tables import EVERY_VARIANT, EXACT, LIAR, SEED, holding, moves_in, name_of

TWO_2S, TWO_3S, TWO_4S = (Claim("pair", (face,)) for face in (2, 3, 4))


def plays(table, *moves, published=True):
    """A move is the seat on turn's, or is given with its seat."""
    round = table.round
    log = [Deal(round.number, round.turn, round.one_die, round.hidden)]
    for move in moves:
        seat, move = move if isinstance(move, tuple) else (table.round.turn, move)
        table, records = engine.play(table, seat, move, SEED)
        log += records
    seats = len(table.lives)
    return summary.plays(table.rules, seats, dict(enumerate(log)), seed_published=published)


def bluffs(table, *moves, **options):
    return [play.bluffs for play in plays(table, *moves, **options)]


def test_a_bluff_is_caught_only_by_the_next_move():
    assert plays(holding("331", "254"), Bid(2, 6), Bid(3, 3), Bid(4, 3), LIAR) == [
        Play(bids=2, bluffs=2, bluffs_caught=1),
        Play(calls=1, right_calls=1, bids=1),
    ]


def test_1s_do_not_back_a_pure_bid():
    table = holding("331", "254", pure_bids=True)
    assert bluffs(table, Bid(3, 3)) == [0, 0]
    assert bluffs(table, Bid(3, 3, pure=True)) == [1, 0]


def test_bonus_hands_count_for_more_and_a_straight_for_nothing():
    table = holding("33333", "23456", bonus_hands=True)
    assert bluffs(table, Bid(7, 3), Bid(8, 3)) == [0, 1]


def test_an_exact_call_out_of_turn_is_the_callers_and_catches_a_bluff_even_if_wrong():
    table = holding("33", "25", "46", exact_call=True, exact_by="anyone", exact_when="always")
    assert plays(table, Bid(2, 3), (2, EXACT))[2] == Play(calls=1, right_calls=1)
    assert plays(table, Bid(3, 3), (2, EXACT)) == [
        Play(bids=1, bluffs=1, bluffs_caught=1),
        Play(),
        Play(calls=1),
    ]


@pytest.mark.parametrize(
    ("table", "moves", "lifted", "all"),
    [
        (holding("33", "25"), [Bid(1, 6), Bid(2, 6), LIAR], [1, 1], [1, 1]),
        (holding("33", "25"), [Bid(1, 6), Bid(2, 6)], [0, 0], [1, 1]),
        (
            holding("33", "25", show_and_reroll=True),
            [Bid(1, 6), Show(1, 2), Bid(4, 6), LIAR],
            [0, 1],
            [1, 1],
        ),
        (
            holding("12356", "12356", rules=PokerDuelRules()),
            [TWO_2S, TWO_3S, TWO_4S, LIAR],
            [2, 0],
            [2, 1],
        ),
        (holding("12356", "", rules=OneSetRules()), [TWO_2S, Look(), TWO_3S, LIAR], [1, 1], [1, 1]),
        (
            holding("12356", "", rules=OneSetRules()),
            [TWO_2S, Look(), Reroll((0,)), Claim("five_of_a_kind", (6,)), LIAR],
            [0, 1],
            [1, 1],
        ),
    ],
    ids=["called", "never called", "rerolled since", "the other cup", "passed on", "shaken"],
)
def test_until_the_seed_is_published_only_lifted_dice_show_a_bluff(table, moves, lifted, all):
    assert bluffs(table, *moves, published=False) == lifted
    assert bluffs(table, *moves) == all


@pytest.mark.parametrize("rules", EVERY_VARIANT, ids=name_of)
def test_a_bluff_is_whatever_a_call_at_once_would_have_shown_false(rules, rng):
    seats, seed = min(3, rules.max_seats), Seed(rng.randbytes(32))
    table, log = engine.start(rules, seats, range(seats), seed)
    false, right = [], [0] * seats
    while not table.finished and len(log) < 200:
        moves = moves_in(engine.legal(table, table.round.turn))
        move = rng.choice(moves[:4] + moves[-4:])
        table, records = engine.play(table, table.round.turn, move, seed)
        match records:
            case (BidMade(count=count),) | (ClaimMade(hand=count),):
                false.append(not engine.reveal(table, table.round.turn, "liar").holds)
            case (CallMade(seat, call), Reveal(matches=matches, holds=holds), *_):
                right[seat] += matches == count if call == "exact" else not holds
        log += records

    log = dict(enumerate(log))
    assert [bid.bluff for bid in summary.judged_bids(rules, log)] == false
    counted = summary.plays(rules, seats, log, seed_published=True)
    assert [play.right_calls for play in counted] == right
