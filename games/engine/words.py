"""Bids and hands as a player would say them."""

from collections.abc import Sequence

from games.engine.hands import HandName
from games.language import Sentence, plural, say, series, wording

_HANDS = {
    "runt": wording("a runt"),
    "pair": wording("a pair of {faces[0]:plural}"),
    "two_pair": wording("two pair, {faces[0]:plural} and {faces[1]:plural}"),
    "low_straight": wording("a low straight"),
    "three_of_a_kind": wording("three {faces[0]:plural}"),
    "full_house": wording("a full house, {faces[0]:plural} over {faces[1]:plural}"),
    "high_straight": wording("a high straight"),
    "four_of_a_kind": wording("four {faces[0]:plural}"),
    "five_of_a_kind": wording("five {faces[0]:plural}"),
}


def bid(count: int, face: int) -> Sentence:
    """The count is in words, since "13 2s" runs together."""
    return plural(
        "{count:words} {face:singular}", "{count:words} {face:plural}", count=count, face=face
    )


def hand(name: HandName, faces: Sequence[int]) -> Sentence:
    return _HANDS[name](hand=name, faces=faces)


def either(options: Sequence[Sentence]) -> Sentence:
    # Translators: what stands before the last of several choices.
    return series(options, ", ", say(", or "))
