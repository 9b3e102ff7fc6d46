import datetime as dt
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from games.database import bounds
from games.models import JobRun


class Command(BaseCommand):
    help = "Fail unless Celery has finished a timed job in the last minute."
    requires_system_checks: list[str] = []

    def handle(self, **_: Any) -> None:
        bounds.enforce()
        recently = timezone.now() - dt.timedelta(minutes=1)
        if not JobRun.objects.filter(finished_at__gte=recently).exists():
            raise CommandError("No job has run for a minute. Check beat, the worker and Redis.")
