"""A server and a browser for each module, so that no board holds another module's players."""

import datetime as dt

import pytest
from playwright.sync_api import expect

from tests.client.tab import PATIENCE, Tab
from tests.support.browser import chromium
from tests.support.deployment import Deployment


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("client")) as deployment:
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
        tab.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture
def ann(server):
    return server.player("Ann")


@pytest.fixture
def ben(server):
    return server.player("Ben")
