"""Explanations are read as a player reads them, and each number is counted again from the table."""

import re
from fractions import Fraction
from random import Random

import pytest

from games.bots import coach
from games.engine import hands
from games.engine.moves import Bid, Call, Claim, Look, Reroll, Show
from games.engine.presets import PRESETS
from games.engine.rules import StandardRules
from games.engine.view import view
from tests.bots.odds import (
    Count,
    at_least,
    rank_of,
    rolls_by_matches,
    rolls_by_rank,
    with_the_best_dice_kept,
)
from tests.bots.tables import (
    DUEL,
    EXACT,
    LIAR,
    ONE_SET,
    at_table,
    every_move,
    turns,
    with_other_rivals,
)

UNITS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
TEENS = ["ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"]
WORDS = [
    *("no", *UNITS, *TEENS, "eighteen", "nineteen"),
    *(tens + unit for tens in ("twenty", "thirty") for unit in ("", *(f"-{u}" for u in UNITS))),
]
ANY_NUMBER = re.compile(rf"\d|\b({'|'.join(WORDS[1:])})\b")
HAND_NAMES = {
    "runt": "a runt",
    "pair": "a pair of {}s",
    "two_pair": "two pair, {}s and {}s",
    "low_straight": "a low straight",
    "three_of_a_kind": "three {}s",
    "full_house": "a full house, {}s over {}s",
    "high_straight": "a high straight",
    "four_of_a_kind": "four {}s",
    "five_of_a_kind": "five {}s",
}
TABLES = PRESETS | {
    "everything": StandardRules(2, "common", "dudo", True, True, True),
    "thirty-six dice": StandardRules(6),
}


def spoken(count, face):
    return f"{WORDS[count]} {face}{'s' * (count != 1)}"


def listed(dice):
    *rest, last = [spoken(dice.count(face), face) for face in sorted(set(dice))] or ["no dice"]
    return f"{', '.join(rest)} and {last}" if rest else last


def named(rank):
    return HAND_NAMES[hands.HANDS[rank].hand].format(*hands.HANDS[rank].faces)


def percent(chance):
    whole = int(100 * chance + Fraction(1, 2))
    if whole in (0, 100) and 0 < chance < 1:
        return "over 99%" if whole else "under 1%"
    return f"{whole}%"


def standard_facts(table, move):
    """What an explanation must say, and what else it may."""
    count = Count(table)
    bid = count.round.bids[-1] if isinstance(move, Call) else move
    in_sight = count.cup + count.shown
    seen = spoken(in_sight.count(bid.face), bid.face)
    if wild := count.matches(in_sight, bid.face) - in_sight.count(bid.face):
        seen += (
            f"{' and' if bid.face in in_sight else ', but'} {WORDS[wild]} wild 1{'s' * (wild > 1)}"
        )
    must = [f"With {count.in_play} dice in play", f"you can see {seen}."]
    must += [f"shown ({listed(count.shown)})"] * bool(count.shown)
    must += ["nothing wild in a one-die round"] * count.round.one_die
    said = spoken(bid.count, bid.face)

    if isinstance(move, Show):
        rest = list(count.cup)
        for _ in range(move.count):
            rest.remove(move.face)
        chance = at_least(rolls_by_matches(len(rest), 1 + count.wild), 1)
        return [
            *must,
            f"Showing {said} lets",
            f"reroll {listed(rest)} ",
            f"is {percent(chance)}.",
        ], [f"adds to the {move.face}s"]

    chance, need = count.holds(bid), count.need(bid)
    if move == EXACT:
        chance -= count.holds(Bid(bid.count + 1, bid.face))
    if move == LIAR and count.raises() and not chance:
        must.append("impossible")
    elif need > (-1 if move == EXACT else 0):
        must.append(f"is {percent(chance)}")
    unseen = "one die" if count.unseen == 1 else f"{count.unseen} dice"
    may = [
        f" {need} more from the {unseen} that you cannot see",
        f"yours would hold is {percent(count.best_raise())} at best",
        f"the bid holds is {percent(chance)}",
    ]
    for standing in count.round.bids[-1:]:
        stands = percent(count.holds(standing))
        may.append(f"The chance of {spoken(standing.count, standing.face)} is only {stands}")
    return [*must, f" {said}"], may


def from_fresh_dice(rank):
    return percent(at_least(rolls_by_rank(()), rank))


def poker_facts(table, move):
    round = table.round
    cup = round.hidden[round.turn]
    sees = table.rules == DUEL or round.looked or not round.claims
    must = [f"five dice make {named(hands.best_rank(cup))}"] if cup else []
    must, may = (must, []) if sees else ([], must)
    may.append("Nothing beats five 6s")
    if round.claims:
        standing = hands.rank(round.claims[-1].hand, round.claims[-1].faces)
        may += [
            f"{named(standing)}, and the chance of at least that from five fresh dice "
            f"is {from_fresh_dice(standing)}",
            f" is {named(standing)}, and",
        ]
        may += [f"reroll{end} {round.claims[-1].rerolled} di" for end in ("ed", "ing")]
        may += [f"holds is {percent(with_the_best_dice_kept(round.claims[-1]))} at best"]
    if isinstance(move, Claim):
        rank = hands.rank(move.hand, move.faces)
        must.append(f" claim {named(rank)}")
        if rank > hands.best_rank(cup):
            must.append(f"five fresh dice make at least that {from_fresh_dice(rank)} of the time")
    if isinstance(move, Reroll):
        kept = tuple(sorted(die for at, die in enumerate(cup) if at not in move.positions))
        rolls = rolls_by_rank(kept)
        must.append(f"reroll {listed([cup[at] for at in move.positions])}, keeping {listed(kept)},")
        must.append(f"beating the claim is {percent(at_least(rolls, standing + 1))}")
        may.append(f"than now {percent(at_least(rolls, hands.best_rank(cup) + 1))}")
    return must, may


def facts(table, move):
    return (standard_facts if table.rules.game == "standard" else poker_facts)(table, move)


def safest_moves(table):
    """By the plain odds. Several may tie."""
    if table.rules.game != "standard":
        cup = table.round.hidden[table.round.turn]
        return [f"safest move is to claim what you hold, {named(rank_of(cup))}."] if cup else []
    count = Count(table)
    chances = {
        f"bid {spoken(bid.count, bid.face)}, and the chance that it holds": count.holds(bid)
        for bid in count.raises()
    }
    if count.legal.calls:
        chances["call liar, and the chance that it wins"] = 1 - count.holds(count.round.bids[-1])
    most = max(chances.values())
    return [
        f"safest move is to {move} is {percent(most)}." for move in chances if chances[move] == most
    ]


def check(why, must, may):
    assert [fact for fact in must if fact not in why] == [], why
    rest = why
    for fact in sorted(must + may, key=len, reverse=True):
        rest = rest.replace(fact, "…")
    assert not ANY_NUMBER.search(rest), (why, rest)


def check_likelihoods(why, table, move):
    """Words for odds agree with the count, as the numbers do."""
    if table.rules.game != "standard" or move == EXACT or isinstance(move, Show):
        return
    count = Count(table)
    stands = count.holds(count.round.bids[-1]) if count.round.bids else None
    wins = 1 - stands if move == LIAR else count.holds(move)
    truths = {
        "cannot lose": wins == 1,
        "cannot win": wins == 0,
        "is likely to win": wins > 0.5,
        "is likely to hold:": wins > 0.5,
        "a gamble": wins < 0.5,
        "would probably lose": stands and stands > 0.5,
        "no raise is likely": count.best_raise() < 0.5,
        "so is any raise": count.best_raise() < 0.5,
    }
    assert [words for words, true in truths.items() if words in why and not true] == [], why


def is_bluff(table, move):
    cup = table.round.hidden[table.round.turn]
    if isinstance(move, Claim):
        return hands.rank(move.hand, move.faces) > hands.best_rank(cup)
    if not isinstance(move, Bid):
        return False
    count = Count(table)
    held = count.matches(cup + table.round.shown[table.round.turn], move.face)
    return count.holds(move) < 0.5 or (not held and count.holds(move) < 1)


def games_of(rules, rng, games):
    for game in range(games):
        yield from turns(rules, max(2, rules.max_seats - game % 5), rng)


def one_of_each_kind(legal, rng):
    moves = every_move(legal)
    rng.shuffle(moves)
    return {move if isinstance(move, Call) else type(move): move for move in moves}.values()


@pytest.mark.parametrize("name", TABLES)
def test_every_number_is_true_and_every_bluff_is_called_one(name, rng):
    for table in games_of(TABLES[name], rng, games=2 if name == "thirty-six dice" else 10):
        seen = view(table, table.round.turn)
        for move in one_of_each_kind(seen.legal, rng):
            why = coach.why(seen, move, move, "good")
            check(why, *facts(table, move))
            check_likelihoods(why, table, move)
            assert ("bluff" in why) == is_bluff(table, move), why
            assert len(re.findall(r"\.( |$)", why)) == 2, why


@pytest.mark.parametrize("name", PRESETS)
def test_a_hint_and_a_faulted_move_are_explained_from_the_seats_view_alone(name, rng):
    faulted = 0
    for table in turns(PRESETS[name], 2, rng):
        seen = view(table, table.round.turn)
        hint = coach.hint(seen, Random(1))
        check(hint.why, *facts(table, hint.advice))
        assert coach.hint(view(with_other_rivals(table, rng), seen.seat), Random(1)) == hint

        played = rng.choice(every_move(seen.legal))
        best, verdict = coach.judge(seen, played, Random(1))
        if verdict != "good":
            faulted += 1
            must, may = map(list.__add__, facts(table, played), facts(table, best))
            why = coach.why(seen, played, best, verdict)
            check(why, must, may + safest_moves(table))
    assert faulted


def test_two_rerolls_of_two_dice_are_told_apart():
    seen = at_table("1 2 3 4 6", "6 6 6 1 2", rules=DUEL, moves=[Claim("three_of_a_kind", (6,))])
    why = coach.why(seen, Reroll((0, 1)), Reroll((3, 4)), "mistake")
    assert "If you reroll two 6s, keeping one 1, one 2 and one 6, " in why
    assert "reroll one 1 and one 2, keeping three 6s, the chance of beating the claim is 44%" in why


def test_raising_a_doubtful_bid_says_why_it_is_not_called():
    seen = at_table("2 3 4 5 6", "6 6 2 3 4", moves=[Bid(5, 6)])
    assert coach.why(seen, Bid(6, 6), Bid(6, 6), "good") == (
        "With 10 dice in play, you can see two 6s. The chance of five 6s is only 21%, but people "
        "tend to bid what they hold, so rather than call you can leave the next player to judge "
        "a bluff of six 6s, whose chance is 5%."
    )


@pytest.mark.parametrize(
    ("standing", "played", "best", "ending"),
    [
        (Bid(3, 3), Bid(8, 2), Bid(5, 4), "bid three 6s, and the chance that it holds is 87%."),
        (Bid(3, 6), LIAR, Bid(6, 4), "bid four 6s, and the chance that it holds is 54%."),
        (Bid(6, 2), Bid(9, 2), Bid(6, 6), "call liar, and the chance that it wins is 100%."),
        (Bid(2, 3), Bid(8, 2), Bid(3, 6), "and the chance of that is 87%."),
    ],
)
def test_a_long_shot_is_never_the_only_advice_against_a_risk(standing, played, best, ending):
    seen = at_table("2 3 4 5 6", "4 5 3 6 6", moves=[standing])
    why = coach.why(seen, played, best, "mistake")
    assert why.endswith(ending)
    assert why.count("dice in play") == 1


def test_a_bluff_that_is_advised_over_a_bluff_names_the_true_claim():
    seen = at_table("1 2 3 4 6", "5 5 5 1 2", rules=DUEL, moves=[Claim("pair", (2,))])
    why = coach.why(seen, Claim("five_of_a_kind", (6,)), Claim("four_of_a_kind", (1,)), "mistake")
    assert why.endswith("The safest move is to claim what you hold, three 5s.")


@pytest.mark.parametrize(("cup", "outcome"), [("6 6 6 6 1", "win"), ("6 6 6 2 1", "lose")])
def test_a_cup_that_you_saw_and_nobody_rerolled_needs_no_odds(cup, outcome):
    moves = [Claim("pair", (2,)), Look(), Claim("four_of_a_kind", (6,))]
    why = coach.why(at_table(cup, "", rules=ONE_SET, moves=moves), LIAR, LIAR, "good")
    assert f"A call of liar cannot {outcome}" in why
    assert "%" not in why
