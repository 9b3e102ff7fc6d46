"""A pytest plugin that sets the environment before Django reads it.

Tests see none of the developer's own settings or data. With `--postgres`, only the tests that
use the in-process database run, and they run on a PostgreSQL of their own.
"""

import faulthandler
import gc
import logging
import os
import tempfile
import threading
from contextlib import suppress

import psutil
import pytest

from tests.support import chance
from tests.support.deployment import ANY_SKEW, SETTINGS
from tests.support.programs import PATIENCE, free_port

POSTGRES_PORT = pytest.StashKey[int]()
# Their files are long, so one that came last would keep the run going with the other workers idle.
FIRST_FOLDERS = ["server", "stored", "client"]
# These start other processes, render pages, or have computers play games by the hundred.
SLOW = [
    *(*FIRST_FOLDERS, "admin", "tools/test_training.py"),
    *("bots/test_levels.py", "bots/test_master.py", "bots/test_soundness.py"),
]
IN_BROWSERS = ["client/*", "*_in_chromium.py"]
# Some calls to a browser have no timeout of their own.
BROWSER_TEST_SECONDS = 3 * PATIENCE
# Taken before pytest begins to capture it.
STDERR = os.dup(2)

logging.getLogger("httpx").setLevel(logging.WARNING)
# By default, about a tenth of a run goes on scanning modules for garbage.
gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="run the database tests on PostgreSQL")
    parser.addoption("--quick", action="store_true", help="leave out SLOW, and real servers")
    parser.addoption("--deal", default="", help="any word, to have real servers roll other dice")


def pytest_ignore_collect(collection_path, config):
    is_slow = any(collection_path.match(f"tests/{pattern}") for pattern in SLOW)
    return (config.getoption("--quick") and is_slow) or None


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config, args):
    for name in [name for name in os.environ if SETTINGS.fullmatch(name)]:
        del os.environ[name]
    data_dir = tempfile.TemporaryDirectory(prefix="liarsdice-test-")
    early_config.add_cleanup(data_dir.cleanup)
    os.environ["DJANGO_SETTINGS_MODULE"] = "liarsdice_api.settings"
    os.environ["LIARSDICE_DATA_DIR"] = data_dir.name
    os.environ["LIARSDICE_RATE_LIMITS"] = "off"
    os.environ[chance.FILE] = f"{data_dir.name}/draws"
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

    def starts_no_server(item):
        return not {"on_sqlite", "on_postgres", "on_either"} & {*item.fixturenames}

    for option, wanted in {"--postgres": uses_database, "--quick": starts_no_server}.items():
        if config.getoption(option):
            config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
            items[:] = filter(wanted, items)
    items.sort(key=lambda item: [item.path.parent.name != folder for folder in FIRST_FOLDERS])


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    chance.begin(item.nodeid + item.config.getoption("--deal"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    limit = threading.Timer(BROWSER_TEST_SECONDS, _give_up, [item])
    if any(map(item.path.match, IN_BROWSERS)) and not item.config.getoption("--pdb"):
        limit.start()
    try:
        return (yield)
    finally:
        limit.cancel()


def _give_up(item):
    """Exits, since Playwright cannot be used again once a call has been interrupted."""
    os.write(STDERR, f"\n{item.nodeid} has hung for {BROWSER_TEST_SECONDS} seconds\n".encode())
    faulthandler.dump_traceback(STDERR)
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            child.kill()
    os._exit(1)
