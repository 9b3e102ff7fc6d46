from django.db import models


class JobRun(models.Model):
    """When a timed job last ran to its end, on any machine."""

    name = models.CharField(primary_key=True, max_length=100)
    finished_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
