"""The languages that there are. Catalogues are read as they are written, so nothing is compiled."""

import gettext
import logging
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote_plus

from babel.core import get_global, parse_locale
from babel.messages.pofile import read_po

from games.language import ENGLISH, Language, can_stand_for

logger = logging.getLogger(__name__)

FOLDER = Path(__file__).parents[1] / "locale"

_ASKED = re.compile(r"(?:^|&)lang=([^&]{1,64})")
_SUBTAGS = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|[0-9]{3}))?(?![a-z0-9])")


class _Likely(NamedTuple):
    """A tag with the subtags that CLDR finds likeliest filled in: `zh-CN` is `zh-Hans-CN`."""

    language: str
    script: str | None
    region: str | None


def asked_in(query: str) -> Language:
    """The language that a query string names.

    Any catalogue of that language and script will do. Best is the region's own, and next one that
    names no region.
    """
    if "lang=" not in query or not (asked := _ASKED.findall(query)):
        return ENGLISH
    wanted = _likely(unquote_plus(asked[-1]).strip().lower().replace("_", "-"))
    tags = [tag for tag in (ENGLISH.tag, *paths()) if _likely(tag)[:2] == wanted[:2]]
    tags.sort(key=lambda tag: (_likely(tag) != wanted, len(tag), tag))
    return _read(paths()[tags[0]]) if tags and tags[0] in paths() else ENGLISH


@lru_cache(maxsize=256)
def _likely(tag: str) -> _Likely:
    """The tag is in lower case. What follows its region, such as a variant, is ignored."""
    given = _SUBTAGS.match(tag)
    if not given:
        return _Likely(tag, None, None)
    language, script, region = (
        given[1],
        given[2] and given[2].title(),
        given[3] and given[3].upper(),
    )
    language = get_global("language_aliases").get(language, language).partition("_")[0]
    likely = get_global("likely_subtags")
    keys = (f"{language}_{script}", f"{language}_{region}", language)
    known = next((likely[key] for key in keys if key in likely), language)
    _, likely_region, likely_script, *_ = parse_locale(known)
    return _Likely(language, script or likely_script, region or likely_region)


@cache
def paths() -> dict[str, Path]:
    """Each catalogue, by its language's tag in lower case."""
    return {_tag(path).lower(): path for path in FOLDER.glob("*/LC_MESSAGES/messages.po")}


def _tag(path: Path) -> str:
    return path.parents[1].name.replace("_", "-")


@cache
def _read(path: Path) -> Language:
    with path.open(encoding="utf-8-sig") as file:
        catalogue = read_po(file, locale=path.parents[1].name)
    forms = {}
    for message in catalogue:
        english, translated = _all_of(message.id), _all_of(message.string or "")
        if not message.id or message.fuzzy or not all(translated):
            continue
        if all(can_stand_for(english, form) for form in translated):
            forms[english[0]] = translated
        else:
            logger.warning("%s: mismatched values in the translation of %r", path, english[0])
    direction = catalogue.locale.text_direction if catalogue.locale else ENGLISH.direction
    return Language(_tag(path), forms, gettext.c2py(catalogue.plural_expr), direction)


def _all_of(forms: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (forms,) if isinstance(forms, str) else tuple(forms)
