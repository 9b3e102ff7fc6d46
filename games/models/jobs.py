from django.db import models


class JobRun(models.Model):
    """When a timed job last ran to its end, on any machine."""

    name = models.CharField(primary_key=True, max_length=100)
    finished_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Setback(models.Model):
    """A game that a sweep could not deal with, and passes over for a while."""

    # No foreign key: checking one could wait on the very lock that set the game aside.
    game_id = models.UUIDField(primary_key=True)
    # How often it has raised. One that was only locked has none.
    failures = models.PositiveIntegerField(default=0)
    retry_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"A setback of {self.game_id}"
