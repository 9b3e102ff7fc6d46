"""Firefox and WebKit, from the machine's own packages. Playwright drives only builds of its own."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.programs import require


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = str(require("firefox-esr", "firefox", package="firefox-esr"))
    options.add_argument("--headless")
    # No name resolves, so none of the browser's own services is reached.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("ui.prefersReducedMotion", 1)
    service = webdriver.FirefoxService(
        str(require("geckodriver", package="conda-forge geckodriver")),
        # The browser refuses to connect to anything but this machine.
        env=_at_home(folder) | {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"},
    )
    with webdriver.Firefox(options, service) as browser:
        yield browser


@contextmanager
def webkit(folder):
    driver = require("WebKitWebDriver", package="webkit2gtk-driver")
    with _display() as display:
        # With no graphics card, compositing costs more than all the rest.
        env = _at_home(folder) | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitService(str(driver), env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
            yield browser


def _at_home(folder):
    """An environment with no proxy, and none of the user's own settings."""
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}


@contextmanager
def _display():
    """WebKit has no headless mode."""
    command = [require("Xvfb", package="xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
