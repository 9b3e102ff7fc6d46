from collections import defaultdict

import numpy as np
import pytest
from msgspec.structs import replace

from benchmarks.exploitability import TARGET, TARGETS, exploitability, tables_alone
from games.bots import master
from games.bots.master.endgames import ONE_DIE_EACH
from games.engine.dice import FACES
from games.engine.moves import Bid, Claim, Look, Reroll, Show
from games.engine.presets import PRESETS
from games.engine.rules import StandardRules
from games.engine.standard import matches
from games.engine.state import Reputation
from games.engine.view import view
from games.tools.training import STANDARD
from tests.bots.tables import DUEL, EXACT, LIAR, ONE_SET, at_table, every_move, habits, turns

RUNT = "1 2 3 4 6"


def moves(seen):
    return [move for move, _ in master.shipped().policy(seen)]


@pytest.mark.parametrize("dice", [(1, 1), (2, 2)], ids=str)
def test_with_few_dice_master_can_hardly_be_exploited(dice):
    assert 0 <= exploitability(master.shipped().policy, dice) <= TARGETS[dice]


def test_the_best_response_finds_what_a_bot_that_always_calls_gives_away():
    def gullible(seen):
        return [(LIAR if seen.bids else Bid(2, 6), 1.0)]

    # Any face that we hold is called, and true. Two 6s are there one time in nine.
    assert exploitability(gullible, (1, 1)) == pytest.approx((1 + 7 / 9) / 2)


def test_counting_the_networks_turns_as_lost_never_flatters_master():
    exact = exploitability(master.shipped().policy, (1, 2))
    assert exact <= exploitability(tables_alone, (1, 2)) < exact + 0.02


def test_with_one_die_against_four_master_is_within_its_target():
    assert 0 < exploitability(tables_alone, (1, 4)) <= TARGET


def test_a_table_calls_after_a_rare_raise_of_its_own_bid_and_knows_no_other_line():
    def by_table(*line):
        return master.shipped().endgames.policy(StandardRules(), at_table(*cups, moves=line))

    cups = "2 3 3 4 5", RUNT
    (opening, _), *_ = by_table()
    assert [move for move, _ in by_table(opening, Bid(10, 5))] == [LIAR]
    assert by_table(Bid(9, 6), Bid(10, 5)) == []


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


def test_master_counts_bonus_hands():
    zhai = PRESETS["zhai"]
    # Five alike are seven. Five different are none, and no other cup makes eight.
    assert LIAR not in moves(at_table(RUNT, "4 4 4 4 4", rules=zhai, moves=[Bid(7, 4)]))
    assert moves(at_table("4 4 4 4 4", RUNT, rules=zhai, moves=[Bid(8, 4)])) == [LIAR]


@pytest.mark.parametrize(
    ("cups", "rival", "by_table"),
    [
        ((RUNT, RUNT), Reputation(called_likely=1), True),
        ((RUNT, RUNT), Reputation(revealed=1), False),
        (("2 3 4", "2 3 4"), Reputation(revealed=9), True),
        (("2", "2 3 4 5"), Reputation(revealed=9), False),
    ],
)
def test_master_leaves_its_tables_only_with_many_dice_and_a_rival_to_read(cups, rival, by_table):
    seen = replace(at_table(*cups), reputations=(Reputation(revealed=5), rival))
    bot = master.shipped()
    assert (bot.policy(seen) == bot.endgames.policy(seen.rules, seen)) == by_table


def test_master_calls_a_known_bluffer_more_often_than_a_candid_rival():
    def calls(rival):
        seen = at_table("2 2 3 4 5", "6 2 3 4 5", moves=[Bid(4, 6)])
        weights = dict(master.shipped().policy(replace(seen, reputations=(rival, Reputation()))))
        return weights.get(LIAR, 0) / sum(weights.values())

    assert calls(Reputation(8, candid=1, bluffs=6)) > calls(Reputation(8, candid=8)) + 0.2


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
        ("spot-on", lambda move: move == EXACT),
        ("zhai", lambda move: isinstance(move, Bid) and move.pure),
        ("zhai", lambda move: isinstance(move, Bid) and not move.pure),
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


def test_the_tables_cover_two_seats_with_one_die_each_and_in_classic_with_up_to_five():
    def covered(*cups, **table):
        seen = at_table(*cups, **table)
        return bool(master.shipped().endgames.policy(seen.rules, seen))

    cups = ("4", "4 1", "2 2 6", "2 3 3 5", RUNT)
    assert all(covered(own, rival) for own in cups for rival in cups)
    assert covered("4", "", "2", rules=StandardRules(dice=2, one_die_round=True))
    assert not covered("4", "2 2", rules=StandardRules(one_die_round=True), one_die=True)
    assert not covered("4", "2", "3")
    assert not covered("4", "2 2 2 2 2 2", rules=StandardRules(dice=6))
    assert not covered("4", "2 2", rules=PRESETS["difference"])
    assert not covered(RUNT, RUNT, rules=StandardRules(life_counters=3, bonus_hands=True))
    assert all(covered("4", "2", rules=rules) for rules in STANDARD.rules if rules.dice == 1)
    assert not covered("4", "2", rules=StandardRules(dice=1, pure_bids=True))
    assert not any(covered("4", "2 2", rules=rules) for rules in list(PRESETS.values())[1:6])
    # Exact calls have closed at the first of these tables, and not at the second.
    assert covered("4 4", "2 2 2", rules=StandardRules(exact_call=True))
    assert not covered("4 4 4", "2 2 2", rules=StandardRules(exact_call=True))


def test_the_data_is_under_5_mb():
    assert 0 < sum(file.stat().st_size for file in master.DATA.iterdir()) < 5_000_000
