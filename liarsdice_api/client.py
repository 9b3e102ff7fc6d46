"""The page that loads the reference web client."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import json_script
from django.views.decorators.http import require_safe

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
CATALOGUES = Path(__file__).parent / "static/client/catalogues"


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    files = f"{settings.STATIC_URL}{settings.CLIENT_PREFIX}"
    context = {"files": files, "catalogues": _catalogues(files), "no_script": _no_script()}
    response = render(request, "client/index.html", context)
    response["Cache-Control"] = "no-cache"
    response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    return response


@cache
def _catalogues(files: str) -> str:
    """English itself, so that it costs no request, and where to find each other language."""
    languages = {
        folder.name.lower(): {
            "name": _read(folder / "language.json")["name"],
            "files": {
                path.stem: f"{files}/catalogues/{folder.name}/{path.name}"
                for path in folder.glob("*.json")
            },
        }
        for folder in sorted(path.parent for path in CATALOGUES.glob("*/language.json"))
    }
    english = {path.stem: _read(path) for path in CATALOGUES.glob("en/*.json")}
    return json_script({"english": english, "languages": languages}, "catalogues")


@cache
def _no_script() -> list[tuple[str, str]]:
    """In every language, since it takes a script to choose one."""
    notices = {
        path.parent.name: _read(path).get("needs_scripts")
        for path in CATALOGUES.glob("*/browser.json")
    }
    return sorted((code, notice) for code, notice in notices.items() if notice)


def _read(path: Path) -> Any:
    return json.loads(path.read_bytes())
