from typing import Literal

from django.db import models

from games.models.games import Game
from games.models.players import Player

ReactionName = Literal[
    "hello", "nice", "bluffing", "thinking", "oops", "laugh", "hurry", "good_game"
]


class Reaction(models.Model):
    """Beside a game's log, not in it. It names a player, since seats shift while a table waits."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="reactions", db_index=False)
    number = models.PositiveIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    name: models.CharField[ReactionName, ReactionName] = models.CharField(
        max_length=20, db_column="gesture"
    )
    at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="reactions_in_order")
        ]

    def __str__(self) -> str:
        return f"Reaction {self.number} of {self.game_id}"
