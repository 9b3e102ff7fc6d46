from django.db import models


class DayCount(models.Model):
    """How many players and games were made in a UTC day, up to `counted_until`."""

    date = models.DateField(primary_key=True)
    players = models.PositiveIntegerField(default=0)
    games = models.PositiveIntegerField(default=0)
    counted_until = models.DateTimeField()

    def __str__(self) -> str:
        return f"The counts of {self.date}"
