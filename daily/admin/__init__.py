"""The admin's pages for the daily game. Importing a module registers it."""

from daily.admin import days, leagues, results, settings

__all__ = ["days", "leagues", "results", "settings"]
