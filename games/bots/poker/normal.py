"""Normal claims what it has, lies only when it must, and takes no notice of what is claimed."""

from games.bots.poker import odds, reading
from games.engine.moves import Call, Look, Move
from games.engine.view import View

# With one set it must call unseen or not at all, and does when the claim's chance is under this.
CALLS_BELOW = 0.3


def choose(view: View) -> Move:
    legal, standing = view.legal, odds.standing(view)
    holds = reading.holds(reading.cup(view, reads=False), standing) if legal.calls else 1
    if not legal.claims:
        return Look() if legal.look and holds >= CALLS_BELOW else Call("liar")

    cup = odds.place(view.dice)
    if odds.RANKS[cup] > standing or not legal.reroll:
        return odds.claim(max(odds.RANKS[cup], standing + 1))
    keeps = odds.KEEPS[cup]
    beats = odds.AT_LEAST[keeps, standing + 1]
    return (
        Call("liar") if 1 - holds > beats.max() else odds.reroll(view.dice, keeps[beats.argmax()])
    )
