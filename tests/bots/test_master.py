from collections import defaultdict

import numpy as np
import pytest

from benchmarks.exploitability import TARGETS, cup_by_cup, exploitability, network_at_once
from games.bots import master
from games.bots.master.endgames import CUPS, ONE_DIE_EACH
from games.engine.dice import FACES
from games.engine.moves import Bid, Claim, Look, Reroll, Show
from games.engine.presets import PRESETS
from games.engine.rules import StandardRules
from games.engine.standard import matches
from games.engine.view import view
from tests.bots.tables import DUEL, EXACT, LIAR, ONE_SET, at_table, every_move, habits, turns
from tests.support.tables import STANDARD_VARIANTS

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
    cups = np.array(CUPS[3] * 2)
    for two_lines in ([[], []], [[3], [12]], [[6, 8], [0, 5]]):
        turns = (3, 4), np.array(two_lines, int).repeat(len(CUPS[3]), axis=0), cups
        one_by_one = cup_by_cup(master.shipped().policy)(*turns)
        np.testing.assert_allclose(network_at_once(*turns), one_by_one)


def best_response_with_one_die_each(rules):
    """What it gains from Master, found through the engine by trying every legal move."""

    def seen(die, line):
        return at_table(str(die), str(die), rules=rules, moves=line)

    def value(line, reach, masters_turn):
        """By the counter-strategy's die. `reach` is by Master's."""
        if not masters_turn:
            options = every_move(seen(1, line).legal)
            return np.max([after(line, move, reach, False) for move in options], axis=0)
        shares = defaultdict(lambda: np.zeros(6))
        for at in reach.nonzero()[0].tolist():
            weights = dict(master.shipped().policy(seen(at + 1, line)))
            for move, weight in weights.items():
                shares[move][at] = reach[at] * weight / sum(weights.values())
        return sum(after(line, move, share, True) for move, share in shares.items())

    def after(line, move, reach, by_master):
        if isinstance(move, Bid):
            return value((*line, move), reach, not by_master)
        held = [matches((die,), line[-1].face, rules.ones != "plain") for die in FACES]
        spare = np.add.outer(held, held) - line[-1].count
        caller_gains = np.where(spare < 0, 1, -1) if move == LIAR else np.where(spare == 0, 0, -1)
        return caller_gains @ reach * (-1 if by_master else 1)

    return np.mean([value((), np.full(6, 1 / 6), opens) for opens in (True, False)])


@pytest.mark.parametrize("endgame", ONE_DIE_EACH, ids=str)
def test_with_one_die_each_master_can_hardly_be_exploited_under_any_rules(endgame):
    rules = StandardRules(1, endgame.ladder, endgame.ones, endgame.exact_is_open)
    assert -1e-9 < best_response_with_one_die_each(rules) < 0.01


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
        ("dudo", lambda move: move == EXACT),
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


def test_the_tables_cover_two_seats_with_one_die_each_and_in_classic_with_up_to_three():
    def covered(*cups, **table):
        seen = at_table(*cups, **table)
        return bool(master.shipped().endgames.policy(seen.rules, seen))

    cups = ("4", "4 1", "2 2 6")
    assert all(covered(own, rival) for own in cups for rival in cups)
    assert covered("4", "", "2", rules=StandardRules(dice=2, one_die_round=True))
    assert not covered("4", "2 2", rules=StandardRules(one_die_round=True), one_die=True)
    assert not covered("4", "2", "3")
    assert not covered("4", "2 2 2 2")
    assert all(covered("4", "2", rules=rules) for rules in STANDARD_VARIANTS)
    assert not any(covered("4", "2 2", rules=rules) for rules in list(PRESETS.values())[1:6])
    # Exact calls have closed at the first of these tables, and not at the second.
    assert covered("4 4", "2 2 2", rules=StandardRules(exact_call=True))
    assert not covered("4 4 4", "2 2 2", rules=StandardRules(exact_call=True))


def test_the_data_is_under_5_mb():
    assert 0 < sum(file.stat().st_size for file in master.DATA.iterdir()) < 5_000_000
