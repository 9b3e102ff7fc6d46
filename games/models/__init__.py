from games.models.activity import DayCount, Visit
from games.models.apps import App, Feed, FeedEntry, Notice, OldSecret, Tie
from games.models.games import Event, Game, IdempotencyKey, PackedLog, Person, Replay, Seat
from games.models.invitations import Invitation
from games.models.jobs import JobRun, Setback
from games.models.moderation import Block, Case, Kick, Report
from games.models.players import BlockedWord, Erasure, LinkCode, Player, RecoveryCode, Token
from games.models.presets import Preset
from games.models.ratings import Meeting, Rating, RatingTally, Walkout
from games.models.reactions import Reaction
from games.models.stamps import InboxChange
from games.models.stats import PlayerTotals, WithheldBluffs

__all__ = [
    "App",
    "Block",
    "BlockedWord",
    "Case",
    "DayCount",
    "Erasure",
    "Event",
    "Feed",
    "FeedEntry",
    "Game",
    "IdempotencyKey",
    "InboxChange",
    "Invitation",
    "JobRun",
    "Kick",
    "LinkCode",
    "Meeting",
    "Notice",
    "OldSecret",
    "PackedLog",
    "Person",
    "Player",
    "PlayerTotals",
    "Preset",
    "Rating",
    "RatingTally",
    "Reaction",
    "RecoveryCode",
    "Replay",
    "Report",
    "Seat",
    "Setback",
    "Tie",
    "Token",
    "Visit",
    "Walkout",
    "WithheldBluffs",
]
