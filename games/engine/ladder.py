"""What outbids what in the standard game."""

from functools import cache

from games.engine.dice import FACES
from games.engine.moves import BidRange
from games.engine.rules import Ladder, Ones


@cache
def openings(ones: Ones, dice_in_play: int, single_die: bool) -> tuple[BidRange, ...]:
    may_bid_ones = ones == "plain" or (ones == "dudo" and single_die)
    return tuple(BidRange(face, 1, dice_in_play) for face in FACES if face > 1 or may_bid_ones)


@cache
def raises(
    ladder: Ladder, ones: Ones, dice_in_play: int, count: int, face: int
) -> tuple[BidRange, ...]:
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


def lowest(bids: tuple[BidRange, ...], ladder: Ladder, ones: Ones) -> BidRange:
    """The row that holds the smallest step up. A Dudo bid on 1s weighs double."""
    if ladder == "loose":
        return bids[0]

    def height(row: BidRange) -> tuple[int, int]:
        doubled = row.face == 1 and ones == "dudo"
        return (2 * row.min_count, 7) if doubled else (row.min_count, row.face)

    return min(bids, key=height)
