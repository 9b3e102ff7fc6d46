"""When two pieces of text look the same, and labels that tell the people at a table apart."""

import unicodedata
from functools import cache, lru_cache
from itertools import count

import regex
from confusable_homoglyphs import utils

IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# U+2800 is the Braille cell with no dots.
_BLANKS = regex.compile(r"[\s\u2800]+")


def fold(text: str) -> str:
    """Text as it is compared: with no letter case, letter styling or invisible characters."""
    return unicodedata.normalize("NFKC", IGNORABLE.sub("", text)).casefold()


@cache
def prototypes() -> dict[int, str]:
    """Unicode's confusables (UTS #39): for a character, what stands for all that look like it."""
    # The package lists each pair both ways, with direction marks around right-to-left letters.
    alike = {
        text.strip("\u200e"): [other["c"].strip("\u200e") for other in others]
        for text, others in utils.load("confusables.json").items()
    }

    def centrality(text: str) -> tuple[int, int, list[int]]:
        return len(alike[text]), len(text), [-ord(character) for character in text]

    return {
        ord(text): prototype
        for text, others in alike.items()
        if len(text) == 1 and (prototype := max(text, *others, key=centrality)) != text
    }


def skeleton(text: str) -> str:
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(prototypes()))


@lru_cache(maxsize=8192)
def looks(text: str) -> frozenset[str]:
    """Two texts can be taken for each other if they share one of these.

    Folding first finds "BILL" in "Bill". Folding last finds "BiII", whose capitals look like l.
    """
    spaced = _BLANKS.sub(" ", IGNORABLE.sub("", text)).strip()
    return frozenset(skeleton(fold(form)) for form in (spaced, skeleton(spaced)))


@lru_cache(maxsize=8192)
def labels(names: tuple[str | None, ...]) -> tuple[str | None, ...]:
    """The first seat with a name keeps it. A later one gets a number that no seat's name has."""
    called = {look for name in names if name for look in looks(name)}
    given: set[str] = set()

    def label(name: str) -> str:
        if given & looks(name):
            numbered = (f"{name} {number}" for number in count(2))
            name = next(each for each in numbered if not looks(each) & (called | given))
        given.update(looks(name))
        return name

    return tuple(name and label(name) for name in names)
