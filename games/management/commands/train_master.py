from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.bots.master import DATA
from games.tools import training


class Command(BaseCommand):
    help = "Train Master's networks and solve its endgames. The shipped data has the defaults."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seed", type=int, default=1, help="default: 1")
        parser.add_argument("--out", type=Path, help="a folder; default: the package's own data")
        parser.add_argument("--tiny", action="store_true", help="a weak Master in a few seconds")

    def handle(self, *args: str, **options: Any) -> None:
        if options["seed"] < 0:
            raise CommandError("--seed cannot be negative.")
        if options["tiny"] and not options["out"]:
            raise CommandError("--tiny needs --out, so that it does not replace the real Master.")
        folder = options["out"] or DATA
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CommandError(f"Cannot write to {folder}: {error.strerror}.") from error
        plan = training.TINY if options["tiny"] else training.FULL
        training.train(plan, options["seed"]).save(folder)
        self.stdout.write(f"Saved Master in {folder}.")
