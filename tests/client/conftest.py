"""A server for each module, so that no board holds another module's players."""

import datetime as dt
import shutil
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.client import bundling
from tests.client.tab import PATIENCE, Tab
from tests.support.browser import launch


@pytest.fixture(scope="session")
def bundle(tmp_path_factory, once_a_run):
    folder = tmp_path_factory.mktemp("bundle")
    bundling.write(folder, once_a_run("main.js", bundling.script).read_bytes())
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


@pytest.fixture(scope="package")
def playwright():
    """Django's ORM refuses to run beside its event loop, so no test here is an in-process one."""
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    with launch(playwright) as browser:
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
