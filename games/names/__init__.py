"""What a player may be called, and the names that the server makes up."""

import secrets
import unicodedata
from collections.abc import Iterator, Sequence

import regex

from games.bots import Level
from games.errors import Invalid
from games.language import plural, say
from games.names.likeness import IGNORABLE
from games.names.likeness import fold as fold

# In graphemes, which are what a reader takes for characters.
MAX_LENGTH = 24
MAX_CODE_POINTS = 200
MAX_MARKS = 4
BLANK = say("A name needs at least one visible character.")

# Joiners are ignorable but not forbidden: emoji and Persian need them.
_FORBIDDEN = regex.compile(
    r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]"
)
_GRAPHEME = regex.compile(r"\X")
# A joiner between two marks does not stop them from stacking.
_STACKED = regex.compile(rf"(?:\p{{M}}\p{{Cf}}*+){{{MAX_MARKS + 1}}}")
# U+2800 is the Braille cell with no dots.
_INK = regex.compile(r"(?!\u2800)[\p{L}\p{N}\p{P}\p{S}]")
# Direction overrides are not trimmed but refused: the name that was seen is not the one typed.
_SEEN = r"[^\s\u2800\p{Default_Ignorable_Code_Point}]|[\u202d\u202e]"
# These shape the character before them: an emoji's style, a flag's region, a Malayalam letter.
_FINISH = r"\p{Variation_Selector}|(?<=🏴)[\U000e0020-\U000e007f]+|(?<=\p{ccc=Virama})\u200d"
_TRIMMED = regex.compile(rf"(?s)(?={_SEEN}).*(?:{_SEEN})(?:{_FINISH})?")

_MOODS = (
    *("Bold", "Brisk", "Calm", "Canny", "Cheery", "Clever", "Daring", "Deft", "Eager", "Gentle"),
    *("Jolly", "Keen", "Lucky", "Merry", "Nimble", "Plucky", "Quiet", "Sly", "Sunny", "Witty"),
)
_CREATURES = (
    *("Badger", "Crane", "Dolphin", "Falcon", "Ferret", "Fox", "Gecko", "Heron", "Ibis", "Lynx"),
    *("Magpie", "Marten", "Narwhal", "Otter", "Owl", "Puffin", "Raven", "Seal", "Walrus", "Wren"),
)
_BOTS: dict[Level, tuple[str, ...]] = {
    "easy": ("Pip", "Barnaby", "Tilly", "Mungo", "Dot"),
    "normal": ("Hollis", "Nell", "Jonah", "Bess", "Tobias"),
    "sharp": ("Marlow", "Vesper", "Flint", "Sable", "Corvin"),
    "master": ("Morgana", "Silas", "Isolde", "Ambrose", "Zenobia"),
}


def trimmed(raw: str) -> str:
    """Without the spaces and invisible characters at its ends."""
    found = _TRIMMED.search(raw)
    return found[0] if found else ""


def clean(raw: str) -> str:
    """The name as it is stored."""
    name = unicodedata.normalize("NFC", trimmed(raw))
    if len(_GRAPHEME.findall(name[:MAX_CODE_POINTS])) > MAX_LENGTH:
        detail = plural(
            "A name has at most {max} character.",
            "A name has at most {max} characters.",
            max=MAX_LENGTH,
        )
        raise Invalid("name", detail, cause="too_long")
    if len(name) > MAX_CODE_POINTS:
        detail = plural(
            "A name has at most {max} code point, and an emoji can take several.",
            "A name has at most {max} code points, and an emoji can take several.",
            max=MAX_CODE_POINTS,
        )
        raise Invalid("name", detail, cause="too_long")
    # Decomposed, or the first accent would go uncounted on the letters that absorb it.
    if _STACKED.search(unicodedata.normalize("NFD", name)):
        detail = plural(
            "A letter can carry at most {max} accent or other mark.",
            "A letter can carry at most {max} accents or other marks.",
            max=MAX_MARKS,
        )
        raise Invalid("name", detail, cause="bad_characters")
    if _FORBIDDEN.search(name):
        detail = say("A name cannot hold control characters or direction overrides.")
        raise Invalid("name", detail, cause="bad_characters")
    if not _INK.search(IGNORABLE.sub("", name)):
        raise Invalid("name", BLANK, cause="blank")
    return name


def made_up() -> Iterator[str]:
    """Friendly names at random. Should every one be turned down, numbers follow."""
    for _ in range(len(_MOODS) * len(_CREATURES)):
        yield f"{secrets.choice(_MOODS)} {secrets.choice(_CREATURES)}"
    while True:
        yield str(secrets.randbelow(10**6))


def of_bots(levels: Sequence[Level]) -> list[str]:
    return [_BOTS[level][levels[:index].count(level)] for index, level in enumerate(levels)]
