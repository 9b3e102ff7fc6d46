"""The admin's pages, from presets to staff. Importing a module registers it."""

from games.admin import apps, games, log, players, presets, reports, staff, words

__all__ = ["apps", "games", "log", "players", "presets", "reports", "staff", "words"]
