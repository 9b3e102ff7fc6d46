"""The web client's catalogues, read as it reads them."""

import json
import re

from liarsdice_api.client import CATALOGUES

NAMED_VALUE = re.compile(r"\{(\w+)(?::words)?\}")
LANGUAGES = sorted(folder.name for folder in CATALOGUES.iterdir())
# Full-width letters, so that any plain one on a page has come from somewhere else.
WIDE = {code: code + 0xFEE0 for code in range(128) if chr(code).isalpha()}


def entries(language):
    return {
        f"{path.stem}.{name}": entry
        for path in (CATALOGUES / language).glob("*.json")
        for name, entry in json.loads(path.read_bytes()).items()
    }


def forms(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def pseudo_language():
    """English in disguise. Its locale is Greek, so that what Intl writes is disguised too."""

    def disguised(entry):
        if isinstance(entry, dict):
            return {category: disguised(form) for category, form in entry.items()}
        pieces = re.split(r"(\{.*?\})", entry)
        return "".join(
            piece if piece.startswith("{") else piece.translate(WIDE) for piece in pieces
        )

    return {key: disguised(entry) for key, entry in entries("en").items()} | {
        "language.locale": "el"
    }
