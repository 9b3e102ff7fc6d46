import math
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.template.defaultfilters import pluralize

from games.services.players import pruning


class Command(BaseCommand):
    help = "Remove at once all that is older than LIARSDICE_KEEP_DAYS, as the timed job would."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--dry-run", action="store_true", help="only count what would go")

    def handle(self, *, dry_run: bool, **_: Any) -> None:
        games, players = pruning.count() if dry_run else pruning.prune(math.inf)
        self.stdout.write(
            f"{'Would remove' if dry_run else 'Removed'} "
            f"{games} game{pluralize(games)} and {players} player{pluralize(players)}."
        )
        if settings.KEEP_DAYS is None:
            self.stdout.write("LIARSDICE_KEEP_DAYS is not set, so everything is kept.")
