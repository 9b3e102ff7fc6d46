"""The client goes on a home screen."""

import struct
from urllib.parse import urljoin

import pytest

from tests.support.browser import launch

pytestmark = pytest.mark.unbundled


@pytest.fixture(scope="module")
def browser(playwright):
    """The headless shell cannot install an app."""
    with launch(playwright, whole=True) as browser:
        yield browser


def size_of(server, address):
    """A PNG's, as a manifest gives it."""
    picture = server.http.get(address)
    assert picture.headers["Content-Type"] == "image/png"
    assert "immutable" in picture.headers["Cache-Control"]
    return "{}x{}".format(*struct.unpack(">II", picture.content[16:24]))


def test_chromium_would_install_it(new_tab, server):
    tab = new_tab().visit()
    devtools = tab.context.new_cdp_session(tab.page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # Every tab of a test is a private one.
    assert [error["errorId"] for error in errors] == ["in-incognito"]
    assert devtools.send("Page.getAppManifest")["errors"] == []
    # The manifest's address changes with the language, and the app must stay the same one.
    assert devtools.send("Page.getAppManifest")["manifest"]["id"] == f"{server.url}/"


def test_it_has_an_icon_for_every_home_screen(new_tab, server):
    page = new_tab().visit().page
    manifest, apple = (
        page.locator(f"link[rel={rel}]").get_attribute("href")
        for rel in ("manifest", "apple-touch-icon")
    )
    icons = server.http.get(manifest).json()["icons"]
    for icon in icons:
        assert size_of(server, urljoin(manifest, icon["src"])) == icon["sizes"]
    assert "maskable" in [icon.get("purpose") for icon in icons]
    assert size_of(server, apple) == "180x180"


@pytest.mark.parametrize(
    ("locale", "play", "name"),
    [("es-CL", "Jugar", "Dados Mentirosos"), ("zh-CN", "开始游戏", "大话骰")],
)
def test_it_is_named_in_the_players_language(new_tab, locale, play, name):
    tab = new_tab(locale=locale).visit()
    tab.button(play).wait_for()
    app = tab.context.new_cdp_session(tab.page).send("Page.getAppManifest")["manifest"]
    assert (app["name"], app["id"]) == (name, f"{tab.server.url}/")
