import json
import time
from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games import calibration, elo


class Command(BaseCommand):
    help = "Fit the computers' ratings to arena games, with no server or database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--rounds", type=int, default=500, help="of 12 games; default: 500")
        parser.add_argument(
            "--seconds",
            type=float,
            default=150,
            help="stop early after this much CPU time; default: 150",
        )
        parser.add_argument("--seed", type=int, default=1, help="default: 1")
        parser.add_argument(
            "--out",
            type=Path,
            default=elo.COMPUTERS_FILE,
            help="default: the file that the server reads",
        )

    def handle(self, *args: str, **options: Any) -> None:
        if options["rounds"] < 1:
            raise CommandError("--rounds must be at least 1.")
        wins: calibration.Wins = Counter()
        ends = time.process_time() + options["seconds"]
        with tqdm(range(options["rounds"]), unit="round", mininterval=5) as rounds:
            for number in rounds:
                wins += calibration.play_round(number, options["seed"])
                if time.process_time() > ends:
                    break

        ratings = calibration.fit(wins)
        self.stdout.write(f"{wins.total()} games in {number + 1} rounds, seed {options['seed']}:")
        for level, rating in ratings.items():
            record = [
                f"{wins[level, rival]}-{wins[rival, level]} against {rival}"
                for rival in ratings
                if rival != level
            ]
            self.stdout.write(f"{level:8}{rating:5}  {', '.join(record)}")
        try:
            options["out"].write_text(json.dumps(ratings, indent=2) + "\n")
        except OSError as error:
            raise CommandError(f"The ratings could not be saved: {error}") from error
