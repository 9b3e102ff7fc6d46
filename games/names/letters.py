"""The letters that a character can pass for."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex

from games.names import likeness

_STAND_INS = (
    "0:o 1:il 3:e 4:a 5:s 6:bg 7:t 8:b 9:g @:au $:s §:s !:i ¡:i |:il +:t †:t (:c <:c ¢:c €:e "
    "v:u I:l"
)
STANDS_FOR = dict(pair.split(":") for pair in _STAND_INS.split())
# Accents, vowel points and the strokes that only stretch a word. A kana's voicing is no accent.
_DECORATION = regex.compile(
    r"(?V1)[[\p{M}&&[\p{Inherited}\p{Arabic}\p{Hebrew}]]--[\u3099\u309a]]|[\u0640\u30fc]"
)
# To those who write these, they are letters in their own right.
OWN_LETTERS = "ñй"
_VARIANT = regex.compile(
    r"(?:(?:NEGATIVE \w+ )?LATIN|REGIONAL INDICATOR) .*LETTER (?:SMALL CAPITAL )?(\w)(?: WITH .*)?"
)
_L_AMONG_CAPITALS = regex.compile(r"(?<=\p{Lu})l(?=\p{Lu})")


class Letter(NamedTuple):
    written: str
    folded: str
    readings: frozenset[str]


def of(text: str) -> list[Letter]:
    plain = _DECORATION.sub("", unicodedata.normalize("NFKC", likeness.IGNORABLE.sub("", text)))
    return [letter for written in _L_AMONG_CAPITALS.sub("I", plain) for letter in _read(written)]


def unaccented(text: str) -> str:
    return _DECORATION.sub("", unicodedata.normalize("NFD", text))


@lru_cache(maxsize=4096)
def _read(written: str) -> list[Letter]:
    """One letter, or more where case folding makes more of it."""
    return [
        Letter(written, folded, frozenset({folded, *_twins(written), *_twins(folded)}))
        for folded in _DECORATION.sub("", written.casefold())
    ]


def _twins(character: str) -> list[str]:
    if character.isascii() or character in STANDS_FOR or character.lower() in OWN_LETTERS:
        return [*STANDS_FOR.get(character, "")]
    if variant := _VARIANT.fullmatch(unicodedata.name(character, "")):
        return [variant[1].lower()]
    twins = [unaccented(form).casefold() for form in (character, likeness.skeleton(character))]
    # Unicode files every upright stroke under l, the capital I included.
    return [*twins, "i"] if "l" in twins else twins
