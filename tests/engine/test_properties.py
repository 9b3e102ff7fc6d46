"""What holds at every turn of random games, under every combination of rules."""

import msgspec
import pytest
from msgspec.structs import replace

from games.engine import hands
from games.engine import table as engine
from games.engine.dice import FACES, Seed
from games.engine.events import Reveal, SeatOut
from games.engine.moves import Bid, Call, Claim, Look, Reroll, Show
from games.engine.refusals import IllegalMove
from games.engine.rules import StandardRules
from games.engine.state import Table
from games.engine.view import view
from tests.support.tables import EVERY_VARIANT, EXACT, LIAR, SEED, every_bid, moves_in

pytestmark = pytest.mark.parametrize("rules", EVERY_VARIANT, ids=str)

EVERY_CLAIM = [Claim(hand.hand, hand.faces) for hand in hands.HANDS]
EVERY_SHOW = [Show(count, face) for count in range(1, 7) for face in FACES]
OTHER_MOVES = [LIAR, EXACT, Look(), Reroll((1, 3)), *EVERY_SHOW, *EVERY_CLAIM]


def random_turns(rules, rng, games):
    """Each turn as (the table before, the step taken). A game that never ends fails."""
    for _ in range(games):
        if isinstance(rules, StandardRules):
            rules = replace(rules, dice=rng.randint(1, 6))
        seats, seed = rng.randint(2, rules.max_seats), Seed(rng.randbytes(32))
        table = engine.start(rules, seats, range(seats), seed).table
        for _ in range(5000):
            if rng.random() < 0.005:
                step = engine.resign(table, rng.choice(table.seats_in), seed)
            else:
                moves = moves_in(engine.legal(table))
                kind = rng.choice([move for move in moves if type(move) is not Bid][:9] + moves[:9])
                step = engine.play(
                    table, rng.choice([m for m in moves if type(m) is type(kind)]), seed
                )
            yield table, step
            table = step.table
            if table.finished:
                break
        assert table.finished


def by_the_book(table, move):
    """The rules read one move at a time, with none of the engine's code."""
    rules, round = table.rules, table.round
    if not isinstance(rules, StandardRules):
        return _poker_by_the_book(rules, round, move)
    match move:
        case Bid(count, face):
            return _bid_by_the_book(table, count, face)
        case Call(kind):
            exact_is_open = (
                sum(table.lives) > rules.dice * len(table.lives) / 2 and round.number < 101
            )
            allowed = kind == "liar" or (rules.exact_call and exact_is_open)
            return allowed and bool(round.bids) and not round.rerolled
        case Show(count, face):
            hidden = round.hidden[round.turn]
            return (
                rules.show_and_reroll
                and not round.rerolled
                and hidden.count(face) >= count != len(hidden)
                and any(
                    _bid_by_the_book(table, b.count, b.face) for b in every_bid(sum(table.lives))
                )
            )
    return False


def _bid_by_the_book(table, count, face):
    rules, round = table.rules, table.round
    ones, single_die = "plain" if round.one_die else rules.ones, table.lives[round.turn] == 1
    if count > sum(table.lives) or (face == 1 and ones == "wild"):
        return False
    if not round.bids:
        return single_die or (face, ones) != (1, "dudo")
    c, f = round.bids[-1].count, round.bids[-1].face
    if round.one_die and not single_die:
        return face == f and count > c
    if ones == "dudo" and f == 1:
        return count > c if face == 1 else count >= 2 * c + 1
    if ones == "dudo" and face == 1:
        return count >= c / 2
    return {
        "common": count > c or (count == c and face > f),
        "strict": (count > c and face == f) or (count == c and face > f),
        "loose": (count > c and face == f) or face > f,
    }[rules.ladder]


def _poker_by_the_book(rules, round, move):
    def height(claim):
        kinds = ["runt", "pair", "two_pair", "low_", "three_", "full_", "high_", "four_", "five_"]
        return [claim.hand.startswith(kind) for kind in kinds].index(True), claim.faces

    if not round.claims:
        return isinstance(move, Claim)
    last, sees_dice = round.claims[-1], rules.game == "poker_duel" or round.looked
    if (last.hand, last.faces) == ("five_of_a_kind", (6,)):
        return move == LIAR
    match move:
        case Claim():
            return sees_dice and height(move) > height(last)
        case Reroll():
            return sees_dice and not round.rerolled
        case Look():
            return not sees_dice
    return move == LIAR and not round.looked and not round.rerolled


def accepts(table, move):
    try:
        engine.play(table, move, SEED)
    except IllegalMove:
        return False
    return True


def test_legal_is_what_the_engine_accepts_and_what_the_rules_say(rules, rng):
    turns = [table for table, _ in random_turns(rules, rng, games=6)]
    for table in rng.sample(turns, min(40, len(turns))):
        tries = [*every_bid(sum(table.lives) + 1), *OTHER_MOVES]
        listed = set(moves_in(engine.legal(table)))
        assert listed == {move for move in tries if by_the_book(table, move)}
        assert listed == {move for move in tries if accepts(table, move)}


def test_lives_change_only_as_the_log_says_and_every_game_ends(rules, rng):
    for before, (table, records) in random_turns(rules, rng, games=5):
        lives = list(before.lives)
        for record in records:
            match record:
                case Reveal(loser=int(seat)):
                    lives[seat] -= 1
                case Reveal(gainer=int(seat)):
                    lives[seat] += 1
                case SeatOut(seat, resigned=True):
                    lives[seat] = 0
        assert list(table.lives) == lives
        assert [points is None for points in table.points] == [
            left > 0 and not table.finished for left in lives
        ]
        if isinstance(rules, StandardRules) and not table.finished:
            cups = zip(table.round.hidden, table.round.shown, strict=True)
            assert [len(hidden + shown) for hidden, shown in cups] == lives


def test_a_rivals_hidden_dice_change_nothing_in_my_view(rules, rng):
    for table, _ in random_turns(rules, rng, games=2):
        me = rng.choice(table.seats_in)
        hidden = tuple(
            cup if seat == me else tuple(die % 6 + 1 for die in cup)
            for seat, cup in enumerate(table.round.hidden)
        )
        assert view(replace(table, round=replace(table.round, hidden=hidden)), me) == view(
            table, me
        )


def test_a_snapshot_reads_back_whole(rules, rng):
    for table, _ in random_turns(rules, rng, games=1):
        assert msgspec.json.decode(msgspec.json.encode(table), type=Table) == table
