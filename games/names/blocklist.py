"""The blocked words: how one is typed, and how a database finds the names that may hold it."""

from collections import defaultdict
from functools import cache
from itertools import pairwise

import regex

from games.names import letters, likeness, profanity

# What a blocked word keeps of what was typed. Anything else parts its words.
_KEPT = regex.compile(r"[\p{L}\p{M}\p{N}\p{S}@§†*#%]++(?:[!¡(?]++[\p{L}\p{M}\p{N}\p{S}@*#%]++)*")
_SUBSTANCE = regex.compile(r"[\p{L}\p{N}\p{So}]")
_LIST = regex.compile(r"[,;/|\n\t、،؛]")
_WILDCARD = regex.compile(r"(?<!\S)[*%?]|[*%?](?!\S)|\.[*+]|[\[\]{}\\^]")
_MOST_PATTERNS = 8


def as_stored(typed: str) -> str:
    """A blocked word as it is kept. Raises `ValueError` with a sentence for the moderator."""
    text = likeness.fold(typed)
    word = " ".join(_KEPT.findall(text))
    if not (_SUBSTANCE.search(word) or len(word) > 2) or not profanity.runs_of(word):
        raise ValueError("Give at least one letter, digit or emoji.")
    if sum(bool(_KEPT.search(item)) for item in _LIST.split(text)) > 1:
        raise ValueError("That is a list. Add one word or phrase at a time.")
    if _WILDCARD.search(text):
        raise ValueError(
            "There are no wildcards or patterns. Give the word alone, and tick “Match anywhere” "
            "to find it inside other words."
        )
    if len(word) == 1 and word != word.upper():
        raise ValueError("A single letter would refuse too many honest names.")
    return word


def patterns(word: str) -> list[str]:
    """Regular expressions for a database. A folded name that holds the word matches them all.

    Each finds two of its letters side by side. What may lie between them excludes both, so there
    is one way to match and the time is linear.
    """
    classes = [_class_of(run.readings) for run in profanity.runs_of(word)]
    pairs = [f"[{left}][^a-z{left}{right}]*[{right}]" for left, right in pairwise(classes)]
    return pairs[:_MOST_PATTERNS] or [f"[{only}]" for only in classes]


def _class_of(readings: frozenset[str]) -> str:
    found = {*profanity.MASKS, *readings}.union(*(_written_as()[each] for each in readings))
    return "".join(f"\\{text}" if text in r"\]^-[" else text for text in sorted(found))


@cache
def _written_as() -> dict[str, set[str]]:
    """For each reading, the characters of a folded name that may have it."""
    written: dict[str, set[str]] = defaultdict(set, {"i": {"l"}})
    blocks = range(0x20, 0x2100), range(0xA720, 0xAB70), range(0x1F150, 0x1F200)
    for code in set(likeness.prototypes()).union(*blocks):
        for letter in letters.of(chr(code)):
            for reading in letter.readings:
                written[reading].add(letter.folded)
    return written
