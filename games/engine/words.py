"""Bids, hands and rules as a player would say them."""

from collections.abc import Sequence

from games.engine.hands import HandName
from games.engine.rules import StandardRules
from games.language import COMMA, Sentence, plural, say, series, wording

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


def bid(count: int, face: int, pure: bool = False) -> Sentence:
    """The count is in words, since "13 2s" runs together."""
    if pure:
        return plural(
            "{count:words} pure {face:singular}",
            "{count:words} pure {face:plural}",
            count=count,
            face=face,
            pure=True,
        )
    return plural(
        "{count:words} {face:singular}", "{count:words} {face:plural}", count=count, face=face
    )


def hand(name: HandName, faces: Sequence[int]) -> Sentence:
    return _HANDS[name](hand=name, faces=faces)


def exact_window(rules: StandardRules) -> Sentence:
    """Of rules in which it is not `always`."""
    if rules.exact_when == "three_seats":
        return say("Exact can be called only while three or more players are in.")
    if rules.life_counters and rules.exact_when == "half":
        return say("Exact can be called only while half or more of the counters are left.")
    if rules.life_counters:
        return say("Exact can be called only while more than half of the counters are left.")
    if rules.exact_when == "half":
        return say("Exact can be called only while half or more of the dice are in play.")
    return say("Exact can be called only while more than half of the dice are in play.")


def either(options: Sequence[Sentence]) -> Sentence:
    # Translators: what stands before the last of several choices.
    return series(options, COMMA, say(", or "))
