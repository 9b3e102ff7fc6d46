"""The dice and the made-up names of real processes, drawn from the name of the running test.

A server may outlive a test, and several may serve one. So they share a file, which holds the name
and then a dot for each draw. The processes that uvicorn starts for `--workers` are out of reach.
"""

import os
import sys
from pathlib import Path
from random import Random
from types import SimpleNamespace

from django.apps import apps

from games import names

FILE = "TEST_DRAWS_FILE"


def begin(name):
    Path(os.environ[FILE]).write_text(name, encoding="utf-8")


def take_over():
    """Call it before Django starts. Ids, tokens and codes stay random."""

    def seed_games(game):
        module = sys.modules[game.__module__]
        module.secrets = _replacing(module.secrets, token_bytes=lambda n: _next().randbytes(n))

    names.secrets = _replacing(names.secrets, choice=lambda words: _next().choice(words))
    apps.lazy_model_operation(seed_games, ("games", "game"))


def _replacing(module, **functions):
    return SimpleNamespace(**vars(module) | functions)


def _next():
    # An append is atomic. A lock would stay with a process that a test had frozen.
    with Path(os.environ[FILE]).open("ab+", buffering=0) as draws:
        draws.write(b".")
        end = draws.tell()
        draws.seek(0)
        return Random(draws.read(end))
