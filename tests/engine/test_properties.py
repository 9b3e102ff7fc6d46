"""What holds at every turn of random games, under rules drawn from every valid mix."""

from graphlib import TopologicalSorter

import msgspec
import pytest
from msgspec.structs import replace

from games.engine import hands
from games.engine import table as engine
from games.engine.dice import FACES, Seed
from games.engine.events import Reveal, SeatOut
from games.engine.moves import Bid, Call, Claim, Look, Reroll, Show
from games.engine.refusals import IllegalMove, OutOfTurn
from games.engine.rules import StandardRules
from games.engine.state import Table
from games.engine.view import view
from tests.support.tables import (
    EVERY_VARIANT,
    EXACT,
    LIAR,
    SEED,
    after,
    every_bid,
    legal_on_turn,
    moves_in,
    name_of,
)

pytestmark = pytest.mark.parametrize("rules", EVERY_VARIANT, ids=name_of)

EVERY_CLAIM = [Claim(hand.hand, hand.faces) for hand in hands.HANDS]
EVERY_SHOW = [Show(count, face) for count in range(1, 7) for face in FACES]
OTHER_MOVES = [LIAR, EXACT, Look(), Reroll((1, 3)), *EVERY_SHOW, *EVERY_CLAIM]


def random_turns(rules, rng, games):
    """Each turn as (the table before, the step taken). A game that never ends fails."""
    for _ in range(games):
        seats, seed = rng.randint(2, rules.max_seats), Seed(rng.randbytes(32))
        table = engine.start(rules, seats, range(seats), seed).table
        for _ in range(5000):
            anyone = rng.choice(table.seats_in)
            if rng.random() < 0.005:
                step = engine.resign(table, anyone, seed)
            elif engine.out_of_turn_calls(table, anyone) and rng.random() < 0.2:
                step = engine.play(table, anyone, EXACT, seed)
            else:
                moves = moves_in(legal_on_turn(table))
                kind = rng.choice([move for move in moves if type(move) is not Bid][:9] + moves[:9])
                step = engine.play(
                    table,
                    table.round.turn,
                    rng.choice([m for m in moves if type(m) is type(kind)]),
                    seed,
                )
            yield table, step
            table = step.table
            if table.finished:
                break
        assert table.finished


def by_the_book(table, seat, move):
    """The rules read one move at a time, with none of the engine's code."""
    rules, round = table.rules, table.round
    if not isinstance(rules, StandardRules):
        return seat == round.turn and _poker_by_the_book(rules, round, move)
    if seat != round.turn:
        may_cut_in = rules.exact_by == "anyone" and move == EXACT and table.lives[seat] > 0
        return may_cut_in and by_the_book(table, round.turn, move) and seat != round.bids[-1].seat
    match move:
        case Bid():
            return _bid_by_the_book(table, move)
        case Call(kind):
            allowed = kind == "liar" or _exact_by_the_book(table)
            return allowed and bool(round.bids) and not round.rerolled
        case Show(count, face):
            hidden = round.hidden[round.turn]
            return (
                rules.show_and_reroll
                and not round.rerolled
                and hidden.count(face) >= count != len(hidden)
                and any(_bid_by_the_book(table, bid) for bid in every_bid(sum(cups(table))))
            )
    return False


def cups(table):
    round = table.round
    return [len(hidden + shown) for hidden, shown in zip(round.hidden, round.shown, strict=True)]


def _exact_by_the_book(table):
    rules, round = table.rules, table.round
    left = sum(table.lives) / ((rules.life_counters or rules.dice) * len(table.lives))
    is_open = {
        "over_half": left > 0.5,
        "half": left >= 0.5,
        "three_seats": sum(map(bool, table.lives)) > 2,
        "always": True,
    }[rules.exact_when]
    in_palifico = rules.palifico and round.one_die
    return rules.exact_call and is_open and round.number < 101 and not in_palifico


def _bid_by_the_book(table, bid):
    rules, round, count, face = table.rules, table.round, bid.count, bid.face
    ones, single_die = "plain" if round.one_die else rules.ones, cups(table)[round.turn] == 1
    if count > sum(cups(table)) or (face == 1 and ones == "wild" and not bid.pure):
        return False
    if rules.pure_bids or bid.pure:
        return rules.pure_bids and _zhai_by_the_book(table, bid)
    if not round.bids:
        return single_die or (face, ones) != (1, "dudo")
    c, f = round.bids[-1].count, round.bids[-1].face
    if round.one_die and (rules.palifico or not single_die):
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


def _zhai_by_the_book(table, bid):
    if not table.round.bids:
        seats = sum(map(bool, table.lives))
        return bid.count >= (seats if bid.pure else min(1.5 * seats, sum(cups(table))))
    last = table.round.bids[-1]
    if last.pure == bid.pure:
        return (bid.count, (bid.face - 2) % 6) > (last.count, (last.face - 2) % 6)
    return bid.count >= (last.count if bid.pure else 2 * last.count)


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


def accepts(table, seat, move):
    refusal = IllegalMove if seat == table.round.turn else OutOfTurn
    try:
        engine.play(table, seat, move, SEED)
    except refusal:
        return False
    return True


def test_what_is_open_to_each_seat_is_what_the_engine_accepts_and_the_rules_say(rules, rng):
    turns = [table for table, _ in random_turns(rules, rng, games=5)]
    for table in rng.sample(turns, min(12, len(turns))):
        most = sum(engine.dice_counts(table)) + 1
        everything = [*every_bid(most), *every_bid(most, pure=True), *OTHER_MOVES]
        for seat in range(len(table.lives)):
            seen = view(table, seat)
            listed = {*moves_in(seen.legal), *map(Call, seen.out_of_turn_calls)}
            some = [LIAR, EXACT, *moves_in(legal_on_turn(table))[::9]]
            tries = everything if seat == table.round.turn else some
            assert listed == {move for move in tries if by_the_book(table, seat, move)}
            assert listed == {move for move in tries if accepts(table, seat, move)}
        # A client that knows nothing of pure bids is never stuck.
        assert moves_in(replace(legal_on_turn(table), pure_bids=()))


def test_lives_change_only_as_the_log_says_and_every_game_ends(rules, rng):
    for before, (table, records) in random_turns(rules, rng, games=4):
        lives = list(before.lives)
        for record in records:
            match record:
                case Reveal(gainer=gainer, losses=losses):
                    lives = [n - losses[at] + (at == gainer) for at, n in enumerate(lives)]
                case SeatOut(seat, resigned=True):
                    lives[seat] = 0
        assert list(table.lives) == lives
        assert 0 <= min(lives) <= max(lives) <= rules.lives
        assert [points is None for points in table.points] == [
            left > 0 and not table.finished for left in lives
        ]
        if isinstance(rules, StandardRules) and not table.finished:
            full = [rules.dice * bool(left) for left in lives]
            assert cups(table) == (full if rules.life_counters else lives)


def test_bidding_never_circles(rules):
    table = engine.start(rules, 2, [0], SEED).table

    def raises(table):
        return [move for move in moves_in(legal_on_turn(table)) if isinstance(move, Bid | Claim)]

    follows, pending = {}, [(table, move) for move in raises(table)]
    while pending:
        table, move = pending.pop()
        if move not in follows:
            table = after(table, move)
            follows[move] = raises(table)
            pending += [(table, each) for each in follows[move]]
    assert len(list(TopologicalSorter(follows).static_order())) == len(follows) > 0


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
