"""Sentences that a player reads, in any language that has a catalogue.

A `Sentence` is its English text, and remembers its message and values. So code that makes one needs
to know no language: it is translated as the answer is sent, and a log or the admin site just prints
it. `make catalogues` collects the literal messages of `say`, `plural` and `wording`.

A message names its values as `str.format` does, and each language chooses their forms:
`{count:words}` is "thirteen", `{face:singular}` is "2", `{face:plural}` is "2s", and `{rank:,}` is
"1,024". A value may be another `Sentence`, such as a bid.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from string import Formatter
from typing import Any


class Language:
    """`forms` are by English message: one for each plural form, among which `form_of` chooses."""

    def __init__(
        self,
        tag: str,
        forms: Mapping[str, Sequence[str]],
        form_of: Callable[[int], int],
        direction: str = "ltr",
    ) -> None:
        self.tag, self.direction, self._forms, self._form_of = tag, direction, forms, form_of

    def render(self, text: object) -> str:
        """What is no `Sentence`, such as a name, is the same in every language."""
        return text.in_language(self) if self._forms and isinstance(text, Sentence) else str(text)

    def fill(self, messages: Sequence[str], values: Mapping[str, Any]) -> str:
        """English stands in for a message that the catalogue lacks."""
        forms, form_of = self._forms.get(messages[0]), self._form_of
        if forms is None:
            forms, form_of = messages, _english_form
        form = forms[form_of(next(iter(values.values()))) if len(messages) > 1 else 0]
        if not values:
            return form
        text = ""
        for literal, name, index, spec in _parsed(form):
            text += literal
            if name:
                text += self.format_field(
                    values[name] if index is None else values[name][index], spec
                )
        return text

    def format_field(self, value: Any, spec: str | None) -> str:
        if spec and isinstance(value, int):
            if spec == ",":
                return f"{value:,}".replace(",", self.render(_THOUSANDS))
            return _spellings(self, spec).get(value) or str(value)
        if type(value) is list:
            return self.render(COMMA).join(map(self.render, value))
        return self.render(value)


def can_stand_for(messages: Iterable[str], form: str) -> bool:
    """Whether a translation names only values that its messages do, in forms that there are."""
    given = {(name, index) for each in messages for _, name, index, _ in _parsed(each)}
    try:
        named = [piece for piece in _parsed(form) if piece[1]]
    except ValueError:
        return False
    return all(
        (name, index) in given and (not spec or spec == "," or spec in SPELLINGS)
        for _, name, index, spec in named
    )


@cache
def _parsed(form: str) -> list[tuple[str, str, int | None, str | None]]:
    """Each run of text, and the name, index and form of the value that follows it."""
    pieces = []
    for literal, field, spec, _ in Formatter().parse(form):
        name, _, index = (field or "").removesuffix("]").partition("[")
        pieces.append((literal, name, int(index) if index else None, spec))
    return pieces


@cache
def _spellings(language: Language, spec: str) -> dict[int, str]:
    spellings, first = SPELLINGS[spec]
    return dict(enumerate(language.render(spellings).split(", "), first))


def _english_form(count: int) -> int:
    return int(count != 1)


ENGLISH = Language("en", {}, _english_form)


class Sentence(str):
    """Or a phrase that sentences take as a value."""

    __slots__ = ("messages", "values")

    messages: tuple[str, ...]
    values: Mapping[str, Any]

    def in_language(self, language: Language) -> str:
        return language.fill(self.messages, self.values)

    @property
    def params(self) -> dict[str, Any]:
        """Its values as data. Those of a phrase follow the phrase's name: `lowest_count`."""
        params: dict[str, Any] = {}
        for name, value in self.values.items():
            if isinstance(value, Sentence):
                for inner, each in value.params.items():
                    params[f"{name}_{inner}"] = each
            else:
                params[name] = value
        return params


class _Series(Sentence):
    __slots__ = ("parts",)

    parts: Sequence[str]

    def in_language(self, language: Language) -> str:
        return "".join(map(language.render, self.parts))

    @property
    def params(self) -> dict[str, Any]:
        params: dict[str, Any] = {}
        for part in self.parts:
            if isinstance(part, Sentence) and part is not _SPACE:
                params |= part.params
        return params


class _Rounded(_Series):
    __slots__ = ("exact",)

    exact: dict[str, Any]

    @property
    def params(self) -> dict[str, Any]:
        return self.exact


def say(message: str, /, **values: Any) -> Sentence:
    return _sentence((message,), values)


def plural(one: str, many: str, /, **values: Any) -> Sentence:
    """The first value chooses the form."""
    return _sentence((one, many), values)


def wording(message: str, /) -> Callable[..., Sentence]:
    """A message whose values come later."""
    return partial(say, message)


def series(parts: Iterable[str], between: str = "", before_last: str | None = None) -> Sentence:
    """Whole sentences in a row, or the items of a list."""
    first, *rest = parts
    pieces = [first]
    for place, part in enumerate(rest, start=1):
        pieces += [before_last if before_last and place == len(rest) else between or _SPACE, part]
    joined = _Series("".join(pieces))
    joined.parts = pieces
    return joined


def rounded(sentence: Sentence, /, **exact: Any) -> Sentence:
    """Words that round a value, with the `exact` one as their `params`."""
    told = _Rounded(sentence)
    told.parts, told.exact = [sentence], exact
    return told


def _sentence(messages: tuple[str, ...], values: Mapping[str, Any]) -> Sentence:
    sentence = Sentence(ENGLISH.fill(messages, values))
    sentence.messages, sentence.values = messages, values
    return sentence


# Translators: two sentences in a row. Leave out the space if your language does.
_SPACE = say("{first} {second}", first="", second="")
# Translators: what stands between the items of a list.
COMMA = say(", ")
# Translators: what stands between the thousands of a number.
_THOUSANDS = say(",")
# Translators: the forms of {count:words}, as they are said before "dice" or a face.
_NUMBERS = say(
    "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, "
    "fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, twenty-one, twenty-two, "
    "twenty-three, twenty-four, twenty-five, twenty-six, twenty-seven, twenty-eight, twenty-nine, "
    "thirty, thirty-one, thirty-two, thirty-three, thirty-four, thirty-five, thirty-six"
)
# Translators: the forms of {face:singular}.
_FACE = say("1, 2, 3, 4, 5, 6")
# Translators: the forms of {face:plural}.
_FACES = say("1s, 2s, 3s, 4s, 5s, 6s")
# Each with the number that it starts from.
SPELLINGS = {"words": (_NUMBERS, 0), "singular": (_FACE, 1), "plural": (_FACES, 1)}
