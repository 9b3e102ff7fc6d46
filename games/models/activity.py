from django.db import models


class DayCount(models.Model):
    """How many players and games were made in a UTC day, up to `counted_until`."""

    date = models.DateField(primary_key=True)
    players = models.PositiveIntegerField(default=0)
    games = models.PositiveIntegerField(default=0)
    counted_until = models.DateTimeField()

    # The rest is summed from `Visit` rows, which releases up to 1.2 did not write.
    visits_known = models.BooleanField(default=True, db_default=True)
    # Earlier days' players who came on this day.
    returned = models.PositiveIntegerField(default=0, db_default=0)
    # Those who came in the seven days that end with this one, and were made before them.
    returned_in_week = models.PositiveIntegerField(default=0, db_default=0)
    # Those of its new `players` who came on the next day, and on the seventh day after it.
    back_after_day = models.PositiveIntegerField(default=0, db_default=0)
    back_after_week = models.PositiveIntegerField(default=0, db_default=0)

    def __str__(self) -> str:
        return f"The counts of {self.date}"


class Visit(models.Model):
    """Somebody's first request of a UTC day, until it is added to the days' counts.

    A row of its own, since at midnight every player would queue for one counter.
    """

    date = models.DateField()
    last_came = models.DateField()
    joined = models.DateField()

    def __str__(self) -> str:
        return f"A visit on {self.date}"
