from django.conf import settings
from django.core.management import CommandError

from liarsdice_api.celery import app


def run_celery(*arguments: str) -> None:
    if not settings.REDIS:
        raise CommandError(
            "Set REDIS_URL, such as redis://localhost:6379/0: Celery needs it as its broker. "
            "Without one, `liarsdice serve` runs the timed jobs itself."
        )
    app.start(["--quiet", *arguments])
