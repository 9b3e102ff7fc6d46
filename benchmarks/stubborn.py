"""Two outside bots for any rules: one calls whenever it may, and the other only when it must.

Otherwise they make the least bid of their best face, and claim what they hold if that is enough.
"""

from benchmarks.styles import LIAR, Game, Move
from games.engine import hands


def always_calls(game: Game) -> Move:
    return LIAR if game["legal"]["calls"] else never_calls(game)


def never_calls(game: Game) -> Move:
    legal, dice = game["legal"], game["you"]["dice"]
    if legal["look"]:
        return {"move": "look"}
    if claims := legal["claims"]:
        least = hands.rank(claims[0]["hand"], claims[0]["faces"])
        claim = hands.HANDS[max(least, hands.best_rank(tuple(dice)))]
        return {"move": "claim", "hand": claim.hand, "faces": claim.faces}
    if rows := legal["bids"] or legal["pure_bids"]:
        row = max(rows, key=lambda row: dice.count(row["face"]) - row["min_count"])
        pure = not legal["bids"]
        return {"move": "bid", "count": row["min_count"], "face": row["face"], "pure": pure}
    return LIAR
