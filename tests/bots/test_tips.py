"""A player who does as the rule sheet's tips say is never faulted."""

from collections import Counter

import pytest

from games.bots import coach
from games.engine import hands
from games.engine.moves import Bid, Claim
from games.engine.presets import PRESETS
from games.engine.view import view
from tests.bots.odds import Count, with_the_best_dice_kept
from tests.bots.tables import LIAR, turns


def follows_the_standard_tips(table):
    count = Count(table)
    # "Of the dice that you cannot see, expect a third (or a sixth) to match. Add your own."
    for row in count.legal.bids:
        own = count.matches(count.cup + count.shown, row.face)
        expected = own + count.unseen * len(count.sides(row.face)) // 6
        if expected >= row.min_count:
            yield Bid(expected, row.face)
    # "Call when the bid is likelier to be false than your best raise is to be true."
    if count.legal.calls and 1 - count.holds(count.round.bids[-1]) > count.best_raise():
        yield LIAR
        return
    yield from (bid for bid in count.raises() if count.holds(bid) == count.best_raise())
    # "Now and then do otherwise": bid the count to expect, on a face that you do not hold.
    for row in count.legal.bids:
        expected = (count.in_play - len(count.shown)) * len(count.sides(row.face)) // 6
        if expected >= row.min_count and not count.matches(count.cup, row.face):
            yield Bid(expected, row.face)


def follows_the_poker_tips(table):
    round = table.round
    legal = view(table, round.turn).legal
    # "Claiming less than you hold leaves room for later."
    for hand in legal.claims:
        if hands.rank(hand.hand, hand.faces) <= hands.best_rank(round.hidden[round.turn]):
            yield Claim(hand.hand, hand.faces)
    # "Someone who rerolls three has kept a pair at best."
    if legal.calls and with_the_best_dice_kept(round.claims[-1]) < 0.5:
        yield LIAR


@pytest.mark.parametrize("name", PRESETS)
def test_a_review_never_faults_what_the_sheet_advises(name, rng):
    rules = PRESETS[name]
    tips = follows_the_standard_tips if rules.game == "standard" else follows_the_poker_tips
    verdicts = Counter(
        coach.judge(view(table, table.round.turn), move, rng)[1]
        for seats in (2, 2, min(3, rules.max_seats))
        for table in turns(rules, seats, rng)
        for move in set(tips(table))
    )
    assert list(verdicts) == ["good"]
