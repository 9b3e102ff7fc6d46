"""Headless Chromium, from the machine's own package."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.programs import require


@contextmanager
def chromium():
    """Keep this no longer than a test module: Django's ORM refuses to run beside its event loop."""
    program = require("chromium", "chromium-browser", "google-chrome", package="chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-quic"])
        yield browser
        browser.close()
