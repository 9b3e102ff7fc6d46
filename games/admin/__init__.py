"""The admin's pages for presets, players, games and staff. Importing a module registers it."""

from games.admin import games, log, players, presets, staff

__all__ = ["games", "log", "players", "presets", "staff"]
