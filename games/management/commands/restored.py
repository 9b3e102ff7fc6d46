from typing import Any

from django.core.management import BaseCommand, call_command
from django.template.defaultfilters import pluralize

from games.services.play import restoring
from games.services.webhooks import feed


class Command(BaseCommand):
    help = (
        "Run after restoring a backup, before any server, worker or beat starts. "
        "It ends every unfinished game among people, unrated, since its seed may be public, "
        "and keeps an app's cursor from skipping later results."
    )

    def handle(self, **_: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        feed.pass_every_cursor()
        ended = restoring.end_live_games()
        self.stdout.write(f"Ended {ended} unfinished game{pluralize(ended)} among people.")
        self.stdout.write("Players deleted or banned since the backup are back: see to them again.")
