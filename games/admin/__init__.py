"""The admin's pages for presets, players, games, apps and staff. Importing one registers it."""

from games.admin import apps, games, log, players, presets, staff

__all__ = ["apps", "games", "log", "players", "presets", "staff"]
