"""The admin's pages for the daily game. Importing a module registers it."""

from daily.admin import days, results, settings

__all__ = ["days", "results", "settings"]
