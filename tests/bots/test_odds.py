"""The odds of the standard game, against a count of every roll."""

from collections import Counter
from itertools import product

import pytest

from games.bots.standard.odds import Odds
from games.engine.dice import FACES
from games.engine.rules import StandardRules
from games.engine.standard import matches
from tests.bots.tables import at_table
from tests.support.tables import dice

ROLLS = list(product(FACES, repeat=5))


@pytest.mark.parametrize("bonus", [False, True])
@pytest.mark.parametrize(("pure", "face"), [(False, 3), (True, 3), (True, 1)])
def test_odds_are_those_of_every_roll_of_every_rivals_cup(bonus, pure, face):
    rules = StandardRules(life_counters=3, pure_bids=True, bonus_hands=bonus)
    one_cup = Counter(matches(roll, face, not pure, bonus) for roll in ROLLS)
    for rivals, own in [(1, "12345"), (2, "33311"), (5, "33333"), (3, "11111")]:
        odds = Odds(at_table(own, *["22222"] * rivals, rules=rules), pure)
        totals = Counter({matches(dice(own), face, not pure, bonus): 1})
        for _ in range(rivals):
            before, totals = totals, Counter()
            for (found, ways), (more, others) in product(before.items(), one_cup.items()):
                totals[found + more] += ways * others
        shares = {found: ways / totals.total() for found, ways in totals.items()}
        assert odds.mean(face) == pytest.approx(sum(n * share for n, share in shares.items()))
        for count in range(1, 5 * rivals + 6):
            holds = sum(share for found, share in shares.items() if found >= count)
            assert odds.holds(count, face) == pytest.approx(holds)
            assert odds.exactly(count, face) == pytest.approx(shares.get(count, 0))
