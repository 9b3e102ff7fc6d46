import json
import random
import secrets
import sys
from contextlib import redirect_stdout
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots import LEVELS
from games.engine.presets import CLASSIC, PRESETS
from games.engine.rules import InvalidRules, amend, check_seats
from games.tools import arena


class Command(BaseCommand):
    help = "Play computers against each other, rotating the seats, with no server or database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--seats",
            required=True,
            help=f"two to six of {', '.join(LEVELS)} or module:function, joined by commas",
        )
        parser.add_argument("--preset", choices=PRESETS, default=CLASSIC, help="default: classic")
        parser.add_argument("--rules", default="{}", help="JSON options that override the preset")
        parser.add_argument("--games", type=int, default=100, help="default: 100")
        parser.add_argument("--seed", type=int, help="the same seed gives the same games")
        parser.add_argument("--json", action="store_true", help="print only the result, as JSON")

    def handle(self, *args: str, **options: Any) -> None:
        games, preset, names = options["games"], options["preset"], options["seats"].split(",")
        seed = secrets.randbelow(10**9) if options["seed"] is None else options["seed"]
        if games < 1:
            raise CommandError("--games must be at least 1.")
        # An outside bot that draws on `random` then repeats itself too.
        random.seed(seed)
        try:
            rules = amend(PRESETS[preset], _overrides(options["rules"]))
            check_seats(rules, len(names))
            # Whatever an outside bot prints must not get into the result.
            with redirect_stdout(sys.stderr):
                players = [arena.Player.named(name.strip()) for name in names]
                with tqdm(range(games), unit="game", mininterval=0.5) as numbers:
                    scores = arena.play(players, rules, numbers, seed, preset)
        except (InvalidRules, arena.BotError) as error:
            raise CommandError(error) from error

        if options["json"]:
            results = [
                {"name": score.name, "wins": score.wins, "ms_per_move": round(score.ms_per_move, 4)}
                for score in scores
            ]
            self.stdout.write(json.dumps({"games": games, "players": results}))
            return
        self.stdout.write(f"{games} games of {preset}, seed {seed}. Wins, with 95% intervals:")
        width = max(len(score.name) for score in scores)
        for score in scores:
            self.stdout.write(f"{score.name:{width}}  {score.wins:{len(str(games))}}  {score}")


def _overrides(text: str) -> dict[str, object]:
    try:
        overrides = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise CommandError(f"--rules is not JSON: {error}") from error
    if not isinstance(overrides, dict):
        raise CommandError('--rules must be a JSON object, such as {"dice": 3}.')
    return overrides
