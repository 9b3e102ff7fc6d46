from typing import Any

from django.core.management import BaseCommand

from liarsdice_api.management.commands._celery import run_celery


class Command(BaseCommand):
    help = "Run Celery beat, which queues the timed jobs."

    def handle(self, **_: Any) -> None:
        run_celery("beat")
