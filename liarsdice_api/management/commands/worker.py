from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from liarsdice_api.celery import JOBS_AT_ONCE
from liarsdice_api.management.commands._celery import run_celery


class Command(BaseCommand):
    help = "Run a Celery worker for the timed jobs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--concurrency", type=int, default=JOBS_AT_ONCE, help="jobs at once")

    def handle(self, *, concurrency: int, **_: Any) -> None:
        run_celery("worker", f"--concurrency={concurrency}", "--without-mingle", "--without-gossip")
