"""Finding a blocked word in a name, however it is spelled, and not in Scunthorpe.

A word is found where the name's characters can be read as its letters, and each end of that
stretch is an end of a word: at a space, a digit or a capital, or against words that insults are
commonly joined to. A name's own letters on either side are what keep Cassidy and Yoshito innocent.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, groupby
from typing import NamedTuple

import regex

from games import likeness

_STANDS_FOR = {
    "0": "o",
    "1": "il",
    "3": "e",
    "4": "a",
    "5": "s",
    "6": "bg",
    "7": "t",
    "8": "b",
    "9": "g",
    "@": "au",
    "$": "s",
    "§": "s",
    "!": "i",
    "¡": "i",
    "|": "il",
    "+": "t",
    "†": "t",
    "(": "c",
    "<": "c",
    "¢": "c",
    "€": "e",
    "v": "u",
}
# Inside a word, these hide any one letter.
_MASKS = "*#%?"
# What a blocked word keeps of what was typed. Anything else parts its words.
_KEPT = regex.compile(r"[\p{L}\p{M}\p{N}\p{S}@§†*#%]+(?:[!¡(?]+[\p{L}\p{M}\p{N}\p{S}@*#%]+)*")
_SUBSTANCE = regex.compile(r"[\p{L}\p{N}\p{So}]")
_LETTER = regex.compile(r"[\p{L}\p{M}]")
_ACCENT = regex.compile(r"(?V1)[\p{M}&&\p{Script=Inherited}--[\u3099\u309a]]")
# These are written with no spaces, so a word may begin at any character.
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")
_L_AMONG_CAPITALS = regex.compile(r"(?<=\p{Lu})l(?=\p{Lu})")
_VARIANT = regex.compile(r"LATIN (?:SMALL |CAPITAL )?LETTER (?:SMALL CAPITAL )?(\w)(?: WITH .*)?")
_BADGE = regex.compile(r"(?:NEGATIVE \w+ LATIN CAPITAL|REGIONAL INDICATOR SYMBOL) LETTER (\w)")

# Shorter words turn up inside ordinary names far more often, so they are given less rope.
_LONG = 4
_ENDINGS = ("s", "es", "z", "y", "ie", "ies", "ed", "er", "ers", "in", "ing", "est", "ier", "iest")
_COMPANIONS = frozenset(
    """
    my ur it up of ofa sonofa im iam ima ura no go mr xx xxx
    and any are ape bad bag bat big boy bro bum cow dad die dip dog eat fan fat get god gay guy
    hat her him hot kid lil lol man mom mum not off old out pig pro rat sex the wad you
    arse baby ball balls bird bomb brain brains breath bucket bull butt cake cheek cheeks chicken
    clown cock crack crap crazy daddy damn dead dice dick dirty dude dumb eater eating epic face
    faced fart fest filthy full game gamer giant girl great hair hard hate head heads hell hole
    holes holy horse house huge idiot jack kick kicker killer king kiss lady lame lazy liar lick
    licker life like little load lord loser love lover machine master mega monkey monster mother
    mouth muncher nasty nugget outta piece player please poster punk queen rocks rules sack sexy
    show slap slayer slut smart smelly stain stick stinky storm stupid suck sucker sucks super
    talk talker tard that them this total ugly ultra what wipe wise with your yours
    """.split()  # noqa: SIM905
)


class Word(NamedTuple):
    text: str
    # No honest name holds it, so it needs no ends.
    anywhere: bool = False


class _Character(NamedTuple):
    text: str
    # What it can be read as, itself included.
    readings: frozenset[str]
    letter: bool
    upper: bool
    lower: bool
    unspaced: bool


class _Run(NamedTuple):
    """One letter of a word, and how many times in a row the word has it."""

    readings: frozenset[str]
    times: int


def as_stored(typed: str) -> str:
    """A blocked word as it is kept. Raises `ValueError` with a sentence for the moderator."""
    word = " ".join(_KEPT.findall(likeness.fold(typed)))
    if not (_SUBSTANCE.search(word) or len(word) > 2):
        raise ValueError("Give at least one letter, digit or emoji.")
    if len(word) == 1 and word != word.upper():
        raise ValueError("A single letter would refuse too many honest names.")
    return word


class Filter:
    def __init__(self, words: Iterable[Word]) -> None:
        self._by_first: dict[str, list[tuple[Word, list[_Run]]]] = defaultdict(list)
        for word in words:
            if runs := _runs(word.text):
                for reading in runs[0].readings:
                    self._by_first[reading].append((word, runs))
        blocked = (word.text for entries in self._by_first.values() for word, _ in entries)
        self._companions = _COMPANIONS | {text for text in blocked if len(text) > 2}

    def word_in(self, text: str) -> str | None:
        name = _Name(text)
        for start, character in enumerate(name.characters):
            for reading in character.readings & self._by_first.keys():
                for word, runs in self._by_first[reading]:
                    ends = name.spellings(runs, start)
                    if any(self._stands(word, name, start, end) for end in ends):
                        return word.text
        return None

    def _stands(self, word: Word, name: "_Name", start: int, end: int) -> bool:
        """Whether this stretch of a name, which can be read as the word, is meant as it."""
        stretch = name.characters[start:end]
        digits = sum(character.text.isdigit() for character in stretch)
        if digits == len(stretch) and not word.text.isdigit():
            return False
        if name.spans_words(start, end) and " " not in word.text:
            whole = name.parts_at(start, -1) and name.parts_at(end, 1)
            return whole and len(word.text) > 2 and 2 * digits < len(word.text)
        return word.anywhere or (
            self._ends(word, name, start, -1) and self._ends(word, name, end, 1)
        )

    def _ends(self, word: Word, name: "_Name", gap: int, way: int) -> bool:
        number = word.text.isdigit() and any(name.beside(gap, way))
        if number or name.parts_at(gap, way):
            return True
        if len(word.text) < 3:
            return False
        long = len(word.text) >= _LONG
        endings = (_ENDINGS if long else ("es",)) if way > 0 else ()
        return any(
            self._companions_from(name, after, way, shortest=2 if long else 3)
            for after in [gap, *(at for at, text in name.beside(gap, way) if text in endings)]
        )

    def _companions_from(self, name: "_Name", gap: int, way: int, shortest: int = 2) -> bool:
        return name.parts_at(gap, way) or any(
            len(text) >= shortest
            and text in self._companions
            and self._companions_from(name, at, way)
            for at, text in name.beside(gap, way)
        )


@lru_cache(maxsize=4)
def filter_of(words: tuple[Word, ...]) -> Filter:
    return Filter(words)


def rough_pattern(word: Word) -> str:
    """A regular expression for a database, which every folded name that holds the word matches."""
    runs = _runs(word.text)
    classes = [_class_of(run.readings) for run in runs]
    return "".join(
        f"[{letters}{_MASKS if place else ''}]([^a-z]|[{letters}])*"
        for place, letters in enumerate(classes)
    )


class _Name:
    """Gap `n` lies before character `n`. A `way` is -1 for leftwards and 1 for rightwards."""

    def __init__(self, text: str) -> None:
        plain = unicodedata.normalize("NFKC", likeness.IGNORABLE.sub("", text))
        plain = _L_AMONG_CAPITALS.sub("I", _ACCENT.sub("", plain))
        self.characters = [*chain.from_iterable(map(_read, plain))]

    def spellings(self, runs: list[_Run], start: int) -> Iterator[int]:
        """Each gap at which the word can end, with its letters stretched, spaced or masked."""
        long = sum(run.times for run in runs) >= _LONG
        gaps = {start}
        for place, run in enumerate(runs):
            gaps = {
                end
                for gap in gaps
                for times, end in self._repeats(run, gap, first=not place)
                # A doubled letter is ordinary spelling: "good" is no stretched "god".
                if times == run.times or (times > run.times and (long or times > 2))
            }
            if not gaps:
                break
        masked = (gap for gap in gaps if self.characters[gap - 1].text not in run.readings)
        return iter(gaps - {gap for gap in masked if self.characters[gap - 1].text in _MASKS})

    def parts_at(self, gap: int, way: int) -> bool:
        """Whether a word could end at this gap, given what lies beyond it."""
        outside, inside = self._at(gap - (way < 0)), self._at(gap - (way > 0))
        if outside is None or inside is None:
            return True
        if inside.text.isdigit() and outside.text.isdigit():
            return False
        if not outside.letter:
            return not self._spelled_out(gap - (way < 0))
        if outside.unspaced or inside.unspaced or not (inside.letter or self._stands_in(inside)):
            return True
        before, after, next_one = self._at(gap - 1), self._at(gap), self._at(gap + 1)
        earlier = self._at(gap - 2)
        assert before
        assert after
        if before.upper and after.lower:
            return bool(earlier and earlier.upper)
        return after.upper and (before.lower or bool(next_one and next_one.lower))

    def spans_words(self, start: int, end: int) -> bool:
        return any(
            not (self.characters[at].letter or self._stands_in(self.characters[at]))
            and not self._spelled_out(at)
            for at in range(start + 1, end - 1)
        )

    def beside(self, gap: int, way: int) -> Iterator[tuple[int, str]]:
        """Ever more of the letters on one side of a gap, each with the gap beyond them."""
        text = ""
        while character := self._at(at := gap - (way < 0)):
            gap += way
            if character.letter:
                text = text + character.text if way > 0 else character.text + text
                yield gap, text
            elif not self._spelled_out(at):
                return

    def _repeats(self, run: _Run, gap: int, *, first: bool) -> Iterator[tuple[int, int]]:
        times = 0
        for at in range(gap, len(self.characters)):
            character = self.characters[at]
            if character.readings & run.readings or (character.text in _MASKS and not first):
                times += 1
                yield times, at + 1
            elif character.letter or character.text.isdigit():
                return

    def _spelled_out(self, at: int) -> bool:
        """Whether this character only parts two lone letters, as in "B.A.S.S"."""
        far_left, left, right, far_right = (
            bool((near := self._at(at + step)) and near.letter and not near.unspaced)
            for step in (-2, -1, 1, 2)
        )
        return left and right and not (far_left or far_right)

    def _at(self, place: int) -> _Character | None:
        return self.characters[place] if 0 <= place < len(self.characters) else None

    @staticmethod
    def _stands_in(character: _Character) -> bool:
        return len(character.readings) > 1 or character.text in _MASKS


def _runs(word: str) -> list[_Run]:
    def readings(text: str) -> str:
        if not text.isalpha():
            # Blocking "b00b" blocks "boob". A number stays a number.
            return text if word.isdigit() else text + _STANDS_FOR.get(text, "")
        twin = likeness.skeleton(text)
        return text + twin if len(twin) == 1 else text

    letters = groupby(_ACCENT.sub("", word.replace(" ", "")))
    return [_Run(frozenset(readings(text)), len([*same])) for text, same in letters]


@lru_cache(maxsize=4096)
def _read(written: str) -> tuple[_Character, ...]:
    """One character, or more where case folding makes more of it."""
    folded = _ACCENT.sub("", written.casefold())
    return tuple(
        _Character(
            text,
            _readings(text) | (_readings(written) if len(folded) == 1 else frozenset()),
            letter=bool(_LETTER.match(text)),
            upper=written.isupper(),
            lower=written.islower(),
            unspaced=bool(_UNSPACED.match(text)),
        )
        for text in folded
    )


def _readings(character: str) -> frozenset[str]:
    if character == "I":
        return frozenset("il")
    if character.isascii():
        return frozenset(character.lower() + _STANDS_FOR.get(character.lower(), ""))
    forms = {character, likeness.skeleton(character), unicodedata.normalize("NFD", character)}
    named = unicodedata.name(character, "")
    if variant := _VARIANT.fullmatch(named) or _BADGE.fullmatch(named):
        forms.add(variant[1])
    bare = {_ACCENT.sub("", form).casefold() for form in forms}
    # Unicode files every upright stroke under l, the capital I included.
    stroke = "i" if "l" in bare and not variant else ""
    return frozenset({*(form for form in bare if len(form) == 1), *stroke}) | frozenset(
        _STANDS_FOR.get(character, "")
    )


def _class_of(readings: frozenset[str]) -> str:
    found = {text for reading in readings for text in _written_as()[reading]} | readings
    return "".join(f"\\{text}" if text in r"\]^-[" else text for text in sorted(found))


@cache
def _written_as() -> dict[str, set[str]]:
    """For each reading, the characters of a folded name that may have it."""
    written: dict[str, set[str]] = defaultdict(set, {"i": {"l"}})
    for code in {
        *range(0x20, 0x2100),
        *range(0xA720, 0xAB70),
        *range(0x1F150, 0x1F200),
        *likeness.prototypes(),
    }:
        for character in _Name(chr(code)).characters:
            for reading in character.readings:
                written[reading].add(character.text)
    return written
