"""What each kind of table can do. Services ask this, and never test a game's mode."""

from dataclasses import dataclass
from typing import Literal

Mode = Literal["solo", "friends", "daily"]


@dataclass(frozen=True, eq=False)
class Kind:
    # As it is stored.
    name: str
    # What clients are told. Its values are fixed, so kinds share them.
    mode: Mode
    # People wait on each other at it: it has a lobby, a clock, reactions and a place in inboxes.
    live: bool = False
    # It has an invite, and seat 0 starts it and may kick.
    hosted: bool = False
    # Strangers are seated at it, and it starts by itself at its `starts_at`.
    matched: bool = False
    hints: bool = False
    rematch: bool = True
    rated: bool = False
    # Its result goes on its day's board, and it is resigned when that day closes.
    ranked: bool = False
    # Other games are dealt from its seed, so finishing does not publish that.
    shares_seed: bool = False
    # A turn played in time wipes out the seat's earlier timeouts.
    forgives_timeouts: bool = True


SOLO = Kind("solo", "solo", hints=True)
FRIENDS = Kind("friends", "friends", live=True, hosted=True)
MATCH = Kind("match", "friends", live=True, matched=True, rated=True, forgives_timeouts=False)
PRACTICE = Kind("practice", "daily", hints=True, rematch=False, shares_seed=True)
RANKED = Kind("ranked", "daily", rematch=False, ranked=True, shares_seed=True)

BY_NAME = {kind.name: kind for kind in (SOLO, FRIENDS, MATCH, PRACTICE, RANKED)}


def where(**traits: object) -> list[Kind]:
    """For a query: `where(live=True)`."""
    return [kind for kind in BY_NAME.values() if traits.items() <= vars(kind).items()]
