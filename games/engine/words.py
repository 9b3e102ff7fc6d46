"""Bids and hands as a player would say them."""

from collections.abc import Sequence

from games.engine.hands import HandName

_UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_HANDS: dict[HandName, str] = {
    "runt": "a runt",
    "pair": "a pair of {}s",
    "two_pair": "two pair, {}s and {}s",
    "low_straight": "a low straight",
    "three_of_a_kind": "three {}s",
    "full_house": "a full house, {}s over {}s",
    "high_straight": "a high straight",
    "four_of_a_kind": "four {}s",
    "five_of_a_kind": "five {}s",
}


def number(value: int) -> str:
    return _UNITS[value] if value < len(_UNITS) else str(value)


def bid(count: int, face: int) -> str:
    return f"{number(count)} {face}{'' if count == 1 else 's'}"


def hand(name: HandName, faces: Sequence[int]) -> str:
    return _HANDS[name].format(*faces)


def either(options: Sequence[str]) -> str:
    *rest, last = options
    return f"{', '.join(rest)}, or {last}" if rest else last
