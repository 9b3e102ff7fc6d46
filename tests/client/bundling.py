"""The client in one script and one stylesheet, for `bundled.py` to serve.

Every tab begins with an empty cache, and fetching the files one by one is half of what it costs.
"""

import re

from tests.client.commands import run
from tests.support.deployment import ROOT

CLIENT = ROOT / "liarsdice_api/static/client"
PAGE = ROOT / "liarsdice_api/templates/client/index.html"
ESBUILD = ["npx", "--yes", "--prefer-offline", "esbuild@0.25.10", "--bundle", "--format=esm"]
STYLESHEET = re.compile(r'<link rel="stylesheet" href="{{ files }}/(.+?)">')


def script():
    return run(ROOT, *ESBUILD, CLIENT / "js/main.js").encode()


def write(folder, script):
    """The page links only its first stylesheet, which holds them all."""
    page = PAGE.read_text("utf-8")
    first, *_ = sheets = STYLESHEET.findall(page)
    page = STYLESHEET.sub(lambda link: link[0] if link[1] == first else "", page)
    files = {
        "static/js/main.js": script,
        f"static/{first}": b"".join((CLIENT / sheet).read_bytes() for sheet in sheets),
        "templates/client/index.html": page.encode(),
    }
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_bytes(contents)
