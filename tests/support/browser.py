"""Headless Chromium, from the machine's own package."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.programs import require

# This replaces Playwright's own list, so it repeats what keeps a test steady and off the network.
_UNWANTED = [
    "AimEnabled",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    # The address bar's popups are web pages, and more than double the cost of opening a tab.
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
]
_FLAGS = ["--disable-quic", f"--disable-features={','.join(_UNWANTED)}"]


@contextmanager
def chromium():
    """Keep this no longer than a test module: Django's ORM refuses to run beside its event loop."""
    program = require("chromium", "chromium-browser", "google-chrome", package="chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield browser
        browser.close()
