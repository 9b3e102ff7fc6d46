"""Finding a blocked word in a name, however it is spelled, and not in Scunthorpe.

A word is found where a stretch of the name can be read as its letters, and each end of that stretch
is the end of a word, or is joined to one by words that insults are commonly made of.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import regex

from games.names import letters, likeness

# Inside a name's word, these hide any one letter.
MASKS = "*#%?"
# Shorter words turn up inside ordinary names far more often, so they are matched more strictly.
_LONG = 4
_ENDINGS = ("s", "es", "z", "y", "ie", "ies", "ed", "er", "ers", "in", "ing", "est", "ier", "iest")
# English doubles such a word's last letter before an ending: "spicy" is not made from "spic".
_SHORT_VOWEL = regex.compile(r"\A[^aeiou]+[aeiou][^aeiou]\Z")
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
    gran hija hijo madre mama muy ال يا
    """.split()  # noqa: SIM905
)

# A name's shape has one of these for each character, or else a space. H is a script with no spaces.
_SHAPES = regex.compile(
    r"(?P<q>['`\u2018\u2019\u02bc])|(?P<A>\p{Lu})|(?P<a>\p{Ll})|(?P<n>\d)"
    r"|(?P<H>[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}])"
    r"|(?P<o>[\p{L}\p{M}])"
)
_WORD = regex.compile(r"A+(?!a)|A?a+|n+|o+")
_SPELLED_OUT = regex.compile(r"(?<![Aano])[Aano](?:[ q]++[Aano](?![Aano]))+")
# An apostrophe or an initial, as in "Who're" and "Shi T."
_HONEST_SPLIT = regex.compile(r"q|(?:^| )[Aan](?: |$)")


class Word(NamedTuple):
    text: str
    # No honest name holds it, so it needs no ends.
    anywhere: bool = False


class Run(NamedTuple):
    """One letter of a word, and how many times in a row the word has it."""

    readings: frozenset[str]
    times: int


def runs_of(word: str) -> list[Run]:
    def readings(text: str) -> set[str]:
        if not text.isalpha():
            # Blocking "b00b" blocks "boob". A number stays a number.
            return {text} if word.isdigit() else {text, *letters.STANDS_FOR.get(text, "")}
        bare = letters.unaccented(text)
        # Without its accent, a short word is usually another word.
        needs_accent = text in letters.OWN_LETTERS or (len(word) < _LONG and bare.isascii())
        return {text, text if needs_accent else bare, likeness.skeleton(text)}

    spelled = groupby(letter.folded for letter in letters.of(word.replace(" ", "")))
    return [
        Run(frozenset(each for each in readings(text) if len(each) == 1), len([*same]))
        for text, same in spelled
    ]


class Filter:
    def __init__(self, words: Iterable[Word]) -> None:
        self._by_first: dict[str, list[tuple[Word, list[Run]]]] = defaultdict(list)
        self._companions = set(_COMPANIONS)
        for word in words:
            if runs := runs_of(word.text):
                self._companions.add(word.text)
                for reading in runs[0].readings:
                    self._by_first[reading].append((word, runs))

    def word_in(self, text: str) -> str | None:
        name = _Name(text)
        found = (
            word.text
            for start, letter in enumerate(name.letters)
            for reading in letter.readings
            for word, runs in self._by_first.get(reading, ())
            for end in name.ends_of(runs, start)
            if self._is_meant(word, name, start, end)
        )
        return next(found, None)

    def _is_meant(self, word: Word, name: "_Name", start: int, end: int) -> bool:
        stretch = name.text[start:end]
        if stretch.isdigit() and not word.text.isdigit():
            return False
        if " " not in word.text and name.is_split(start, end):
            honest = not word.anywhere and _HONEST_SPLIT.search(name.shape[start:end])
            return {start, end} <= name.edges and not honest
        if word.anywhere or {start, end} <= name.edges:
            return True
        if len(word.text) < 3 and word.text.isascii():
            return False
        long = len(word.text) >= _LONG
        endings = ("s",) if _SHORT_VOWEL.search(stretch) else _ENDINGS if long else ("es",)
        ends = {end, *(end + len(each) for each in endings if name.text.startswith(each, end))}
        joining = [each for each in self._companions if each in name.text]
        joining = [each for each in joining if long or len(each) > 2 or not each.isascii()]
        return name.reaches_edge({start}, -1, joining) and name.reaches_edge(ends, 1, joining)


@lru_cache(maxsize=4)
def filter_of(words: tuple[Word, ...]) -> Filter:
    return Filter(words)


class _Name:
    """Place `n` lies before letter `n`. An edge is a place where a word may begin or end."""

    def __init__(self, text: str) -> None:
        written = letters.of(text)
        shape = "".join(_shape_of(letter.written) for letter in written)
        # "B.A.S.S" is one word, so what parts its letters goes.
        spelled_out = {at for run in _SPELLED_OUT.finditer(shape) for at in range(*run.span())}
        kept = [
            at
            for at, letter in enumerate(written)
            if not (at in spelled_out and _only_parts(letter, shape[at]))
        ]
        self.letters = [written[at] for at in kept]
        self.text = "".join(letter.folded for letter in self.letters)
        self.shape = "".join(shape[at] for at in kept)
        inside = (range(word.start() + 1, word.end()) for word in _WORD.finditer(self.shape))
        self.edges = set(range(len(kept) + 1)).difference(*inside)

    def ends_of(self, runs: list[Run], start: int) -> set[int]:
        """Each place at which the word can end, with its letters stretched, spaced or masked."""
        long, places = sum(run.times for run in runs) >= _LONG, {start}
        for number, run in enumerate(runs):
            before, places = places, set()
            for place in before:
                times = 0
                for at in range(place, len(self.letters)):
                    masked = self.text[at] in MASKS and 0 < number < len(runs) - 1
                    if masked or not run.readings.isdisjoint(self.letters[at].readings):
                        times += 1
                        # A doubled letter is ordinary spelling: "good" is no stretched "god".
                        if times == run.times or (times > run.times and (long or times > 2)):
                            places.add(at + 1)
                    elif self.shape[at] not in " q":
                        break
            if not places:
                break
        return places

    def is_split(self, start: int, end: int) -> bool:
        return any(map(_only_parts, self.letters[start + 1 : end - 1], self.shape[start + 1 :]))

    def reaches_edge(self, places: set[int], way: int, words: list[str]) -> bool:
        """Whether these words alone lead to an edge, leftwards (-1) or rightwards (1)."""
        while places and places.isdisjoint(self.edges):
            steps = ((at, at + way * len(word), word) for at in places for word in words)
            places = {to for at, to, word in steps if self.text[min(at, to) : max(at, to)] == word}
        return bool(places)


@lru_cache(maxsize=4096)
def _shape_of(character: str) -> str:
    found = _SHAPES.match(character)
    return str(found.lastgroup) if found else " "


def _only_parts(letter: letters.Letter, shape: str) -> bool:
    stands_in = letter.folded in MASKS or any(each.isalpha() for each in letter.readings)
    return shape == "q" or (shape == " " and not stands_in)
