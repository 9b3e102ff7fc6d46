"""Who sits where: the longest-seated person, then the computers, then the others as they came.

So numbers shift while a table waits, and are final once it starts.
"""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

HOST = 0


def in_order(people: Sequence[T], bots: Sequence[T]) -> list[T]:
    return [*people[:1], *bots, *people[1:]]


def seat_of_person(place: int, bots: Sequence[object]) -> int:
    """`place` counts the people who have sat for longer."""
    return place + len(bots) if place else HOST


def bot_at(seat: int, bots: Sequence[T]) -> T | None:
    return bots[seat - 1] if 1 <= seat <= len(bots) else None
