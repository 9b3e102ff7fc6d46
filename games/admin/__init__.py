"""The admin's pages, from presets to staff. Importing a module registers it."""

from games.admin import games, log, players, presets, reports, staff, words

__all__ = ["games", "log", "players", "presets", "reports", "staff", "words"]
