"""A player who does as the rule sheet's tips say is never faulted."""

from collections import Counter

import pytest

from games.bots import coach
from games.engine.moves import Bid, Claim
from games.engine.presets import PRESETS
from games.engine.view import view
from tests.bots.odds import Count, chance_of
from tests.bots.tables import LIAR, turns


def follows_the_standard_tips(table, legal):
    count = Count(table)
    raises = {bid: count.holds(bid) for bid in legal.lowest_bids()}
    # "Call when the bid is likelier to be false than your best raise is to be true."
    wins = chance_of(table, LIAR) if legal.calls else 0
    if wins == 1 or wins > max(raises.values(), default=-1):
        yield LIAR
        return
    yield from (bid for bid, chance in raises.items() if chance == max(raises.values()))
    # "Of the dice that you cannot see, expect a third (or a sixth) to match. Add your own."
    for lowest in raises:
        expected = Bid(int(count.mean(lowest.face, lowest.pure)), lowest.face, lowest.pure)
        if legal.allows(expected):
            yield expected


def follows_the_poker_tips(table, legal):
    # "Claiming less than you hold leaves room for later."
    claims = [Claim(hand.hand, hand.faces) for hand in legal.claims]
    yield from (claim for claim in claims if chance_of(table, claim))
    # "Someone who rerolls three has kept a pair at best."
    if legal.calls and chance_of(table, LIAR) > 0.5:
        yield LIAR


@pytest.mark.parametrize("name", PRESETS)
def test_a_review_never_faults_what_the_sheet_advises(name, rng):
    rules = PRESETS[name]
    tips = follows_the_standard_tips if rules.game == "standard" else follows_the_poker_tips
    verdicts = Counter()
    for seats in (2, 2, min(3, rules.max_seats)):
        for table in turns(rules, seats, rng):
            seen = view(table, table.round.turn)
            verdicts.update(coach.judge(seen, move).verdict for move in tips(table, seen.legal))
    assert list(verdicts) == ["good"]
