"""What a table remembers of each seat's play."""

import pytest
from msgspec import json
from msgspec.structs import replace

from games.engine import table as engine
from games.engine.moves import Bid, Claim, Look
from games.engine.rules import OneSetRules, PokerDuelRules
from games.engine.state import Reputation, Table
from games.engine.view import view
from tests.support.tables import LIAR, after, holding

TABLE = holding("33145", "22466")


@pytest.mark.parametrize(
    ("bid", "bidder", "caller"),
    [
        (Bid(5, 3), Reputation(1, candid=1), Reputation(called_long_shots=1)),
        (Bid(6, 3), Reputation(1, candid=1, long_shots=1), Reputation(called_long_shots=1)),
        (Bid(3, 4), Reputation(1), Reputation(called_likely=1)),
        (Bid(4, 6), Reputation(1, bluffs=1, long_shots=1), Reputation(called_likely=1)),
    ],
)
def test_a_bid_is_judged_from_the_cup_of_its_bidder_and_its_answer_from_the_next(
    bid, bidder, caller
):
    assert after(TABLE, bid, LIAR).reputations == (bidder, caller)


def test_ones_do_not_back_a_pure_bid():
    table = holding("11145", "22466", pure_bids=True)
    assert after(table, Bid(3, 3), LIAR).reputations[0].bluffs == 0
    assert after(table, Bid(3, 3, pure=True), LIAR).reputations[0].bluffs == 1


def test_nothing_is_counted_until_the_cups_are_lifted():
    assert after(TABLE, Bid(1, 6), Bid(2, 6)).reputations == (Reputation(),) * 2


def test_the_last_eight_bids_of_each_round_add_up_and_every_seat_sees_them():
    bids = [Bid(count, face) for count in (1, 2) for face in range(2, 7)]
    table = after(TABLE, *bids, LIAR, Bid(1, 2), LIAR)
    assert [each.revealed for each in table.reputations] == [5, 4]
    assert view(table, 0).reputations == view(table, 1).reputations == table.reputations


@pytest.mark.parametrize(
    ("rules", "cups", "look"),
    [(PokerDuelRules(), ("12346", "55523"), ()), (OneSetRules(), ("55523", ""), (Look(),))],
)
def test_in_poker_only_the_claim_whose_cup_is_lifted_is_judged(rules, cups, look):
    moves = Claim("pair", (2,)), *look, Claim("three_of_a_kind", (5,)), LIAR
    assert after(holding(*cups, rules=rules), *moves).reputations == (
        Reputation(called_long_shots=1),
        Reputation(1, candid=1, long_shots=1, raised_likely=1),
    )


def test_a_game_that_was_stored_without_them_plays_on_without_them():
    stored = json.encode(replace(TABLE, reputations=()))
    assert b"reputations" not in stored
    table = after(json.decode(stored, type=Table), Bid(2, 3), LIAR)
    assert (table.round.number, table.reputations) == (2, ())


def test_a_finished_game_does_not_keep_them():
    assert engine.finish(after(TABLE, Bid(2, 3), LIAR)).table.reputations == ()
