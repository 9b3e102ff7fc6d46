"""What a call is worth where it can cost more than one life.

A risk is 1 if this seat loses a life and 0 if a rival does. If nobody does it is **par**, one over
the seats in. So each further life of its own adds 1 - par, and each of a rival's takes off par.
"""

from functools import lru_cache

from games.bots.standard.odds import NEEDS, Chances
from games.engine.rules import StandardRules
from games.engine.view import View


def safety_of_bid(view: View, holds: Chances, caller: int, par: float) -> Chances:
    """By need, 1 less the risk of a bid that is called. Where a loss is one life, it is `holds`."""
    return _weighed(holds, view.most_lost(view.seat), 1 - par, view.most_lost(caller), par)


def risk_of_liar(view: View, holds: Chances, par: float) -> Chances:
    """By the need of the standing bid. Where a loss is one life, it is `holds`."""
    bidder = view.bids[-1].seat
    return _weighed(holds, view.most_lost(bidder), par, view.most_lost(view.seat), 1 - par)


def risk_of_right_exact(rules: StandardRules, view: View) -> float:
    seats = len(view.lives) - view.lives.count(0)
    par = 1 / seats
    if rules.exact_reward == "others_lose":
        return par - (seats - 1) * par
    return 2 * par - 1 if view.lives[view.seat] < rules.lives else par


@lru_cache(maxsize=1024)
def _weighed(
    holds: Chances, bidder_has: int, bidder_weighs: float, caller_has: int, caller_weighs: float
) -> Chances:
    """`holds`, less the lives after the first that the bidder may lose, and plus the caller's."""
    by_need = dict(zip(NEEDS, holds, strict=True))

    def reaches(need: int) -> float:
        return by_need.get(need, float(need < 0))

    return tuple(
        reaches(need)
        - bidder_weighs * sum(1 - reaches(need - short + 1) for short in range(2, bidder_has + 1))
        + caller_weighs * sum(reaches(need + spare) for spare in range(2, caller_has + 1))
        for need in NEEDS
    )
