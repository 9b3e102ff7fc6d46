from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from liarsdice_api.management.commands._celery import run_celery


class Command(BaseCommand):
    help = "Run a Celery worker for the timed jobs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        # With three, a long closing and a long queue of results still leave one for turn clocks.
        parser.add_argument("--concurrency", type=int, default=3, help="jobs at once")

    def handle(self, *, concurrency: int, **_: Any) -> None:
        run_celery("worker", f"--concurrency={concurrency}", "--without-mingle", "--without-gossip")
