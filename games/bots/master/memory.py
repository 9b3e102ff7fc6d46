"""The seats' reputations, as both of Master's networks are told them."""

import numpy as np

from games.bots.master.network import Array, Each
from games.engine.reputations import CALLED, CANDID, RAISED, REVEALED
from games.engine.state import Reputation
from games.engine.view import View

# What a reputation is known by, in places after the seat on turn: itself, the next, the previous.
WHOSE = (0, 1, -1)
# Each count is divided by its total and this much more, so that a little evidence says little.
DOUBT = 3
# The share of its bids that a player of no known kind makes candidly.
USUAL_CANDOUR = 0.65

_FIELDS = len(Reputation._fields)
_NO_MEMORY = np.zeros(len(WHOSE) * _FIELDS, np.float32)
_PREVIOUS = WHOSE.index(-1) * _FIELDS
# For each count, those that make its total: the bids revealed, or the answers to its kind of bid.
_TOTALLED = [*[[REVEALED]] * RAISED, *[[RAISED, CALLED], [RAISED + 1, CALLED + 1]] * 2]
_TOTALS = np.kron(
    np.eye(len(WHOSE)), [np.isin(range(_FIELDS), places) for places in _TOTALLED]
).astype(np.float32)


def recalled(view: View, following: int, previous: int) -> Array:
    """The counts of each of `WHOSE`, end to end."""
    known = view.reputations
    if not known:
        return _NO_MEMORY
    return np.array(known[view.seat] + known[following] + known[previous], np.float32)


def rates(counts: Array) -> Array:
    shares: Array = 2 * counts / (_TOTALS.dot(counts) + DOUBT)
    return shares


def candour(rates: Array) -> Each:
    """How much more than usual the previous seat has bid what it held."""
    return 2 * (rates[_PREVIOUS + CANDID] - USUAL_CANDOUR * rates[_PREVIOUS + REVEALED])
