"""The moves that the rule sheets' tips advise, which a review must not fault."""

from games.bots.poker import odds as poker_odds
from games.bots.standard.odds import Odds, at_least, tally
from games.engine import hands
from games.engine.moves import Bid, Call, Claim, Move
from games.engine.view import View

_TIE = 1e-9


def advise(view: View, move: Move) -> bool:
    match move:
        case Bid():
            return _advise_bid(view, move)
        case Claim(hand, faces):
            return hands.rank(hand, faces) <= hands.best_rank(view.dice)
        case Call("liar"):
            return _raise_margin(view) < _TIE if view.bids else best_after_reroll(view) < 0.5
    return False


def believable(view: View, bid: Bid) -> bool:
    """Whether someone who saw no cup would give it even odds."""
    shown = sum(view.shown, ())
    need = bid.count - tally(shown, view.ones_wild)[bid.face]
    return at_least(view.dice_in_play - len(shown), Odds(view).parts[bid.face])[need] >= 0.5


def best_after_reroll(view: View) -> float:
    """The chance of the standing claim, had its maker kept back the dice that suit it best."""
    size = hands.HAND_SIZE - view.claims[-1].rerolled
    keeps = [at for at, kept in enumerate(poker_odds.KEPT) if len(kept) == size]
    return float(poker_odds.AT_LEAST[keeps, poker_odds.standing(view)].max())


def _advise_bid(view: View, bid: Bid) -> bool:
    """Up to the count to expect. And unless it is time to call, the best raise or a fair bluff."""
    odds = Odds(view)
    if bid.count <= odds.mean(bid.face) + _TIE:
        return True
    if view.legal.calls and _raise_margin(view) < -_TIE:
        return False
    is_best = odds.holds(bid.count, bid.face) > odds.best_raise(view.legal) - _TIE
    return is_best or believable(view, bid)


def _raise_margin(view: View) -> float:
    """How much likelier the best raise is to be true than the standing bid is to be false."""
    odds, standing = Odds(view), view.bids[-1]
    holds = odds.holds(standing.count, standing.face)
    # A bid that is sure to hold is never likelier to be false, however bad the raises are.
    return 1 if holds == 1 else odds.best_raise(view.legal) - (1 - holds)
