from django.db import models

from games.models.games import Game
from games.models.players import Player


class PlayerTotals(models.Model):
    """The sum of a player's `counted` seats, those of games that have been removed included."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="totals")
    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    points = models.PositiveIntegerField(default=0)
    calls = models.PositiveIntegerField(default=0)
    right_calls = models.PositiveIntegerField(default=0)
    bids = models.PositiveIntegerField(default=0)
    bluffs = models.PositiveIntegerField(default=0)
    bluffs_caught = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"The totals of {self.pk}"


class WithheldBluffs(models.Model):
    """Bluffs that no lifted cup showed. They join the totals once the game's seed is published."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="withheld_bluffs")
    bluffs = models.PositiveIntegerField()
    # The game's `closes_at`.
    due_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Withheld bluffs of {self.game_id}"
