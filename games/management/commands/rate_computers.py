import json
import time
from pathlib import Path
from random import Random
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine.presets import PRESETS
from games.ratings import calibration, computers


class Command(BaseCommand):
    help = "Fit the computers' ratings on each built-in preset, with no server or database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--preset",
            action="append",
            type=str.lower,
            choices=PRESETS,
            help="fit only this one, and keep the others' ratings; may be repeated",
        )
        parser.add_argument(
            "--rounds",
            type=int,
            default=100,
            help="of up to 24 games, for each preset; default: 100",
        )
        parser.add_argument(
            "--seconds",
            type=float,
            default=1800,
            help="stop early after this much CPU time, shared among the presets; default: 1800",
        )
        parser.add_argument("--seed", type=int, default=1, help="default: 1")
        parser.add_argument(
            "--out",
            type=Path,
            default=computers.FILE,
            help="default: the file that the server reads",
        )

    def handle(self, *args: str, **options: Any) -> None:
        if options["rounds"] < 1:
            raise CommandError("--rounds must be at least 1.")
        slugs = options["preset"] or list(PRESETS)
        seconds = options["seconds"] / len(slugs)
        new = {slug: self._fit(slug, options["rounds"], seconds, options["seed"]) for slug in slugs}
        try:
            options["out"].write_text(json.dumps(computers.fitted() | new, indent=2) + "\n")
        except OSError as error:
            raise CommandError(f"The ratings could not be saved: {error}") from error

    def _fit(self, slug: str, rounds: int, seconds: float, seed: int) -> computers.Ratings:
        random, ends = Random(f"{seed}:{slug}"), time.process_time() + seconds
        outcomes: list[calibration.Outcome] = []
        for _ in range(rounds):
            outcomes += calibration.play_round(PRESETS[slug], random)
            if time.process_time() > ends:
                break
        ratings = calibration.fit(outcomes)
        figures = ", ".join(f"{level} {rating}" for level, rating in ratings.items())
        self.stdout.write(f"{slug}, {len(outcomes)} games: {figures}")
        return ratings
