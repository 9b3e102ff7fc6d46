"""Computer players: a seat's view and a random stream in, a legal move out.

The same view and stream give the same move in any process. Nothing here is mutable but
caches of pure functions, so any thread may call it.
"""

from random import Random
from typing import Literal, get_args

from games.bots import easy, normal
from games.engine.moves import Move
from games.engine.rules import StandardRules
from games.engine.view import View

Level = Literal["easy", "normal", "sharp", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)


def choose(level: Level, view: View, stream: Random) -> Move:
    """The move of the seat on turn."""
    if level != "easy" and isinstance(view.rules, StandardRules):
        return normal.choose(view, stream)
    return easy.choose(view, stream)
