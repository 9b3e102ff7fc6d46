"""Easy plays all three games almost at random: a small raise, or a call on a whim."""

from random import Random

from games.bots.luck import pick
from games.bots.standard.odds import Odds
from games.engine.hands import HAND_SIZE
from games.engine.moves import Bid, BidRange, Call, Claim, Look, Move, Reroll, Show
from games.engine.view import View

CALLS = 0.25
REROLLS = 0.2
CLAIMS_IN_REACH = 8


def choose(view: View, stream: Random) -> Move:
    legal = view.legal
    can_go_on = legal.bids or legal.pure_bids or legal.claims or legal.look
    if legal.calls and (not can_go_on or stream.random() < CALLS):
        return _call(view)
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
    rows = [(row, False) for row in legal.bids]
    if legal.pure_bids or view.most_lost(view.seat) > 1:
        rows += [(row, True) for row in legal.pure_bids]
        rows = [each for each in rows if _is_tempting(view, *each)] or rows
    row, pure = pick(rows, stream)
    return Bid(row.min_count, row.face, pure)


def _call(view: View) -> Call:
    """Exact, if that is open and likelier to be right."""
    if "exact" in view.legal.calls:
        standing = view.bids[-1]
        odds, bid = Odds(view, standing.pure), (standing.count, standing.face)
        if odds.exactly(*bid) > 1 - odds.holds(*bid):
            return Call("exact")
    return Call("liar")


def _is_tempting(view: View, row: BidRange, pure: bool) -> bool:
    """Where a bid can double the count or cost many lives, it wants some of what it names."""
    return Odds(view, pure).seen[row.face] > 0 and 2 * row.min_count <= view.dice_in_play
