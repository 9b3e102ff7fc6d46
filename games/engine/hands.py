"""The 72 poker hands, and the best one in five dice."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from typing import Literal

from msgspec import Struct

from games.engine.dice import FACES, Faces
from games.language import say

HandName = Literal[
    "runt",
    "pair",
    "two_pair",
    "low_straight",
    "three_of_a_kind",
    "full_house",
    "high_straight",
    "four_of_a_kind",
    "five_of_a_kind",
]

HAND_SIZE = 5

# Lowest first, each with the sizes of the groups that its faces name.
GROUPS: dict[HandName, tuple[int, ...]] = {
    "runt": (),
    "pair": (2,),
    "two_pair": (2, 2),
    "low_straight": (),
    "three_of_a_kind": (3,),
    "full_house": (3, 2),
    "high_straight": (),
    "four_of_a_kind": (4,),
    "five_of_a_kind": (5,),
}
_FACES_NEEDED = (
    say("A claim of that hand names no faces."),
    say("A claim of that hand names one face."),
    say("A claim of that hand names two different faces."),
)
_STRAIGHTS: dict[Faces, HandName] = {
    (1, 2, 3, 4, 5): "low_straight",
    (2, 3, 4, 5, 6): "high_straight",
}


class PokerHand(Struct, frozen=True):
    hand: HandName
    faces: Faces


HANDS = tuple(
    PokerHand(name, faces)
    for name, groups in GROUPS.items()
    for faces in permutations(FACES, len(groups))
    if name != "two_pair" or faces[0] > faces[1]
)
_RANKS = {(hand.hand, hand.faces): rank for rank, hand in enumerate(HANDS)}


def rank(hand: HandName, faces: Sequence[int]) -> int:
    """A hand's place in `HANDS`. Raises `ValueError` if no such hand exists."""
    ordered = sorted(faces, reverse=True) if hand == "two_pair" else faces
    try:
        return _RANKS[hand, tuple(ordered)]
    except KeyError:
        raise ValueError(_FACES_NEEDED[len(GROUPS[hand])]) from None


def best_rank(dice: Faces) -> int:
    if straight := _STRAIGHTS.get(tuple(sorted(dice))):
        return rank(straight, ())
    groups = [(face, size) for face, size in Counter(dice).most_common() if size > 1]
    sizes = tuple(size for _, size in groups)
    name = next(name for name in GROUPS if GROUPS[name] == sizes)
    return rank(name, [face for face, _ in groups])
