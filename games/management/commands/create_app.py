import json
from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, call_command

from games.models import App
from games.services.players import apps


class Command(BaseCommand):
    help = "Make an app, and print its key and webhook secret as JSON. They are shown this once."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--webhook", default="", metavar="URL", help="where to post notices")

    def handle(self, *, name: str, webhook: str, **_: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        app = App(name=name.strip(), webhook_url=webhook.strip())
        try:
            app.full_clean()
        except ValidationError as error:
            faults = (f"{field}: {' '.join(said)}" for field, said in error.message_dict.items())
            raise CommandError(" ".join(faults)) from None
        self.stdout.write(json.dumps(apps.create(app)._asdict()))
