"""Easy plays all three games almost at random: a small raise, or a call on a whim."""

from random import Random

from games.bots.luck import pick
from games.engine.hands import HAND_SIZE
from games.engine.moves import Bid, Call, Claim, Look, Move, Reroll, Show
from games.engine.view import View

CALLS = 0.25
REROLLS = 0.2
CLAIMS_IN_REACH = 8


def choose(view: View, stream: Random) -> Move:
    legal = view.legal
    can_go_on = legal.bids or legal.claims or legal.look
    if legal.calls and (not can_go_on or stream.random() < CALLS):
        return Call("liar")
    if legal.look:
        return Look()
    if legal.shows and stream.random() < REROLLS:
        return Show(1, pick(legal.shows, stream).face)
    if legal.reroll and stream.random() < REROLLS:
        odd_dice = tuple(at for at, die in enumerate(view.dice) if view.dice.count(die) == 1)
        return Reroll(odd_dice or tuple(range(HAND_SIZE)))
    if legal.claims:
        hand = pick(legal.claims[:CLAIMS_IN_REACH], stream)
        return Claim(hand.hand, hand.faces)
    row = pick(legal.bids, stream)
    return Bid(row.min_count, row.face)
