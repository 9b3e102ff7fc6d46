"""Tables for the computer players to sit at: set by hand, or reached by reckless play."""

from collections import Counter
from itertools import product
from random import Random

from msgspec.structs import replace

from games import bots
from games.engine import table as engine
from games.engine.dice import Seed
from games.engine.moves import Call
from games.engine.rules import OneSetRules, PokerDuelRules, StandardRules
from games.engine.view import view
from tests.support.tables import SEED, STANDARD_VARIANTS, after, holding, moves_in

LIAR, EXACT = Call("liar"), Call("exact")
CLASSIC, DUEL, ONE_SET = StandardRules(), PokerDuelRules(), OneSetRules()

# Mixes of every option, with the seats taking all their values in turn.
EVERY_TABLE = [
    *((rules, 2 + n % 5) for n, rules in enumerate(STANDARD_VARIANTS)),
    *((StandardRules(dice), seats) for dice, seats in ((2, 2), (5, 2), (5, 4), (6, 6))),
    (PokerDuelRules(9), 2),
    *((OneSetRules(), seats) for seats in range(2, 7)),
]


def at_table(*cups, rules=CLASSIC, moves=(), opener=0, one_die=False, lives=None):
    """The view of the seat on turn after some moves. A cup is a string of faces."""
    cups = (cup.replace(" ", "") for cup in cups)
    table = holding(*cups, rules=rules, turn=opener, people=[0], lives=lives)
    table = after(replace(table, round=replace(table.round, one_die=one_die)), *moves)
    return view(table, table.round.turn)


def habits(level, seen, turns=200):
    """The share of turns on which a level makes each move from this view."""
    moves = Counter(bots.choose(level, seen, Random(n)) for n in range(turns))
    return Counter({move: times / turns for move, times in moves.items()})


def every_move(legal):
    return moves_in(legal, rerolls=[tuple(range(count)) for count in range(1, 6)])


def turns(rules, seats, rng):
    """Every turn of a game in which a third of the moves are any legal move at all."""
    seed = Seed(rng.randbytes(32))
    table = engine.start(rules, seats, range(seats), seed).table
    while not table.finished:
        yield table
        seen = view(table, table.round.turn)
        reckless = rng.random() < 1 / 3
        move = rng.choice(every_move(seen.legal)) if reckless else bots.choose("normal", seen, rng)
        table = engine.play(table, table.round.turn, move, seed).table


def with_other_rivals(table, rng):
    """The same table, with every die rerolled that the seat on turn has not seen."""
    hidden = tuple(
        cup if seat == table.round.turn else tuple(rng.choices(range(1, 7), k=len(cup)))
        for seat, cup in enumerate(table.round.hidden)
    )
    return replace(table, round=replace(table.round, hidden=hidden))


def sample_of_moves(backwards=False):
    """Every level's moves over one game of each kind, in an order that fills caches its own way."""
    rng = Random(1)
    tables = [table for rules in (CLASSIC, DUEL, ONE_SET) for table in turns(rules, 2, rng)]
    order = -1 if backwards else 1
    return [
        bots.choose(level, view(table, table.round.turn), SEED.stream(table.round.decision))
        for table, level in list(product(tables, bots.LEVELS))[::order]
    ][::order]
