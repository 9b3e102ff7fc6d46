"""Stored ratings and their board. The formula is in `games.ratings`."""
