from itertools import product

import pytest

from games.bots import coach
from games.bots.coach import hint
from games.bots.master import Master
from games.engine import hands
from games.engine.moves import Bid, Claim, Look, Reroll, Show
from games.engine.presets import PRESETS
from games.engine.rules import StandardRules
from games.engine.view import view
from tests.bots.tables import DUEL, EXACT, LIAR, ONE_SET, at_table
from tests.support.tables import after, holding

FIVE = "2 3 4 5 6"
RUNT = "1 2 3 4 6"
DUDO = StandardRules(ones="dudo", one_die_round=True)
SHOWING = StandardRules(show_and_reroll=True)


def verdict_on(seen, move):
    return coach.judge(seen, move).verdict


def test_with_three_4s_and_fifteen_dice_unseen_4s_have_a_mean_of_8():
    opening = hint(at_table("4 4 4 2 3", FIVE, FIVE, FIVE))
    assert opening.chance is None
    assert [(row.face, row.mean) for row in opening.expected] == [
        (2, 6), (3, 6), (4, 8), (5, 5), (6, 5),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("table", "wild", "faces"),
    [
        ({"moves": [Bid(3, 5)]}, True, "23456"),
        ({"moves": [Bid(1, 5)]}, True, "23456"),
        ({"moves": [Bid(7, 2)]}, True, "23456"),
        ({"moves": [Bid(2, 5)], "rules": StandardRules(ones="plain")}, False, "123456"),
        ({"moves": [Bid(1, 2), Bid(2, 3), Bid(2, 1)], "rules": DUDO}, True, "123456"),
        ({"moves": [Bid(2, 5)], "rules": DUDO, "one_die": True}, False, "123456"),
        ({"moves": [Bid(2, 1)], "one_die": True}, False, "123456"),
        ({"moves": [Show(1, 1), Bid(4, 5)], "rules": SHOWING}, True, "23456"),
        ({"moves": [Bid(1, 2), Show(1, 5), Bid(2, 2), Bid(3, 5)], "rules": SHOWING}, True, "23456"),
    ],
)
def test_the_standard_odds_match_enumeration(table, wild, faces):
    seen = at_table("1 2 3 4", "5 1 6", **table)
    known = seen.dice + sum(seen.shown, ())
    worlds = [known + rest for rest in product(range(1, 7), repeat=7 - len(known))]

    def found(face):
        return [sum(die == face or (wild and die == 1) for die in dice) for dice in worlds]

    bid, given = seen.bids[-1], hint(seen)
    assert given.chance == pytest.approx(sum(n >= bid.count for n in found(bid.face)) / len(worlds))
    assert {row.face: row.mean for row in given.expected} == pytest.approx(
        {face: sum(found(face)) / len(worlds) for face in map(int, faces)}
    )


def test_the_chance_of_every_unseen_claim_matches_enumeration():
    ranks = [hands.best_rank(dice) for dice in product(range(1, 7), repeat=5)]
    for rank, hand in enumerate(hands.HANDS):
        chance = sum(rolled >= rank for rolled in ranks) / len(ranks)
        for rules, cup in ((DUEL, "6 6 6 6 6"), (ONE_SET, "")):
            given = hint(at_table(RUNT, cup, rules=rules, moves=[Claim(hand.hand, hand.faces)]))
            assert (given.expected, given.chance) == ((), pytest.approx(chance))


@pytest.mark.parametrize(("cup", "chance"), [("2 2 3 3 5", 1), ("5 5 1 2 3", 0)])
def test_after_looking_the_claim_is_known_to_hold_or_not(cup, chance):
    seen = at_table(cup, "", rules=ONE_SET, moves=[Claim("pair", (6,)), Look()])
    assert hint(seen).chance == chance


@pytest.mark.parametrize(
    ("cup", "claim", "chance"),
    [
        ("6 6 6 6 6", Claim("four_of_a_kind", (6,)), 1),
        ("1 2 3 4 6", Claim("four_of_a_kind", (1,)), 0),
        ("6 6 6 6 1", Claim("five_of_a_kind", (6,)), 1 / 6**5),
    ],
)
def test_the_dice_that_you_saw_can_settle_a_claim_whichever_was_rerolled(cup, claim, chance):
    moves = [Claim("runt"), Look(), Reroll((4,)), claim]
    assert hint(at_table(cup, "", rules=ONE_SET, moves=moves)).chance == pytest.approx(chance)


def test_holding_three_6s_against_four_4s_the_advice_is_on_6s():
    given = hint(at_table(FIVE, FIVE, "6 2 6 6 2", moves=[Bid(3, 2), Bid(4, 4)]))
    assert given.advice.face == 6
    assert given.advice_chance > 0.5


def test_a_call_that_cannot_lose_is_always_the_advice():
    seen = at_table("3", "6 6 6 6 6", moves=[Bid(2, 3)])
    assert (hint(seen).advice, hint(seen).bluff) == (LIAR, None)
    assert verdict_on(seen, Bid(6, 6)) == "mistake"


def test_an_exact_call_out_of_turn_has_its_chance_and_no_rival():
    table = after(holding("22", "34", "55", rules=PRESETS["calza"]), Bid(2, 5))
    judged = coach.judge(view(table, 2), EXACT)
    assert (judged.best, judged.verdict) == (EXACT, "good")
    assert judged.played_chance == judged.best_chance == pytest.approx((2 / 3) ** 4)


@pytest.mark.parametrize(
    ("cup", "standing", "played", "verdict"),
    [
        ("3 3 1 2 6", Bid(3, 3), LIAR, "mistake"),
        ("3 3 1 2 6", Bid(3, 3), Bid(4, 3), "good"),
        ("3 3 1 2 6", Bid(2, 2), Bid(9, 5), "mistake"),
        ("3 3 1 2 6", Bid(2, 5), LIAR, "mistake"),
        ("2 2 3 4 4", Bid(5, 6), LIAR, "good"),
        ("2 2 3 4 4", Bid(6, 6), Bid(7, 6), "mistake"),
        ("2 2 3 4 4", Bid(1, 3), Bid(2, 6), "good"),
        ("4 4 4 1 2", Bid(2, 2), Bid(4, 3), "mistake"),
        ("4 4 4 1 2", Bid(2, 2), Bid(6, 4), "good"),
        ("4 4 4 1 2", Bid(2, 2), Bid(7, 4), "mistake"),
        ("6 6 6 6 6", Bid(2, 2), LIAR, "doubtful"),
    ],
)
def test_verdicts_between_two_full_cups(cup, standing, played, verdict):
    assert verdict_on(at_table(FIVE, cup, moves=[standing]), played) == verdict


def test_calling_a_proven_bid_is_a_mistake_even_when_every_raise_is_a_long_shot():
    assert verdict_on(at_table("2", "6 6 3", moves=[Bid(2, 6)]), LIAR) == "mistake"


@pytest.mark.parametrize("rivals", [1, 3, 5])
def test_a_believable_bluff_on_a_face_not_held_is_good(rivals):
    seen = at_table("4 4 4 4 2", *[FIVE] * rivals)
    assert verdict_on(seen, Bid(seen.dice_in_play // 3, 6)) == "good"


def test_the_only_move_left_is_good():
    assert verdict_on(at_table("6", "6", moves=[Bid(2, 6)]), LIAR) == "good"


@pytest.mark.parametrize(
    ("cup", "played", "verdict"),
    [
        ("5 5 5 1 2", Claim("three_of_a_kind", (5,)), "good"),
        ("5 5 5 1 2", LIAR, "mistake"),
        (RUNT, Reroll((0, 1, 2, 3)), "good"),
        (RUNT, Claim("pair", (3,)), "good"),
        (RUNT, Claim("five_of_a_kind", (6,)), "mistake"),
    ],
)
def test_verdicts_in_a_duel_against_a_pair_of_2s(cup, played, verdict):
    seen = at_table(RUNT, cup, rules=DUEL, moves=[Claim("pair", (2,))])
    assert verdict_on(seen, played) == verdict


def test_calling_a_cup_that_you_saw_and_nobody_rerolled_is_a_mistake():
    moves = [Claim("pair", (2,)), Look(), Claim("four_of_a_kind", (6,))]
    assert verdict_on(at_table("6 6 6 6 1", "", rules=ONE_SET, moves=moves), LIAR) == "mistake"


def test_a_reroll_of_masters_is_good_whichever_equal_dice_it_takes(monkeypatch):
    seen = at_table(RUNT, "6 6 6 6 1", rules=DUEL, moves=[Claim("three_of_a_kind", (6,))])
    policy = [(Claim("four_of_a_kind", (6,)), 0.9), (Reroll((0, 1, 4)), 0.1)]
    monkeypatch.setattr(Master, "policy", lambda self, view: policy)
    assert verdict_on(seen, Reroll((4, 3, 2))) == "good"
    assert verdict_on(seen, Reroll((0, 1, 2))) == "mistake"
