"""The page that loads the reference web client."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.html import json_script
from django.views.decorators.http import require_safe

from games.api import presets
from games.language import catalogues
from games.models import Preset

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
CATALOGUES = Path(__file__).parent / "static/client/catalogues"
FELT = "#17694a"
ICONS = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    files = _files()
    context = {
        "files": files,
        "catalogues": _catalogues(files),
        "presets": json_script(_presets(), "presets"),
        "no_script": _no_script(),
    }
    response = render(request, "client/index.html", context)
    response["Cache-Control"] = "no-cache"
    response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    return response


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    """The installed app, named in the language that the page is in."""
    named = _app_names()
    files = _files()
    app = {
        "id": "/",
        **named.get(request.GET.get("lang", "").lower(), named["en"]),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "categories": ["games"],
        "icons": [
            {"src": f"{files}/icons/{name}.png", "sizes": f"{size}x{size}", "purpose": purpose}
            for name, size, purpose in ICONS
        ],
    }
    return JsonResponse(
        app, content_type="application/manifest+json", headers={"Cache-Control": "no-cache"}
    )


def _files() -> str:
    return f"{settings.STATIC_URL}{settings.CLIENT_PREFIX}"


def _presets() -> Any:
    """By language, so that the first screen need not ask for them."""
    try:
        offered = list(Preset.objects.filter(retired=False))
    except (OperationalError, InterfaceError):
        # The page must still open, to say that the server is away and keep trying.
        return {}
    return {
        code: msgspec.to_builtins([presets.shape(preset, language) for preset in offered])
        for code in _app_names()
        for language in [catalogues.asked_in(f"lang={code}")]
    }


@cache
def _app_names() -> dict[str, dict[str, str]]:
    return {
        path.parent.name.lower(): {
            "name": name,
            "short_name": name,
            "lang": path.parent.name,
            "dir": _read(path.with_name("language.json")).get("direction", "ltr"),
        }
        for path in CATALOGUES.glob("*/page.json")
        if (name := _read(path).get("name"))
    }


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
