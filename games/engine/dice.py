"""Where every die, and every computer player's luck, comes from."""

import hashlib
import hmac
from collections.abc import Iterable
from random import Random
from typing import Annotated, Literal, NamedTuple, Protocol

from msgspec import Meta

Face = Annotated[int, Meta(ge=1, le=6)]
Faces = tuple[Face, ...]

# How the attempts at a daily game are dealt: all alike, or by `OwnCup`.
DailyDeal = Literal["shared", "own_cup"]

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


class OwnCup(NamedTuple):
    """Every attempt at a day has the same opening roll and deals to seat 0, and nothing else."""

    day: Seed
    attempt: Seed

    def roll(self, round: int, seat: int, roll: int, indexes: Iterable[int]) -> Faces:
        seed = self.day if round == 0 or seat == roll == 0 else self.attempt
        return seed.roll(round, seat, roll, indexes)

    def stream(self, decision: str) -> Random:
        return self.attempt.stream(decision)


def seeded(seed: bytes, attempt_seed: bytes | None) -> Seed | OwnCup:
    return OwnCup(Seed(seed), Seed(attempt_seed)) if attempt_seed else Seed(seed)
