"""A server and a browser for each module, so that no board holds another module's players."""

import datetime as dt
import shutil
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.client.commands import run
from tests.client.tab import PATIENCE, Tab
from tests.support.browser import chromium
from tests.support.deployment import ROOT

ESBUILD = ["npx", "--yes", "--prefer-offline", "esbuild@0.25.10", "--bundle", "--format=esm"]


@pytest.fixture(scope="session")
def bundle(tmp_path_factory, once_a_run):
    """A folder to lay over the client's. See `bundled.py`."""
    folder, main = (
        tmp_path_factory.mktemp("bundle"),
        ROOT / "liarsdice_api/static/client/js/main.js",
    )
    (folder / "js").mkdir()
    joined = once_a_run("main.js", lambda: run(folder, *ESBUILD, main).encode())
    shutil.copy(joined, folder / "js")
    return folder


@pytest.fixture(scope="module")
def new_sqlite(request, new_sqlite):
    """Where there is no npx, the tests are only slower."""
    env = {}
    if shutil.which("npx") and not request.node.get_closest_marker("unbundled"):
        env["DJANGO_SETTINGS_MODULE"] = "tests.client.bundled"
        env["CLIENT_BUNDLE"] = str(request.getfixturevalue("bundle"))
    return partial(new_sqlite, **env)


@pytest.fixture(scope="module")
def deployment(new_sqlite):
    # No match starts by itself, however slow the machine.
    with new_sqlite(LIARSDICE_MATCH_WAIT="600") as deployment:
        # Far from midnight, and far from the browser's clock, which the client must not trust.
        deployment.set_clock(dt.datetime(2024, 3, 15, 12, tzinfo=dt.UTC))
        yield deployment


@pytest.fixture(scope="module")
def server(deployment):
    return deployment.serve()


@pytest.fixture(scope="module")
def browser(request):
    expect.set_options(timeout=PATIENCE)
    with chromium(whole=bool(request.node.get_closest_marker("whole_chromium"))) as browser:
        yield browser


@pytest.fixture
def new_tab(browser, server):
    """Opens a browser of its own, as a new visitor or as a player. No script may fail in it."""
    tabs = []

    def open_tab(player=None, via=server, **options):
        tabs.append(Tab(browser, via, player, **options))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        # A route that is still being answered would fail in the next test.
        for page in tab.context.pages:
            page.unroute_all(behavior="ignoreErrors")
        tab.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def ann(server):
    return server.player("Ann")


@pytest.fixture
def ben(server):
    return server.player("Ben")
