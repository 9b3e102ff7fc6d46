from django.db import models
from django.utils import timezone

from games.models.players import Player

MAX_EXTERNAL_ID_LENGTH = 128


class App(models.Model):
    """The operator's own server, which signs players in and hears of their games."""

    name = models.CharField(max_length=100, unique=True)
    key_digest = models.CharField(max_length=64, unique=True, editable=False)
    webhook_url = models.CharField("webhook URL", max_length=2000, blank=True)
    # Not hashed, since every notice is signed with it.
    webhook_secret = models.CharField(max_length=100, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return self.name


class Tie(models.Model):
    """Which player one of an app's own users is."""

    app = models.ForeignKey(App, models.CASCADE, related_name="ties", db_index=False)
    external_id = models.CharField(max_length=MAX_EXTERNAL_ID_LENGTH)
    player = models.ForeignKey(Player, models.CASCADE, related_name="ties", db_index=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["app", "external_id"], name="one_player_per_id"),
            models.UniqueConstraint(fields=["player", "app"], name="one_id_per_player"),
        ]

    def __str__(self) -> str:
        return f"A tie of {self.player_id}"
