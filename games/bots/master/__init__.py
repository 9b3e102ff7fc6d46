"""Master plays it safe from solved tables, or leans on its rival with the network for its game.

`games.tools.training` makes the data. A network is handed a `Question`, which the `ask` function
of `standard` or `poker` builds from a `Turn`: what one seat knows.
"""

from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from games.bots import luck
from games.bots.master import poker, standard
from games.bots.master.endgames import Endgames
from games.bots.master.network import Each, Network, Policy
from games.engine.moves import Move
from games.engine.rules import StandardRules
from games.engine.view import View

DATA = Path(__file__).with_name("data")
# With no more dice than this in any cup, it keeps to its tables whatever it knows of its rival.
SMALL_CUP = 3


class Master(NamedTuple):
    standard: Network
    poker: Network
    endgames: Endgames

    @classmethod
    def load(cls, folder: Path) -> "Master":
        return cls(
            Network.load(folder / "standard.npz"),
            Network.load(folder / "poker.npz"),
            Endgames.load(folder / "endgames.npz"),
        )

    def save(self, folder: Path) -> None:
        for name, part in self._asdict().items():
            part.save(folder / f"{name}.npz")

    def policy(self, view: View) -> Policy:
        """The moves that it plays on this turn."""
        rules = view.rules
        if not isinstance(rules, StandardRules):
            return poker.policy(self.poker, view)
        revealed = view.reputations[view.rivals[0]].revealed if view.reputations else 0
        solved = plays_safe(max(view.dice_counts), revealed) and self.endgames.policy(rules, view)
        return solved or standard.policy(self.standard, rules, view)


def plays_safe(largest_cup: Each, revealed: Each) -> Each:
    """Whether it plays from a table, if it has one. `revealed` is from the rival's reputation.

    The network wins more from a rival whom it can read, and loses more to one who has studied it.
    """
    return (largest_cup <= SMALL_CUP) | (revealed == 0)


def draw(policy: Policy, stream: Random) -> Move:
    return policy[luck.weighted([weight for _, weight in policy], stream)][0]


@cache
def shipped() -> Master:
    return Master.load(DATA)
