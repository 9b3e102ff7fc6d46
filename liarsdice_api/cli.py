"""The `liarsdice` command, which is also `manage.py`."""

import sys
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from games.database.clock import WrongClock


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        print(version("liarsdice-api"))
        return
    try:
        django.setup()
        execute_from_command_line(sys.argv)
    except (ImproperlyConfigured, WrongClock) as error:
        sys.exit(f"liarsdice: {error}")
