"""Master plays classic bidding from solved tables where it has them, and else by its network.

Under other rules it plays the same way for as long as a round looks classic, and leaves the
rest to Sharp.
"""

from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from games.bots import luck
from games.bots.master.endgames import Endgames
from games.bots.master.network import Network, Policy
from games.bots.standard import sharp
from games.engine.moves import Bid, Call, Move
from games.engine.rules import StandardRules
from games.engine.view import View

DATA = Path(__file__).with_name("data")


class Master(NamedTuple):
    network: Network
    endgames: Endgames

    @classmethod
    def load(cls, folder: Path) -> "Master":
        return cls(Network.load(folder / "network.npz"), Endgames.load(folder / "endgames.npz"))

    def save(self, folder: Path) -> None:
        self.network.save(folder / "network.npz")
        self.endgames.save(folder / "endgames.npz")

    def policy(self, view: View) -> Policy:
        """The moves that it has learnt for this turn: none unless the round looks classic."""
        rules = view.rules
        if not isinstance(rules, StandardRules) or not _looks_classic(rules, view):
            return []
        policy = self.endgames.policy(view) or self.network.policy(view)
        if rules.ladder == "strict":
            return [(move, weight) for move, weight in policy if view.legal.allows(move)]
        return policy

    def choose(self, rules: StandardRules, view: View, stream: Random) -> Move:
        policy = self.policy(view)
        if not policy or rules.exact_call or rules.show_and_reroll or rules.ones == "dudo":
            move = sharp.choose(rules, view, stream)
            if not (policy and _is_classic(move)):
                return move
        return policy[luck.weighted([weight for _, weight in policy], stream)][0]


@cache
def shipped() -> Master:
    return Master.load(DATA)


def _looks_classic(rules: StandardRules, view: View) -> bool:
    if not view.ones_wild or rules.ladder == "loose" or any(view.shown):
        return False
    if rules.ones == "dudo":
        # Round a bigger table, bids on 1s matter too much for the network to gain anything.
        two_seats = len(view.lives) - view.lives.count(0) == 2
        return two_seats and all(bid.face > 1 for bid in view.bids)
    return True


def _is_classic(move: Move) -> bool:
    return move.face > 1 if isinstance(move, Bid) else move == Call("liar")
