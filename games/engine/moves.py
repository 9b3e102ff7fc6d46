"""What a seat can do, and which of those things it may do now."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.engine import hands
from games.engine.dice import Face, Faces
from games.engine.hands import HAND_SIZE, HandName, PokerHand
from games.engine.rules import MAX_DICE, MAX_SEATS
from games.language import say

MAX_COUNT = MAX_SEATS * MAX_DICE

CallType = Literal["liar", "exact"]
Count = Annotated[int, Meta(ge=1, le=MAX_COUNT)]
Position = Annotated[int, Meta(ge=0, le=HAND_SIZE - 1)]


class _Move(Struct, frozen=True, tag_field="move", forbid_unknown_fields=True):
    pass


class Bid(_Move, frozen=True, tag="bid"):
    """In a `pure` bid, 1s count only as 1s."""

    count: Count
    face: Face
    pure: bool = False


class Call(_Move, frozen=True, tag="call"):
    type: CallType


class Show(_Move, frozen=True, tag="show"):
    count: Count
    face: Face


class Claim(_Move, frozen=True, tag="claim"):
    hand: HandName
    faces: Faces = ()

    def __post_init__(self) -> None:
        hands.rank(self.hand, self.faces)

    @property
    def named(self) -> PokerHand:
        """The hand claimed, with its faces in ranking order."""
        return hands.HANDS[hands.rank(self.hand, self.faces)]


class Look(_Move, frozen=True, tag="look"):
    pass


class Reroll(_Move, frozen=True, tag="reroll"):
    positions: tuple[Position, ...]

    def __post_init__(self) -> None:
        if not 0 < len(set(self.positions)) == len(self.positions):
            raise ValueError(say("A reroll names one to five different dice."))


Move = Bid | Call | Show | Claim | Look | Reroll


class BidRange(Struct, frozen=True):
    """Every count from `min_count` to `max_count` may be bid on this face."""

    face: Face
    min_count: int
    max_count: int


class ShowRange(Struct, frozen=True):
    """From one to `max_count` dice of this face may be shown."""

    face: Face
    max_count: int


class Legal(Struct, frozen=True):
    """Every move that is open, and no other. All empty off your turn.

    A bid from `pure_bids` is sent with `pure`.
    """

    bids: tuple[BidRange, ...] = ()
    pure_bids: tuple[BidRange, ...] = ()
    calls: tuple[CallType, ...] = ()
    shows: tuple[ShowRange, ...] = ()
    claims: tuple[PokerHand, ...] = ()
    look: bool = False
    reroll: bool = False

    def rows(self, pure: bool) -> tuple[BidRange, ...]:
        return self.pure_bids if pure else self.bids

    def lowest_bids(self) -> list[Bid]:
        """One for each row, of either kind."""
        return [
            Bid(row.min_count, row.face, pure) for pure in (False, True) for row in self.rows(pure)
        ]

    def allows(self, move: Move) -> bool:
        match move:
            case Bid():
                for row in self.rows(move.pure):
                    if row.face == move.face:
                        return row.min_count <= move.count <= row.max_count
                return False
            case Call(call):
                return call in self.calls
            case Show(count, face):
                return any(r.face == face and 1 <= count <= r.max_count for r in self.shows)
            case Claim():
                return move.named in self.claims
            case Look():
                return self.look
            case Reroll():
                return self.reroll


NO_MOVES = Legal()
