"""Where every die, and every computer player's luck, comes from."""

import hashlib
import hmac
from collections.abc import Iterable
from random import Random
from typing import Annotated, Protocol

from msgspec import Meta

Face = Annotated[int, Meta(ge=1, le=6)]
Faces = tuple[Face, ...]

FACES = range(1, 7)
SEED_BYTES = 32


class Dice(Protocol):
    def roll(self, round: int, seat: int, roll: int, indexes: Iterable[int]) -> Faces: ...


class Seed:
    """A game's secret. Each die is a function of it and of the die's place in the game."""

    def __init__(self, secret: bytes) -> None:
        self._secret = secret

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self._secret).hexdigest()

    def roll(self, round: int, seat: int, roll: int, indexes: Iterable[int]) -> Faces:
        return tuple(
            int.from_bytes(self._digest(f"die:{round}:{seat}:{roll}:{index}")[:6]) % 6 + 1
            for index in indexes
        )

    def stream(self, decision: str) -> Random:
        """Randomness for one decision of a computer player. It says nothing about any die."""
        return Random(int.from_bytes(self._digest(f"bot:{decision}")))

    def _digest(self, message: str) -> bytes:
        return hmac.digest(self._secret, message.encode(), "sha256")
