"""The admin's pages, from presets to staff. Importing a module registers it."""

from games.admin import apps, blocked_words, games, log, notices, players, presets, reports, staff

__all__ = [
    "apps",
    "blocked_words",
    "games",
    "log",
    "notices",
    "players",
    "presets",
    "reports",
    "staff",
]
