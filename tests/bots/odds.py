"""The odds at a table, counted again without the bots' formulas."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product

from games.engine import hands
from games.engine.moves import Bid
from games.engine.view import view


@cache
def rolls_by_matches(dice, sides):
    """Die by die, and with no formula."""
    rolls = Counter({0: 1})
    for _ in range(dice):
        before, rolls = rolls, Counter()
        for (matches, ways), side in product(before.items(), range(6)):
            rolls[matches + (side < sides)] += ways
    return rolls


@cache
def rolls_by_rank(kept):
    fresh = product(range(1, 7), repeat=5 - len(kept))
    return Counter(rank_of(tuple(sorted(kept + rest))) for rest in fresh)


rank_of = cache(hands.best_rank)


def at_least(rolls, least):
    return Fraction(sum(ways for found, ways in rolls.items() if found >= least), rolls.total())


class Count:
    """The standard game, from the seat on turn."""

    def __init__(self, table):
        self.round, self.in_play = table.round, sum(table.lives)
        self.cup = self.round.hidden[self.round.turn]
        self.shown = sum(self.round.shown, ())
        self.wild = table.rules.ones != "plain" and not self.round.one_die
        self.unseen = self.in_play - len(self.cup + self.shown)
        self.legal = view(table, self.round.turn).legal

    def sides(self, face):
        return {face, 1} if self.wild else {face}

    def matches(self, dice, face):
        return sum(die in self.sides(face) for die in dice)

    def need(self, bid):
        return bid.count - self.matches(self.cup + self.shown, bid.face)

    def holds(self, bid):
        return at_least(rolls_by_matches(self.unseen, len(self.sides(bid.face))), self.need(bid))

    def raises(self):
        return [Bid(row.min_count, row.face) for row in self.legal.bids]

    def best_raise(self):
        return max(map(self.holds, self.raises()), default=0)


def with_the_best_dice_kept(claim):
    keeps = combinations_with_replacement(range(1, 7), 5 - claim.rerolled)
    return max(at_least(rolls_by_rank(kept), hands.rank(claim.hand, claim.faces)) for kept in keeps)
