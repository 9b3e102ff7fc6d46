from django.db import models
from django.utils import timezone

from games.models.players import Player
from games.ratings import elo


class Rating(models.Model):
    """A player has no row until their first match finishes."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    value = models.IntegerField(default=elo.START)
    # See `elo`. Null until a match is settled, and so in the rows of releases that had no anchors.
    anchor = models.IntegerField(null=True)
    games = models.PositiveIntegerField(default=0)
    # On the board: established, and neither banned nor deleted. `RatingTally` counts exactly these.
    listed = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(
                fields=["-value", "player"], condition=models.Q(listed=True), name="ratings_order"
            )
        ]

    def __str__(self) -> str:
        return f"The rating of {self.pk}"

    @property
    def provisional(self) -> bool:
        return self.games < elo.ESTABLISHED_AFTER

    @property
    def standing(self) -> elo.Standing:
        """A rating from before anchors is kept whole, but only a newcomer's headroom is assumed."""
        assumed = max(elo.START, self.value - elo.HEADROOM)
        return elo.Standing(self.value, assumed if self.anchor is None else self.anchor, self.games)


class RatingTally(models.Model):
    """How many listed players have one rating. Every rank is a sum of these."""

    value = models.IntegerField(primary_key=True)
    players = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.players} at {self.value}"


class Meeting(models.Model):
    """How many matches two people have finished together in a UTC day. The lower id is first."""

    day = models.DateField()
    first = models.UUIDField()
    second = models.UUIDField()
    matches = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["day", "first", "second"], name="one_meeting_a_day")
        ]

    def __str__(self) -> str:
        return f"{self.first} and {self.second} on {self.day}"


class Walkout(models.Model):
    """A player left a match while it waited, having seen who else was at it."""

    player = models.UUIDField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["player", "at"], name="walkouts_of_player")]

    def __str__(self) -> str:
        return f"{self.player} left at {self.at}"
