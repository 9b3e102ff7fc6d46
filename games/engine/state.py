"""Everything there is to know about a game, hidden dice included.

This is the stored snapshot, which leaves defaults out. A new field needs a default. Any other
change, to a default too, needs a new `format` and a migration.
"""

from typing import NamedTuple, TypeVar

from msgspec import Struct

from games.engine.dice import Face, Faces
from games.engine.hands import HandName
from games.engine.rules import Rules


class SeatBid(Struct, frozen=True):
    """A bid, with how many dice its seat rerolled on that turn."""

    seat: int
    count: int
    face: Face
    rerolled: int
    pure: bool = False


class SeatClaim(Struct, frozen=True):
    """A claim, with how many dice its seat rerolled on that turn."""

    seat: int
    hand: HandName
    faces: Faces
    rerolled: int


class Round(Struct, frozen=True, omit_defaults=True):
    number: int
    turn: int
    # By seat. In `one_set`, the cup as that seat last saw it.
    hidden: tuple[Faces, ...]
    shown: tuple[Faces, ...]
    one_die: bool = False
    bids: tuple[SeatBid, ...] = ()
    claims: tuple[SeatClaim, ...] = ()
    # Rerolls by anyone this round: it numbers the next roll.
    rolls: int = 0
    # What the seat on turn has done so far this turn.
    rerolled: int = 0
    looked: bool = False

    @property
    def mid_turn(self) -> bool:
        return self.looked or self.rerolled > 0

    @property
    def decision(self) -> str:
        """A name for the choice now to be made, which no other choice in the game shares."""
        said = len(self.bids) + len(self.claims)
        return f"{self.number}:{self.turn}:{said}:{self.rolls}:{self.looked:d}"


class Reputation(NamedTuple):
    """One seat's play in the rounds so far, as `reputations` counts it."""

    # Its bids or claims whose cup was lifted, and how many of those were of each kind.
    revealed: int = 0
    candid: int = 0
    bluffs: int = 0
    long_shots: int = 0
    # How it answered the bids or claims of others.
    raised_likely: int = 0
    raised_long_shots: int = 0
    called_likely: int = 0
    called_long_shots: int = 0


class Table(Struct, frozen=True, omit_defaults=True, tag_field="format", tag=1):
    rules: Rules
    # The seats that keep the game going: it finishes when none of them is left in.
    people: tuple[int, ...]
    lives: tuple[int, ...]
    points: tuple[int | None, ...]
    # The last round stays here once the game has finished.
    round: Round
    finished: bool = False
    winner: int | None = None
    had_one_die_round: tuple[int, ...] = ()
    # By seat, until the game finishes. One that was stored without them goes on without them.
    reputations: tuple[Reputation, ...] = ()

    @property
    def seats_in(self) -> list[int]:
        return [seat for seat, lives in enumerate(self.lives) if lives]

    def seat_after(self, seat: int) -> int:
        for later in range(seat + 1, len(self.lives)):
            if self.lives[later]:
                return later
        return self.seats_in[0]


_T = TypeVar("_T")


def with_seat(by_seat: tuple[_T, ...], seat: int, value: _T) -> tuple[_T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
