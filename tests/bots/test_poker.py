from collections import Counter
from itertools import product

import pytest

from games.bots.poker import odds, reading
from games.engine import hands
from games.engine.moves import Claim, Look, Reroll
from tests.bots.tables import DUEL, LIAR, ONE_SET, at_table, habits

THINKERS = ["normal", "sharp"]
RUNT = "1 2 3 4 6"


@pytest.mark.parametrize("kept", [(), (6,), (3, 3), (2, 4, 5), (2, 3, 4, 5), (1, 1, 1, 6, 6)])
def test_the_odds_after_a_reroll_match_enumeration(kept):
    rolls = product(range(1, 7), repeat=5 - len(kept))
    ranks = Counter(hands.best_rank(kept + roll) for roll in rolls)
    at_least = [sum(n for rank, n in ranks.items() if rank >= r) / ranks.total() for r in range(73)]
    assert odds.AT_LEAST[odds.place(kept)].tolist() == pytest.approx(at_least)


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize("rules", [DUEL, ONE_SET])
def test_it_calls_an_opening_claim_of_five_of_a_kind(level, rules):
    seen = at_table(
        RUNT, RUNT * (rules == DUEL), rules=rules, moves=[Claim("five_of_a_kind", (5,))]
    )
    assert habits(level, seen)[LIAR] > 0.95


@pytest.mark.parametrize("level", THINKERS)
def test_it_looks_under_a_claim_of_a_low_pair(level):
    seen = at_table(RUNT, "", rules=ONE_SET, moves=[Claim("pair", (2,))])
    assert habits(level, seen) == {Look(): 1}


@pytest.mark.parametrize("level", THINKERS)
def test_to_beat_three_6s_it_keeps_its_three_4s(level):
    moves = [Claim("three_of_a_kind", (6,)), Look()]
    seen = at_table("4 1 4 2 4", "", rules=ONE_SET, moves=moves)
    [reroll] = habits(level, seen)
    assert reroll == Reroll((1, 3))


@pytest.mark.parametrize("level", THINKERS)
def test_it_remembers_a_cup_that_comes_back_without_a_reroll(level):
    def after_passing(cup):
        moves = [Claim("pair", (2,)), Look(), Claim("pair", (3,))]
        return habits(level, at_table(cup, "", rules=ONE_SET, moves=moves))

    assert after_passing(RUNT) == {LIAR: 1}
    assert after_passing("5 5 1 2 3") == {Look(): 1}


def test_sharp_believes_a_claim_more_than_the_bare_odds_but_not_a_forced_least_raise():
    def belief(*moves, reads=True):
        seen = at_table(RUNT, RUNT, rules=DUEL, moves=moves)
        return reading.holds(reading.cup(seen, reads=reads), odds.standing(seen))

    opening = Claim("three_of_a_kind", (4,))
    forced = (opening, Reroll((0, 1, 2, 3, 4)), Claim("three_of_a_kind", (5,)))
    assert belief(opening, reads=False) < 0.25
    assert belief(*forced) < 0.5 < belief(opening)
