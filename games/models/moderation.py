from typing import Literal, get_args

from django.db import models
from django.utils import timezone

from games import names
from games.models.games import Game
from games.models.players import Player

Complaint = Literal["name", "cheating", "stalling", "other"]


class Kick(models.Model):
    """A player who may not join this table again."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="kicks", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="one_kick_each")]

    def __str__(self) -> str:
        return f"{self.player_id}, kicked from {self.game_id}"


class Block(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="blocked_by")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "blocked"], name="one_block_each")]

    def __str__(self) -> str:
        return f"{self.player_id} blocks {self.blocked_id}"


class Case(models.Model):
    """The reports about one player, from the first until a moderator deals with them."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="cases")
    opened_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)
    outcome = models.CharField(max_length=50, blank=True)

    class Meta:
        verbose_name = "reported player"
        verbose_name_plural = "reports"
        permissions = [("moderate_case", "Can deal with reports")]
        indexes = [
            models.Index(fields=["id"], condition=models.Q(closed_at=None), name="cases_open")
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["player"], condition=models.Q(closed_at=None), name="one_open_case"
            )
        ]

    def __str__(self) -> str:
        return str(self.player)


class Report(models.Model):
    case = models.ForeignKey(Case, models.CASCADE, related_name="reports", db_index=False)
    reporter = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    reason: models.CharField[Complaint, Complaint] = models.CharField(
        max_length=20, choices=[(reason, reason.capitalize()) for reason in get_args(Complaint)]
    )
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    # What the player was called then, since they may rename themselves before anybody looks.
    name = models.CharField(max_length=names.MAX_CODE_POINTS, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["reporter", "created_at"], name="reports_by_reporter")]
        constraints = [
            models.UniqueConstraint(fields=["case", "reporter", "reason"], name="one_report_each")
        ]

    def __str__(self) -> str:
        return f"Report {self.id}"
