from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.tools.verify import Unverified, verify


class Command(BaseCommand):
    help = "Check a finished game's dice against its commitment and seed."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a saved answer of /events?after=0")

    def handle(self, *, file: Path, **_: Any) -> None:
        try:
            dice = verify(file.read_bytes())
        except (OSError, Unverified) as error:
            raise CommandError(error) from None
        self.stdout.write(f"Verified: the seed matches its commitment and gives all {dice} dice.")
        self.stdout.write("A die is counted once for each event that shows it.")
        self.stdout.write("That commitment must be the one that you saw when the game began.")
