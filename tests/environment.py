"""A pytest plugin that sets the environment before Django reads it.

Tests see none of the developer's own settings or data. With `--postgres`, only the tests that
use the in-process database run, and they run on a PostgreSQL of their own.
"""

import gc
import logging
import os
import tempfile

import pytest

from tests.support.deployment import ANY_SKEW, SETTINGS
from tests.support.programs import free_port

POSTGRES_PORT = pytest.StashKey[int]()
# Their files are long, so one that came last would keep the run going with the other workers idle.
FIRST_FOLDERS = ["server", "stored", "client"]

logging.getLogger("httpx").setLevel(logging.WARNING)
# By default, about a tenth of a run goes on scanning modules for garbage.
gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="run the database tests on PostgreSQL")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config, args):
    for name in [name for name in os.environ if SETTINGS.fullmatch(name)]:
        del os.environ[name]
    data_dir = tempfile.TemporaryDirectory(prefix="liarsdice-test-")
    early_config.add_cleanup(data_dir.cleanup)
    os.environ["DJANGO_SETTINGS_MODULE"] = "liarsdice_api.settings"
    os.environ["LIARSDICE_DATA_DIR"] = data_dir.name
    os.environ["LIARSDICE_RATE_LIMITS"] = "off"
    # Tests set this process's clock at will, and cannot set PostgreSQL's.
    os.environ["LIARSDICE_MAX_CLOCK_SKEW"] = str(ANY_SKEW)
    # NumPy's spare threads spin while they wait, on cores that other tests need.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"

    port = early_config.stash[POSTGRES_PORT] = free_port()
    if "--postgres" in args:
        os.environ["DATABASE_URL"] = f"postgres://postgres@127.0.0.1:{port}/postgres"


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    def uses_database(item):
        return "db" in item.fixturenames or item.get_closest_marker("django_db")

    if config.getoption("--postgres"):
        config.hook.pytest_deselected(items=[item for item in items if not uses_database(item)])
        items[:] = filter(uses_database, items)
    items.sort(key=lambda item: [item.path.parent.name != folder for folder in FIRST_FOLDERS])
