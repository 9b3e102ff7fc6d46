"""Normal makes whichever move is likeliest to be right. It neither bluffs nor reads the bids.

Where a loss is the difference, it takes off each move the further lives that it may cost.
"""

from operator import itemgetter
from random import Random

from games.bots.standard import stakes
from games.bots.standard.odds import PARTS, Chances, Odds, at_least, tally
from games.engine.moves import Bid, Call, Move, Show
from games.engine.rules import StandardRules
from games.engine.view import View

# It opens at this share of the count that a face would average.
OPENING = 0.6
# Showing gives dice away, so it must add this much to a bid's chance.
PRICE_OF_SHOWING = 0.1

Options = list[tuple[float, Move]]


def choose(rules: StandardRules, view: View, stream: Random) -> Move:
    # By `pure`.
    odds = [Odds(view), Odds(view, pure=True)] if rules.pure_bids else [Odds(view)]
    options: Options = []
    for each in odds:
        options += _bids(rules, view, each, stream)
    if view.legal.calls:
        options += _calls(rules, view, odds[view.bids[-1].pure])
    return max(options, key=itemgetter(0))[1]


def _bids(rules: StandardRules, view: View, odds: Odds, stream: Random) -> Options:
    """And the shows that would help them."""
    options: Options = []
    for row in view.legal.rows(odds.pure):
        count, face = row.min_count, row.face
        if not view.bids:
            count = max(count, round(OPENING * view.dice_in_play * odds.parts[face] / PARTS))
        # Between bids that are equally safe it names the face it has most of.
        liking = (odds.seen[face] + stream.random()) * 1e-6
        safety = _safety(rules, view, odds.by_need[face])[count - odds.seen[face]]
        options.append((safety + liking, Bid(count, face, odds.pure)))
        for show in view.legal.shows:
            if show.face == face or (show.face == 1 and view.ones_wild):
                move = Show(show.max_count, show.face)
                safety = _after(rules, view, odds, move, count, face)
                options.append((safety - PRICE_OF_SHOWING, move))
    return options


def _calls(rules: StandardRules, view: View, odds: Odds) -> Options:
    count, face = view.bids[-1].count, view.bids[-1].face
    risks = odds.by_need[face]
    if rules.loss == "difference":
        risks = stakes.risk_of_liar(view, risks, par=0)
    options: Options = [(1 - risks[count - odds.seen[face]], Call("liar"))]
    if "exact" in view.legal.calls:
        hits_everyone = rules.exact_reward == "others_lose"
        worth = 1 - stakes.risk_of_right_exact(rules, view) if hits_everyone else 1
        options.append((worth * odds.exactly(count, face), Call("exact")))
    return options


def _safety(rules: StandardRules, view: View, holds: Chances) -> Chances:
    # At a par of 0 only its own lives count, so it need not know who would call.
    return holds if rules.loss == "one" else stakes.safety_of_bid(view, holds, view.seat, par=0)


def _after(
    rules: StandardRules, view: View, odds: Odds, show: Show, count: int, face: int
) -> float:
    """The safety of a bid once these matches are shown and the other dice rerolled."""
    kept = odds.seen[face] - tally(view.dice, view.ones_wild)[face] + show.count
    holds = at_least(odds.unseen + len(view.dice) - show.count, odds.parts[face])
    return _safety(rules, view, holds)[count - kept]
