"""Normal in the standard game: plain odds from the dice it can see. It never bluffs."""

from random import Random

from games.bots import odds
from games.engine.moves import Bid, Call, Move
from games.engine.view import View


def choose(view: View, stream: Random) -> Move:
    options: list[tuple[float, Move]] = [
        (
            odds.holds(view, row.min_count, row.face) + stream.random() / 100,
            Bid(row.min_count, row.face),
        )
        for row in view.legal.bids
    ]
    if view.legal.calls:
        standing = view.bids[-1]
        options.append((1 - odds.holds(view, standing.count, standing.face), Call("liar")))
    return max(options, key=lambda option: option[0])[1]
