"""The languages that there are. Catalogues are read as they are written, so nothing is compiled."""

import gettext
import logging
import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote_plus

from babel.messages.pofile import read_po

from games.language import ENGLISH, Language, can_stand_for

logger = logging.getLogger(__name__)

FOLDER = Path(__file__).parents[1] / "locale"

_ASKED = re.compile(r"(?:^|&)lang=([^&]{1,64})")


def asked_in(query: str) -> Language:
    """The language that a query string names. `es-CL` is `es` unless it has its own catalogue."""
    if "lang=" not in query or not (asked := _ASKED.findall(query)):
        return ENGLISH
    tag = unquote_plus(asked[-1]).strip().lower().replace("_", "-")
    while tag and tag not in paths():
        tag = tag.rpartition("-")[0]
    return _read(paths()[tag]) if tag else ENGLISH


@cache
def paths() -> dict[str, Path]:
    """Each catalogue, by its language's tag in lower case."""
    return {_tag(path).lower(): path for path in FOLDER.glob("*/LC_MESSAGES/messages.po")}


def _tag(path: Path) -> str:
    return path.parents[1].name.replace("_", "-")


@cache
def _read(path: Path) -> Language:
    with path.open(encoding="utf-8-sig") as file:
        catalogue = read_po(file)
    forms = {}
    for message in catalogue:
        english, translated = _all_of(message.id), _all_of(message.string or "")
        if not message.id or message.fuzzy or not all(translated):
            continue
        if all(can_stand_for(english, form) for form in translated):
            forms[english[0]] = translated
        else:
            logger.warning("%s: mismatched values in the translation of %r", path, english[0])
    return Language(_tag(path), forms, gettext.c2py(catalogue.plural_expr))


def _all_of(forms: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (forms,) if isinstance(forms, str) else tuple(forms)
