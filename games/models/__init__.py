from games.models.activity import DayCount
from games.models.apps import App, Notice, Tie
from games.models.games import Event, Game, IdempotencyKey, PackedLog, Person, Seat
from games.models.jobs import JobRun, Setback
from games.models.manners import Block, Case, Kick, Reaction, Report
from games.models.players import BlockedWord, LinkCode, Player, RecoveryCode, Token
from games.models.presets import Preset
from games.models.ratings import Meeting, Rating, RatingTally

__all__ = [
    "App",
    "Block",
    "BlockedWord",
    "Case",
    "DayCount",
    "Event",
    "Game",
    "IdempotencyKey",
    "JobRun",
    "Kick",
    "LinkCode",
    "Meeting",
    "Notice",
    "PackedLog",
    "Person",
    "Player",
    "Preset",
    "Rating",
    "RatingTally",
    "Reaction",
    "RecoveryCode",
    "Report",
    "Seat",
    "Setback",
    "Tie",
    "Token",
]
