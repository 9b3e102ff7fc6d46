"""Headless Chromium, from the machine's own package."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.programs import require

# The first is the same engine without the desktop browser around it, and takes a third less CPU.
_PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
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
    program = require(*_PROGRAMS, package=_PROGRAMS[0])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield browser
        browser.close()
