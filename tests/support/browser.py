"""Headless Chromium, from the machine's own package."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.programs import require

_WHOLE = ["chromium", "chromium-browser", "google-chrome"]
# The same engine without the desktop browser around it, which takes a third less CPU.
_SHELL = "chromium-headless-shell"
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
_FLAGS = [
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    f"--disable-features={','.join(_UNWANTED)}",
]


def launch(playwright, *, whole=False):
    names = _WHOLE if whole else [_SHELL, *_WHOLE]
    program = require(*names, package=names[0])
    return playwright.chromium.launch(executable_path=program, args=_FLAGS)


@contextmanager
def chromium():
    """Django's ORM refuses to run in this process meanwhile, beside Playwright's event loop."""
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser
