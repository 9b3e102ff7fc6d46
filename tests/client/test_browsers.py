"""Firefox, WebKit, and browsers that are too old."""

import json
from contextlib import suppress

import pyjsparser
import pytest
from playwright.sync_api import expect
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By

from tests.client.tab import MISFITS
from tests.support import webdrivers
from tests.support.deployment import ROOT
from tests.support.programs import eventually

pytestmark = pytest.mark.unbundled

CLIENT = ROOT / "liarsdice_api/static/client"
PREPARE = """
    localStorage["liarsdice.pace"] = '"instant"';
    window.errors = [];
    console.error = (error) => errors.push(String(error));
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(blockedURI));
    const isHeldBack = (button) => getComputedStyle(button).pointerEvents === "none";
    new MutationObserver(() => {
        window.wasHeldBack ||= [...document.querySelectorAll("button:enabled")].some(isHeldBack);
    }).observe(document.body, { subtree: true, childList: true });
"""
# The button with the first of these labels that is on offer, once it takes a tap.
READY = """
    const buttons = [...document.querySelectorAll("button:enabled:not([aria-busy])")];
    const [first] = arguments[0].flatMap((label) =>
        buttons.filter((button) => (button.ariaLabel ?? button.textContent) === label));
    return first && getComputedStyle(first).pointerEvents !== "none" ? first : null;
"""


class Window:
    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def try_to_press(self, *labels):
        # The page may be drawn again between finding a button and pressing it.
        with suppress(ElementClickInterceptedException, StaleElementReferenceException):
            if button := self.run(READY, labels):
                button.click()
            return button
        return None

    def press(self, label):
        eventually(lambda: self.try_to_press(label))

    def text(self, where):
        with suppress(StaleElementReferenceException):
            return "".join(part.text for part in self.driver.find_elements(By.CSS_SELECTOR, where))
        return ""

    def misfits(self):
        self.run("document.getAnimations().forEach((animation) => animation.cancel())")
        return self.run(f"return ({MISFITS.strip().removesuffix(';')})")


@pytest.mark.parametrize("launch", [webdrivers.firefox, webdrivers.webkit])
def test_a_whole_game_with_a_friend(launch, ann, tmp_path):
    game = ann.create(open_seats=1, turn_seconds=0, rules={"dice": 2})
    with launch(tmp_path) as driver:
        window = Window(driver)
        driver.set_window_size(360, 700)
        driver.get(game["invite"]["url"])
        window.run(PREPARE)
        window.press("Take a seat")

        def play_on():
            view = ann.game(game)
            if view["turn"] and view["turn"]["seat"] == view["you"]["seat"]:
                ann.move(view)
            window.try_to_press("Next round", "Liar!", "Bid")
            return window.text(".scores")

        eventually(play_on, progress=lambda: ann.game(game)["version"])
        guest = ann.game(game)["seats"][1]
        eventually(lambda: window.text(".scores .you b") == str(guest["points"]))
        assert window.misfits() == []
        window.press("Check the dice")
        eventually(lambda: "dice match the seed" in window.text("dialog"))
        assert window.run("return [errors, wasHeldBack]") == [[], True]


@pytest.mark.parametrize(
    ("locale", "language", "ageing"),
    [
        ("en-GB", "en", "delete AbortSignal.any"),
        ("es-CL", "es", "delete HTMLElement.prototype.showPopover"),
        ("es", "es", "CSS.supports = (rule) => !rule.includes('light-dark')"),
        ("fi", "en", "delete window.AbortSignal; delete window.CSS; delete window.Promise"),
    ],
)
def test_a_browser_that_is_too_old_is_told_so(new_tab, locale, language, ageing):
    sentences = json.loads((CLIENT / f"catalogues/{language}/browser.json").read_bytes())
    tab = new_tab(locale=locale)
    tab.page.add_init_script(ageing)
    tab.visit()
    expect(tab.page.get_by_role("heading", name=sentences["too_old"])).to_be_visible()
    expect(tab.page.get_by_text(sentences["update"])).to_be_visible()
    expect(tab.page.get_by_role("button")).to_have_count(0)
    expect(tab.page.locator("script[type=module]")).to_have_count(0)


def test_the_script_that_tells_it_so_is_es5():
    assert pyjsparser.parse((CLIENT / "js/start.js").read_text())["body"]
    for newer in ("var f = () => 1", "var a = b?.c", "var a = `b`", "f(a,)"):
        with pytest.raises((pyjsparser.JsSyntaxError, RuntimeError)):
            pyjsparser.parse(newer)
