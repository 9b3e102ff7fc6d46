"""The routes of the daily game."""
