"""The `liarsdice` command, which is also `manage.py`."""

import gc
import sys
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError

from liarsdice_api.server import relay


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        print(version("liarsdice-api"))
        return
    try:
        _set_up()
        with relay.for_command():
            execute_from_command_line(sys.argv)
    except (ImproperlyConfigured, OperationalError) as error:
        sys.exit(f"liarsdice: {error}")


def _set_up() -> None:
    """What is imported lasts as long as the process, so the collector is spared from it."""
    gc.disable()
    django.setup()
    gc.freeze()
    gc.enable()
