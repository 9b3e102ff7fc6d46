"""Tables with the dice that a test asks for."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from games.engine import table as engine
from games.engine.dice import FACES, Seed
from games.engine.moves import Bid, Call, Claim, Look, Reroll, Show
from games.engine.presets import PRESETS
from games.engine.rules import (
    OPTIONS,
    InvalidRules,
    OneSetRules,
    PokerDuelRules,
    StandardRules,
    amend,
    changes,
)
from games.engine.state import Round

SEED = Seed(bytes(range(32)))
LIAR, EXACT = Call("liar"), Call("exact")


def any_mix(rng):
    """Any valid standard rules. A new option is drawn as soon as it has a field."""
    rules = StandardRules()
    for name in rng.sample(rules.__struct_fields__, len(rules.__struct_fields__)):
        option = OPTIONS[name]
        if rng.random() < 0.75:
            with suppress(InvalidRules):
                rules = amend(rules, {name: rng.choice(option.numbers or option.choices or [True])})
    return rules


STANDARD_VARIANTS = [
    *(rules for rules in PRESETS.values() if isinstance(rules, StandardRules)),
    *(any_mix(Random(seed)) for seed in range(50)),
]
EVERY_VARIANT = [*STANDARD_VARIANTS, PokerDuelRules(), OneSetRules()]


def name_of(rules):
    """A short id for a test."""
    return " ".join([rules.game, *(f"{name}={value}" for name, value in changes(rules).items())])


def dice(text):
    return tuple(map(int, text))


def holding(*cups, rules=None, turn=0, people=None, round=1, lives=None, **options):
    """`holding("331", "25466")` is a first round with those hands, seat 0 to open."""
    rules = rules or StandardRules(**options)
    seats = len(cups)
    table = engine.start(rules, seats, people or range(seats), SEED).table
    lives_are_dice = isinstance(rules, StandardRules) and not rules.life_counters
    lives = lives or (tuple(map(len, cups)) if lives_are_dice else table.lives)
    return replace(
        table, lives=lives, round=Round(round, turn, tuple(map(dice, cups)), ((),) * seats)
    )


def legal_on_turn(table):
    return engine.legal(table, table.round.turn)


def after(table, *moves):
    for move in moves:
        table = engine.play(table, table.round.turn, move, SEED).table
    return table


def reveal(table, *moves):
    """What the last move, a call, revealed."""
    table = after(table, *moves[:-1])
    return engine.play(table, table.round.turn, moves[-1], SEED).records[1]


def moves_in(legal, rerolls=((1, 3),)):
    """Every move that `legal` lists, with these positions as its examples of a reroll."""
    return [
        *(
            Bid(count, row.face, pure)
            for pure in (False, True)
            for row in legal.rows(pure)
            for count in range(row.min_count, row.max_count + 1)
        ),
        *map(Call, legal.calls),
        *(Show(n, row.face) for row in legal.shows for n in range(1, row.max_count + 1)),
        *(Claim(hand.hand, hand.faces) for hand in legal.claims),
        *[Look()] * legal.look,
        *[Reroll(positions) for positions in rerolls] * legal.reroll,
    ]


def every_bid(most, pure=False):
    return [Bid(count, face, pure) for count in range(1, most + 1) for face in FACES]
