import numpy as np
import pytest

from benchmarks.exploitability import TARGETS, cup_by_cup, exploitability, network_at_once
from games.bots import master
from games.bots.master.endgames import CUPS
from games.engine.moves import Bid, Claim, Look, Reroll, Show
from games.engine.presets import PRESETS
from games.engine.rules import StandardRules
from games.engine.view import view
from tests.bots.tables import DUEL, LIAR, ONE_SET, at_table, habits, turns

RUNT = "1 2 3 4 6"


def moves(seen):
    return [move for move, _ in master.shipped().policy(seen)]


@pytest.mark.parametrize("dice", [(1, 1), (2, 2)], ids=str)
def test_with_few_dice_master_can_hardly_be_exploited(dice):
    low, high = exploitability(cup_by_cup(master.shipped().policy), dice)
    assert 0 <= low == high <= TARGETS[dice]


def test_the_best_response_finds_what_a_bot_that_always_calls_gives_away():
    def gullible(seen):
        return [(LIAR if seen.bids else Bid(2, 6), 1.0)]

    # Any face that we hold is called, and true. Two 6s are there one time in nine.
    assert exploitability(cup_by_cup(gullible), (1, 1)) == pytest.approx((1 + 7 / 9) / 2)


def test_a_search_that_is_cut_short_brackets_the_exact_gain():
    exact, _ = exploitability(network_at_once, (1, 1))
    low, high = exploitability(network_at_once, (1, 1), cut=0.1)
    assert low < exact < high


def test_asking_the_network_about_many_cups_at_once_changes_no_answer():
    seen = at_table("1 2 3", "4 4 5 6", moves=[Bid(2, 3), Bid(2, 5)])
    at_once = network_at_once(seen, CUPS[3])
    one_by_one = cup_by_cup(master.shipped().policy)(seen, CUPS[3])
    assert at_once.keys() == one_by_one.keys()
    for move, weights in at_once.items():
        np.testing.assert_allclose(weights, one_by_one[move])


@pytest.mark.parametrize(
    "seen",
    [
        at_table("3", "5"),
        at_table("3 1 4", "5 6 6"),
        at_table("3 3 1 2 6", RUNT),
        at_table("3 3 1 2 6", RUNT, rules=DUEL),
    ],
)
def test_master_plays_the_policy_that_is_measured(seen):
    weights = dict(master.shipped().policy(seen))
    chances = {move: weight / sum(weights.values()) for move, weight in weights.items()}
    played = habits("master", seen, turns=1000)
    assert played.keys() <= chances.keys()
    assert {move: played[move] for move in chances} == pytest.approx(chances, abs=0.05)


def test_master_never_makes_an_impossible_bid_with_a_sure_one_in_hand():
    assert {bid.face for bid in moves(at_table("2", "5 5 5 5 6", moves=[Bid(1, 6)]))} <= {5, 6}


@pytest.mark.parametrize("preset", ["classic", "no-wilds", "dudo", "show-and-reroll"])
def test_master_calls_a_bid_that_cannot_be_true_and_not_one_that_it_proves(preset):
    rules = PRESETS[preset]
    assert moves(at_table("2 2", "3 3 4 4", rules=rules, moves=[Bid(3, 6)])) == [LIAR]
    assert LIAR not in moves(at_table("2 2", "3 3 6 6", rules=rules, moves=[Bid(2, 6)]))


@pytest.mark.parametrize(("cup", "move"), [(RUNT, LIAR), ("5 5 1 2 3", Look())])
def test_master_remembers_a_cup_that_comes_back_without_a_reroll(cup, move):
    passed_round = [Claim("pair", (2,)), Look(), Claim("pair", (3,))]
    assert moves(at_table(cup, "", rules=ONE_SET, moves=passed_round)) == [move]


@pytest.mark.parametrize(
    ("preset", "is_special"),
    [
        ("no-wilds", lambda move: isinstance(move, Bid) and move.face == 1),
        ("dudo", lambda move: isinstance(move, Bid) and move.face == 1),
        ("show-and-reroll", lambda move: isinstance(move, Show)),
        ("poker-duel", lambda move: isinstance(move, Reroll)),
        ("one-set", lambda move: isinstance(move, Reroll)),
    ],
)
def test_master_uses_the_moves_that_the_rules_add(preset, is_special, rng):
    rules = PRESETS[preset]
    tables = (table for _ in range(10) for table in turns(rules, min(4, rules.max_seats), rng))
    policies = (master.shipped().policy(view(table, table.round.turn)) for table in tables)
    assert any(is_special(max(policy, key=lambda each: each[1])[0]) for policy in policies)


def test_the_tables_cover_classic_rounds_between_two_seats_with_up_to_three_dice_each():
    def covered(*cups, **table):
        seen = at_table(*cups, **table)
        return bool(master.shipped().endgames.policy(seen.rules, seen))

    cups = ("4", "4 1", "2 2 6")
    assert all(covered(own, rival) for own in cups for rival in cups)
    assert covered("4", "", "2", rules=StandardRules(dice=2, one_die_round=True))
    assert not covered("4", "2", rules=StandardRules(one_die_round=True), one_die=True)
    assert not covered("4", "2", "3")
    assert not covered("4", "2 2 2 2")
    assert not any(covered("4", "2", rules=rules) for rules in list(PRESETS.values())[1:6])


def test_the_data_is_under_5_mb():
    assert 0 < sum(file.stat().st_size for file in master.DATA.iterdir()) < 5_000_000
