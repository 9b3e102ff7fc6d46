"""The log of a game, and what each viewer may read of it.

A `Record` is what is stored. It becomes an `Event` only through `seen_by`.
"""

from typing import Literal, assert_never
from uuid import UUID

from msgspec import Struct

from games.engine.dice import Face, Faces
from games.engine.hands import HandName
from games.engine.moves import CallType

# Why a seat left with lives to spare. It is `removed` when its player is banned or deleted.
Departure = Literal["resigned", "timed_out", "day_closed", "removed"]


class _Entry(Struct, frozen=True, tag_field="type"):
    pass


class SeatJoined(_Entry, frozen=True, tag="seat_joined"):
    seat: int


class SeatLeft(_Entry, frozen=True, tag="seat_left"):
    seat: int


class OpeningDie(Struct, frozen=True):
    seat: int
    die: Face


class OpeningRoll(_Entry, frozen=True, tag="opening_roll"):
    """One list of dice per throw: seats tied for highest throw again."""

    rolls: tuple[tuple[OpeningDie, ...], ...]
    opener: int


class Deal(_Entry, frozen=True, tag="deal"):
    """Every seat's dice. A viewer gets a `RoundStarted` in its place."""

    round: int
    opener: int
    one_die: bool
    hands: tuple[Faces, ...]
    lives: tuple[int, ...] | None = None
    dice_in_play: int | None = None
    ones_wild: bool | None = None


class RoundStarted(_Entry, frozen=True, tag="round_started"):
    """`dice` are the viewer's own, and `lives` is by seat.

    `lives`, `dice_in_play` and `ones_wild` are null in an event that release 1.0 stored.
    `cups` are the dice dealt to each seat in a replay, and null everywhere else.
    """

    round: int
    opener: int
    one_die: bool
    dice: Faces
    lives: tuple[int, ...] | None = None
    dice_in_play: int | None = None
    ones_wild: bool | None = None
    cups: tuple[Faces, ...] | None = None


class BidMade(_Entry, frozen=True, tag="bid"):
    seat: int
    count: int
    face: Face
    pure: bool = False


class DiceShown(_Entry, frozen=True, tag="show"):
    """`dice`, the new hidden dice, is null for others until the seed is published."""

    seat: int
    count: int
    face: Face
    dice: Faces | None


class ClaimMade(_Entry, frozen=True, tag="claim"):
    seat: int
    hand: HandName
    faces: Faces


class Looked(_Entry, frozen=True, tag="look"):
    """`dice` is null for others until the seed is published."""

    seat: int
    dice: Faces | None


class Rerolled(_Entry, frozen=True, tag="reroll"):
    """`positions` and `dice` (all five) are null for others until the seed is published."""

    seat: int
    count: int
    positions: tuple[int, ...] | None
    dice: Faces | None


class CallMade(_Entry, frozen=True, tag="call"):
    seat: int
    call: CallType


class RevealedHand(Struct, frozen=True):
    """Shown dice come first. `matches` is null in poker."""

    seat: int
    dice: Faces
    matches: int | None


class Reveal(_Entry, frozen=True, tag="reveal"):
    """`holds` says that at least the bid or claim was there, whatever the call.

    `lives` is by seat, as they stand afterwards. It is null in an event that release 1.0 stored.
    `losses` is the lives that each seat lost, and null in an event stored by 1.2 or earlier.
    When a right exact call costs every other seat, there is no `loser`.
    """

    hands: tuple[RevealedHand, ...]
    matches: int | None
    holds: bool
    loser: int | None
    gainer: int | None
    lives: tuple[int, ...] | None = None
    losses: tuple[int, ...] | None = None


class TimedOut(_Entry, frozen=True, tag="timeout"):
    """The turn played for the seat follows, or its `seat_out`."""

    seat: int


class SeatOut(_Entry, frozen=True, tag="seat_out"):
    """`cause` is why a seat that `resigned` left.

    It is `resigned`, `timed_out`, `day_closed` or `removed`, and later versions may add others. It
    is null for a seat that lost its last life, and in an event stored by 1.2 or earlier.
    """

    seat: int
    points: int
    resigned: bool
    cause: str | None = None


class GameFinished(_Entry, frozen=True, tag="game_finished"):
    """`points` is by seat, and empty for a table that never started."""

    winner: int | None
    points: tuple[int, ...]


class RematchOpened(_Entry, frozen=True, tag="rematch"):
    game_id: UUID


_AsStored = (
    SeatJoined
    | SeatLeft
    | OpeningRoll
    | BidMade
    | DiceShown
    | ClaimMade
    | Looked
    | Rerolled
    | CallMade
    | Reveal
    | TimedOut
    | SeatOut
    | GameFinished
    | RematchOpened
)
Record = _AsStored | Deal
Event = _AsStored | RoundStarted


def seen_by(
    record: Record, viewer: int | None, *, seed_published: bool, every_cup: bool = False
) -> Event:
    """A record as one seat may read it. A watcher is `None`.

    Each event is built afresh, so a new record or field reaches nobody until it is named here.
    """
    match record:
        case BidMade(seat, count, face, pure):
            return BidMade(seat, count, face, pure)
        case CallMade(seat, call):
            return CallMade(seat, call)
        case Reveal(revealed, matches, holds, loser, gainer, lives, losses):
            return Reveal(revealed, matches, holds, loser, gainer, lives, losses)
        case Deal(number, opener, one_die, hands, lives, in_play, ones_wild):
            own = () if viewer is None else hands[viewer]
            cups = hands if every_cup and seed_published else None
            return RoundStarted(number, opener, one_die, own, lives, in_play, ones_wild, cups)
        case ClaimMade(seat, hand, faces):
            return ClaimMade(seat, hand, faces)
        case DiceShown(seat, count, face, dice):
            return DiceShown(seat, count, face, dice if seed_published or seat == viewer else None)
        case Looked(seat, dice):
            return Looked(seat, dice if seed_published or seat == viewer else None)
        case Rerolled(seat, count, positions, dice):
            if seed_published or seat == viewer:
                return Rerolled(seat, count, positions, dice)
            return Rerolled(seat, count, positions=None, dice=None)
        case OpeningRoll(rolls, opener):
            return OpeningRoll(rolls, opener)
        case SeatJoined(seat):
            return SeatJoined(seat)
        case SeatLeft(seat):
            return SeatLeft(seat)
        case TimedOut(seat):
            return TimedOut(seat)
        case SeatOut(seat, points, resigned, cause):
            return SeatOut(seat, points, resigned, cause)
        case GameFinished(winner, scores):
            return GameFinished(winner, scores)
        case RematchOpened(game_id):
            return RematchOpened(game_id)
        case _:
            assert_never(record)
