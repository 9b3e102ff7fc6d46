from argparse import ArgumentParser
from typing import Any

from celery import signals
from django.core.management import BaseCommand

from liarsdice_api.celery import JOBS_AT_ONCE, app, jobs_queued
from liarsdice_api.management.commands._celery import run_celery
from liarsdice_api.watchdog import Watchdog


class Command(BaseCommand):
    help = "Run a Celery worker for the timed jobs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--concurrency", type=int, default=JOBS_AT_ONCE, help="jobs at once")

    def handle(self, *, concurrency: int, **_: Any) -> None:
        watchdog = Watchdog("this worker takes none of the jobs that are waiting", _jobs_wait)
        signals.task_received.connect(watchdog.progress)
        watchdog.start()
        run_celery("worker", f"--concurrency={concurrency}", "--without-mingle", "--without-gossip")


def _jobs_wait() -> bool:
    """Asked on a new connection. While Redis is away, a restart would cure nothing."""
    try:
        with app.connection_for_read() as broker:
            return jobs_queued(broker) > 0
    except Exception:
        return False
