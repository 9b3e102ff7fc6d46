"""Everything there is to know about a game, hidden dice included.

This is the stored snapshot. A new field needs a default; any other change needs a new
`format` and a migration.
"""

from typing import TypeVar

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


class SeatClaim(Struct, frozen=True):
    """A claim, with how many dice its seat rerolled on that turn."""

    seat: int
    hand: HandName
    faces: Faces
    rerolled: int


class Round(Struct, frozen=True):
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


class Table(Struct, frozen=True, tag_field="format", tag=1):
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

    @property
    def seats_in(self) -> list[int]:
        return [seat for seat, lives in enumerate(self.lives) if lives]

    def seat_after(self, seat: int) -> int:
        seats = self.seats_in
        return next((later for later in seats if later > seat), seats[0])


_T = TypeVar("_T")


def with_seat(by_seat: tuple[_T, ...], seat: int, value: _T) -> tuple[_T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
