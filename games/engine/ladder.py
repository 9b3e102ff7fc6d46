"""What outbids what in the standard game."""

from functools import cache
from math import ceil

from games.engine.dice import FACES
from games.engine.moves import BidRange
from games.engine.rules import Ladder, Ones

# How the faces of pure bids rank, lowest first.
PURE_FACES = (2, 3, 4, 5, 6, 1)

Rows = tuple[BidRange, ...]


@cache
def openings(ones: Ones, dice_in_play: int, single_die: bool) -> Rows:
    may_bid_ones = ones == "plain" or (ones == "dudo" and single_die)
    return tuple(BidRange(face, 1, dice_in_play) for face in FACES if face > 1 or may_bid_ones)


@cache
def raises(ladder: Ladder, ones: Ones, dice_in_play: int, count: int, face: int) -> Rows:
    """The bids that raise `count` of `face`, in face order."""

    def counts(new_face: int) -> range:
        def at_least(lowest: int) -> range:
            return range(lowest, dice_in_play + 1)

        if new_face == face:
            return at_least(count + 1)
        if new_face == 1 and ones == "wild":
            return range(0)
        if new_face == 1 and ones == "dudo":
            return at_least((count + 1) // 2)
        if face == 1 and ones == "dudo":
            return at_least(2 * count + 1)
        if new_face < face:
            return at_least(count + 1) if ladder == "common" else range(0)
        if ladder == "strict":
            return range(count, count + 1)
        return at_least(count if ladder == "common" else 1)

    return tuple(BidRange(new, span[0], span[-1]) for new in FACES if (span := counts(new)))


@cache
def wild_and_pure_openings(dice_in_play: int, seats_in: int) -> tuple[Rows, Rows]:
    wild = min(ceil(1.5 * seats_in), dice_in_play)
    return _from(wild, FACES[1:], dice_in_play), _from(seats_in, FACES, dice_in_play)


@cache
def wild_and_pure_raises(dice_in_play: int, count: int, face: int, pure: bool) -> tuple[Rows, Rows]:
    """Only a wild bid can be followed by one of the same count and no higher face: no circles."""
    if not pure:
        return raises("common", "wild", dice_in_play, count, face), _from(
            count, FACES, dice_in_play
        )
    higher = PURE_FACES[PURE_FACES.index(face) + 1 :]
    rows = (BidRange(new, count + (new not in higher), dice_in_play) for new in FACES)
    still_pure = tuple(row for row in rows if row.min_count <= dice_in_play)
    return _from(2 * count, FACES[1:], dice_in_play), still_pure


def _from(count: int, faces: range, dice_in_play: int) -> Rows:
    return tuple(BidRange(face, count, dice_in_play) for face in faces if count <= dice_in_play)


def lowest(bids: Rows, ladder: Ladder, ones: Ones) -> BidRange:
    """The row that holds the smallest step up. A Dudo bid on 1s weighs double."""
    if ladder == "loose":
        return bids[0]

    def height(row: BidRange) -> tuple[int, int]:
        if row.face > 1 or ones == "plain":
            return row.min_count, row.face
        # Where 1s are wild only a pure bid names them, and it ranks them highest too.
        return row.min_count * (2 if ones == "dudo" else 1), 7

    return min(bids, key=height)
