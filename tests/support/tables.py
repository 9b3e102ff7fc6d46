"""Tables with the dice that a test asks for."""

from itertools import product

from msgspec.structs import replace

from games.engine import table as engine
from games.engine.dice import FACES, Seed
from games.engine.moves import Bid, Call, Claim, Look, Reroll, Show
from games.engine.rules import OneSetRules, PokerDuelRules, StandardRules
from games.engine.state import Round

SEED = Seed(bytes(range(32)))
LIAR, EXACT = Call("liar"), Call("exact")

STANDARD_VARIANTS = [
    StandardRules(5, ladder, ones, *switches)
    for ladder, ones in product(("common", "strict", "loose"), ("wild", "plain", "dudo"))
    if (ladder, ones) != ("loose", "dudo")
    for switches in product((False, True), repeat=3)
]
EVERY_VARIANT = [*STANDARD_VARIANTS, PokerDuelRules(), OneSetRules()]


def dice(text):
    return tuple(map(int, text))


def holding(*cups, rules=None, turn=0, people=None, round=1, **options):
    """`holding("331", "25466")` is a first round with those hands, seat 0 to open."""
    rules = rules or StandardRules(**options)
    seats = len(cups)
    table = engine.start(rules, seats, people or range(seats), SEED).table
    lives = tuple(map(len, cups)) if isinstance(rules, StandardRules) else table.lives
    return replace(
        table, lives=lives, round=Round(round, turn, tuple(map(dice, cups)), ((),) * seats)
    )


def after(table, *moves):
    for move in moves:
        table = engine.play(table, move, SEED).table
    return table


def reveal(table, *moves):
    """What the last move, a call, revealed."""
    return engine.play(after(table, *moves[:-1]), moves[-1], SEED).records[1]


def moves_in(legal, rerolls=((1, 3),)):
    """Every move that `legal` lists, with these positions as its examples of a reroll."""
    return [
        *(Bid(n, row.face) for row in legal.bids for n in range(row.min_count, row.max_count + 1)),
        *map(Call, legal.calls),
        *(Show(n, row.face) for row in legal.shows for n in range(1, row.max_count + 1)),
        *(Claim(hand.hand, hand.faces) for hand in legal.claims),
        *[Look()] * legal.look,
        *[Reroll(positions) for positions in rerolls] * legal.reroll,
    ]


def every_bid(most):
    return [Bid(count, face) for count in range(1, most + 1) for face in FACES]
