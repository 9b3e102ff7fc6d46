from games.models.games import Event, Game, IdempotencyKey, Person, Seat
from games.models.jobs import JobRun
from games.models.players import BlockedWord, LinkCode, Player, RecoveryCode, Token
from games.models.presets import Preset

__all__ = [
    "BlockedWord",
    "Event",
    "Game",
    "IdempotencyKey",
    "JobRun",
    "LinkCode",
    "Person",
    "Player",
    "Preset",
    "RecoveryCode",
    "Seat",
    "Token",
]
