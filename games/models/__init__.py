from games.models.apps import App, Notice, Tie
from games.models.games import Event, Game, IdempotencyKey, PackedLog, Person, Seat
from games.models.jobs import JobRun, Setback
from games.models.players import BlockedWord, LinkCode, Player, RecoveryCode, Token
from games.models.presets import Preset

__all__ = [
    "App",
    "BlockedWord",
    "Event",
    "Game",
    "IdempotencyKey",
    "JobRun",
    "LinkCode",
    "Notice",
    "PackedLog",
    "Person",
    "Player",
    "Preset",
    "RecoveryCode",
    "Seat",
    "Setback",
    "Tie",
    "Token",
]
