"""Computer players: a seat's view and a random stream in, a legal move out.

The same view and stream give the same move in any process. The only state is in bounded
caches of pure functions, so any thread may call.
"""

from random import Random
from typing import Literal, get_args

from games.bots import easy, master
from games.bots.poker import normal as poker_normal
from games.bots.poker import sharp as poker_sharp
from games.bots.standard import normal, sharp
from games.engine.moves import Move
from games.engine.rules import StandardRules
from games.engine.view import View

Level = Literal["easy", "normal", "sharp", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)


def choose(level: Level, view: View, stream: Random) -> Move:
    """The move of the seat on turn."""
    rules = view.rules
    if level == "easy":
        return easy.choose(view, stream)
    if level == "master":
        return master.draw(master.shipped().policy(view), stream)
    if not isinstance(rules, StandardRules):
        return poker_normal.choose(view) if level == "normal" else poker_sharp.choose(view, stream)
    think = normal.choose if level == "normal" else sharp.choose
    return think(rules, view, stream)
