"""The odds at a table, counted again without the bots' formulas."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

from games.engine import hands
from games.engine import table as engine
from games.engine.moves import Bid, Call, Claim

FACES = range(1, 7)


def matches(cup, face, wild, bonus):
    found = sum(die == face or (wild and die == 1) for die in cup)
    if bonus and found == 5:
        return 7 if set(cup) == {face} else 6
    return 0 if bonus and len(set(cup)) == 5 else found


@cache
def rolls_by_matches(dice, face, wild, bonus):
    """Die by die, or with bonus hands cup by cup, and with no formula."""
    if not dice:
        return Counter({0: 1})
    size = 5 if bonus else 1
    one = Counter(matches(cup, face, wild, bonus) for cup in product(FACES, repeat=size))
    rolls = Counter()
    for found, ways in rolls_by_matches(dice - size, face, wild, bonus).items():
        for more, times in one.items():
            rolls[found + more] += ways * times
    return rolls


@cache
def rolls_by_rank(kept):
    fresh = product(FACES, repeat=5 - len(kept))
    return Counter(rank_of(tuple(sorted(kept + rest))) for rest in fresh)


rank_of = cache(hands.best_rank)


def at_least(rolls, least):
    return Fraction(sum(ways for found, ways in rolls.items() if found >= least), rolls.total())


class Count:
    """The standard game, from the seat on turn."""

    def __init__(self, table):
        self.round, self.bonus = table.round, table.rules.bonus_hands
        self.in_sight = sum(self.round.shown, self.round.hidden[self.round.turn])
        self.wild = table.rules.ones != "plain" and not self.round.one_die
        self.unseen = sum(engine.dice_counts(table)) - len(self.in_sight)

    def need(self, bid):
        return bid.count - matches(self.in_sight, bid.face, self.wild and not bid.pure, self.bonus)

    def rolls(self, bid):
        return rolls_by_matches(self.unseen, bid.face, self.wild and not bid.pure, self.bonus)

    def holds(self, bid, more=0):
        return at_least(self.rolls(bid), self.need(bid) + more)

    def mean(self, face, pure):
        rolls = self.rolls(none := Bid(0, face, pure))
        return sum(found * ways for found, ways in rolls.items()) / rolls.total() - self.need(none)


def standing_holds(table):
    round = table.round
    if round.bids:
        return Count(table).holds(round.bids[-1])
    rank = hands.rank(round.claims[-1].hand, round.claims[-1].faces)
    if table.rules.game == "one_set" and (cup := round.hidden[round.turn]):
        since = () if round.looked else round.claims[1 - len(table.seats_in) :]
        kept = max(5 - sum(claim.rerolled for claim in since), 0)
        cases = {at_least(rolls_by_rank(keep), rank) for keep in combinations(sorted(cup), kept)}
        if cases in ({0}, {1}):
            return cases.pop()
    return at_least(rolls_by_rank(()), rank)


def chance_of(table, move):
    """That a move of the seat on turn comes off. `None` for a show, look or reroll."""
    match move:
        case Bid():
            return Count(table).holds(move)
        case Claim(hand, faces):
            return Fraction(
                rank_of(table.round.hidden[table.round.turn]) >= hands.rank(hand, faces)
            )
        case Call("liar"):
            return 1 - standing_holds(table)
        case Call("exact"):
            return standing_holds(table) - Count(table).holds(table.round.bids[-1], more=1)
    return None
