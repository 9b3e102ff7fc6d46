"""Normal makes whichever move is likeliest to be right. It neither bluffs nor reads the bids."""

from random import Random

from games.bots.standard.odds import PARTS, Odds, at_least, tally
from games.engine.moves import Bid, Call, Move, Show
from games.engine.view import View

# It opens at this share of the count that a face would average.
OPENING = 0.6
# Showing gives dice away, so it must add this much to a bid's chance.
PRICE_OF_SHOWING = 0.1


def choose(view: View, stream: Random) -> Move:
    odds, legal = Odds(view), view.legal
    options: list[tuple[float, Move]] = []
    for row in legal.bids:
        count, face = row.min_count, row.face
        if not view.bids:
            count = max(count, round(OPENING * view.dice_in_play * odds.parts[face] / PARTS))
        # Between bids that are equally safe it names the face it has most of.
        liking = (odds.seen[face] + stream.random()) * 1e-6
        options.append((odds.holds(count, face) + liking, Bid(count, face)))
        for show in legal.shows:
            if show.face == face or (show.face == 1 and view.ones_wild):
                move = Show(show.max_count, show.face)
                options.append((_after(view, odds, move, count, face) - PRICE_OF_SHOWING, move))
    if legal.calls:
        count, face = view.bids[-1].count, view.bids[-1].face
        holds = odds.holds(count, face)
        options.append((1 - holds, Call("liar")))
        if "exact" in legal.calls:
            options.append((holds - odds.holds(count + 1, face), Call("exact")))
    return max(options, key=lambda option: option[0])[1]


def _after(view: View, odds: Odds, show: Show, count: int, face: int) -> float:
    """The chance that a bid holds once these matches are shown and the other dice rerolled."""
    kept = odds.seen[face] - tally(view.dice, view.ones_wild)[face] + show.count
    return at_least(odds.unseen + len(view.dice) - show.count, odds.parts[face])[count - kept]
