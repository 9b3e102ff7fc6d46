"""Reading the environment. A bad value stops the start with the variable's name."""

import os
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

T = TypeVar("T")

_SWITCHES = dict.fromkeys(["on", "true", "yes", "1"], True) | dict.fromkeys(
    ["off", "false", "no", "0"], False
)


class Unusable(ValueError):
    """Its message ends the sentence that says what was expected, and holds no secret."""


def read(name: str, parse: Callable[[str], T], default: str, expected: str) -> T:
    try:
        return parse(os.environ.get(name, "").strip() or default)
    except Unusable as reason:
        raise ImproperlyConfigured(f"{name} must be {expected}, {reason}.") from None
    except (ValueError, KeyError, OSError):
        # The value is left out, as it may hold a password.
        raise ImproperlyConfigured(f"{name} must be {expected}.") from None


def switch(name: str, default: str) -> bool:
    return read(name, lambda text: _SWITCHES[text.lower()], default, "on or off")


def number(name: str, default: int, least: int = 0) -> int:
    given = optional_number(name, least)
    return default if given is None else given


def optional_number(name: str, least: int) -> int | None:
    def natural(text: str) -> int | None:
        if text and (not text.isdigit() or int(text) < least):
            raise ValueError(text)
        return int(text) if text else None

    return read(name, natural, "", f"a whole number, {least} or more")


def time_zone(name: str) -> ZoneInfo:
    return read(name, ZoneInfo, "UTC", "a time zone such as Europe/Paris")


def hosts(name: str) -> list[str]:
    def bare(text: str) -> list[str]:
        if "/" in text:
            raise ValueError(text)
        return text.replace(",", " ").split()

    return read(name, bare, "localhost,127.0.0.1,[::1]", "host names with commas between, not URLs")


def link(name: str, place: str) -> str:
    def template(url: str) -> str:
        if url and not (urlsplit(url).scheme and place in url):
            raise ValueError(url)
        return url

    return read(
        name, template, "", f"a URL that holds {place}, such as https://dice.example/{place}"
    )


def data_dir(name: str, default: Path) -> Path:
    def made(text: str) -> Path:
        path = Path(text).expanduser().resolve()
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        return path

    return read(name, made, str(default), "a folder that can be written to")


def stored_secret(folder: Path) -> str:
    """A key made at first use. Processes that start together all get the same one."""
    path = folder / "secret_key"
    with FileLock(folder / "secret_key.lock"):
        path.touch(mode=0o600)
        if not path.read_text():
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text()
