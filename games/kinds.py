"""What each kind of table can do. Services ask this, and never test a game's mode."""

from typing import Literal, NamedTuple

Mode = Literal["solo", "friends", "daily"]


class Kind(NamedTuple):
    name: str
    # What clients are told. Its values are fixed, so kinds share them.
    mode: Mode
    # People wait on each other at it: it has a lobby, a clock, reactions and a place in inboxes.
    live: bool = False
    # It has an invite, and seat 0 starts it and may kick. Otherwise it starts by itself.
    hosted: bool = False
    hints: bool = False
    rematch: bool = True
    rated: bool = False
    # A turn played in time wipes out the seat's earlier timeouts.
    forgives_timeouts: bool = True


SOLO = Kind("Solo", "solo", hints=True)
FRIENDS = Kind("Friends", "friends", live=True, hosted=True)
MATCH = Kind("Match", "friends", live=True, rated=True, forgives_timeouts=False)
PRACTICE = Kind("Practice", "daily", hints=True, rematch=False)
RANKED = Kind("Ranked", "daily", rematch=False)

ORDINARY = {kind.mode: kind for kind in (SOLO, FRIENDS, PRACTICE)}
LIVE_MODES = [mode for mode, kind in ORDINARY.items() if kind.live]
