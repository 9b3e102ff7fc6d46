"""What every hint and review promises, against odds that are counted again from the table."""

import re
from fractions import Fraction

import pytest

from games.bots import coach, master
from games.engine import hands, words
from games.engine.moves import Bid, Call, Claim, Reroll
from games.engine.presets import PRESETS
from games.engine.rules import StandardRules
from games.engine.view import view
from tests.bots.odds import Count, at_least, chance_of, rolls_by_rank, standing_holds
from tests.bots.tables import EVERY_TABLE, every_move, turns, with_other_rivals
from tests.support.tables import name_of

LONGEST_WHY = 280
TABLES = [
    *((rules, seats) for rules in PRESETS.values() for seats in (2, 2, min(4, rules.max_seats))),
    *((rules, min(seats, 3)) for rules, seats in EVERY_TABLE[10:60:5]),
    (StandardRules(6, show_and_reroll=True, life_counters=1), 6),
    (StandardRules(6, pure_bids=True, life_counters=1), 6),
]
on_every_table = pytest.mark.parametrize(
    ("rules", "seats"), TABLES, ids=[f"{name_of(rules)} x{seats}" for rules, seats in TABLES]
)


def close_to(chance):
    return None if chance is None else pytest.approx(float(chance), abs=1e-12)


def percent(chance):
    whole = int(100 * chance + Fraction(1, 2))
    if whole in (0, 100) and 0 < chance < 1:
        return "over 99%" if whole else "under 1%"
    return f"{whole}%"


def name_in_a_why(move):
    match move:
        case Bid(count, face, pure):
            return f"bid of {words.bid(count, face, pure)} "
        case Claim(hand, faces):
            return f"claim {words.hand(hand, faces)},"
        case Call(call):
            return f"call of {call}"
    return f"If you {type(move).__name__.lower()}"


def check_why(why, table, *moves):
    """It names these moves and no other, and its numbers and its words for odds are theirs."""
    assert len(why) <= LONGEST_WHY, why
    reasons = re.findall(r"(?:A bid|A call|If you|You can truthfully|It is [\w ]+ to) [^.]+\.", why)
    assert len(reasons) == len(moves), why
    for reason, move in zip(reasons, moves, strict=True):
        assert name_in_a_why(move) in reason, why
        chance = chance_of(table, move)
        if isinstance(move, Reroll):
            cup, claim = table.round.hidden[table.round.turn], table.round.claims[-1]
            kept = tuple(sorted(die for at, die in enumerate(cup) if at not in move.positions))
            beats = at_least(rolls_by_rank(kept), hands.rank(claim.hand, claim.faces) + 1)
            assert f" {percent(beats)}" in reason, why
        if chance is None:
            continue
        assert "%" in reason or chance in (0, 1), why
        assert "%" not in reason or f" {percent(chance)}" in reason, why
        truths = {
            "cannot lose|sure to|truthfully|is safe": chance == 1,
            "cannot (win|hold|be right)|a bluff": chance == 0,
            "is likely": 0.5 <= chance < 1,
            "a risk": 0 < chance < 0.5,
        }
        assert all(true for said, true in truths.items() if re.search(said, reason)), why
        if needs := re.search(r"(\d+) more from", reason):
            bid = move if isinstance(move, Bid) else table.round.bids[-1]
            assert int(needs[1]) == Count(table).need(bid), why


@on_every_table
def test_advice_is_sound_and_a_bluff_is_offered_apart(rules, seats, rng):
    for table in turns(rules, seats, rng):
        seen = view(table, table.round.turn)
        hint = coach.hint(seen)
        assert seen.legal.allows(hint.advice)
        assert coach.hint(view(with_other_rivals(table, rng), seen.seat)) == hint
        assert hint.chance == close_to(standing_holds(table) if seen.bids or seen.claims else None)
        check_why(hint.why, table, hint.advice)

        chance = chance_of(table, hint.advice)
        assert hint.advice_chance == close_to(chance)
        others = [chance_of(table, move) for move in every_move(seen.legal)]
        if chance is not None and chance < 0.5:
            assert max(filter(None, others), default=0) < 0.7
        if "No move here is safe" in hint.why:
            assert max(filter(None, others), default=0) < 0.5
        if chance == 0:
            assert set(others) == {0}

        judged = coach.judge(seen, hint.advice)
        assert (judged.best, judged.verdict, judged.why) == (hint.advice, "good", hint.why)
        if bluff := hint.bluff:
            assert bluff.move in dict(master.shipped().policy(seen)).keys() - {hint.advice}
            assert bluff.chance == close_to(chance_of(table, bluff.move))
            assert 0 < bluff.chance < 0.5
            assert coach.judge(seen, bluff.move).verdict == "good"
            check_why(bluff.why, table, bluff.move)


@on_every_table
def test_a_faulted_move_is_set_against_one_likelier_move(rules, seats, rng):
    faulted = 0
    for table in turns(rules, seats, rng):
        seen = view(table, table.round.turn)
        moves = every_move(seen.legal)
        for played in [*rng.choices(moves, k=2), *(m for m in moves if isinstance(m, Call))]:
            judged = coach.judge(seen, played)
            assert judged.played_chance == close_to(chance_of(table, played))
            assert judged.best_chance == close_to(chance_of(table, judged.best))
            if judged.verdict == "good":
                check_why(judged.why, table, played)
                continue
            faulted += 1
            check_why(judged.why, table, played, judged.best)
            if None not in (judged.played_chance, judged.best_chance):
                assert judged.best_chance > judged.played_chance
    assert faulted


@pytest.mark.parametrize("name", [name for name in PRESETS if PRESETS[name].game == "standard"])
def test_the_matches_to_expect_are_for_the_kind_of_bid_that_stands(name, rng):
    for table in turns(PRESETS[name], 2, rng):
        pure = any(bid.pure for bid in table.round.bids[-1:])
        means = {row.face: row.mean for row in coach.hint(view(table, table.round.turn)).expected}
        assert means == pytest.approx({face: Count(table).mean(face, pure) for face in means})
        assert len(means) == 6 - (table.rules.ones == "wild" and not pure)
