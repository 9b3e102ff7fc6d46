"""The options as data. Requests, sheets' queries and the admin's form are built on it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, get_args

from msgspec import Meta, Struct, structs


@dataclass(frozen=True, eq=False)
class About:
    """An option as an operator reads of it."""

    help: str
    # By default, its name with spaces.
    label: str = ""
    # Of a number: the label for just one.
    singular: str = ""
    # Of a choice: what each value means.
    values: Mapping[str, str] = field(default_factory=dict)
    # The switch without which this option does nothing.
    needs: str = ""


class Option(NamedTuple):
    """A switch, unless it has `numbers` or `choices`."""

    name: str
    type: Any
    numbers: range
    choices: tuple[str, ...]
    about: About

    @property
    def label(self) -> str:
        return self.about.label or self.name.replace("_", " ")


def options_of(games: Iterable[type[Struct]]) -> dict[str, Option]:
    """By name. Each field is `Annotated` with an `About`, after its bounds if it has any."""
    return {each.name: _option(each) for game in games for each in structs.fields(game)}


def _option(each: structs.FieldInfo) -> Option:
    match get_args(each.type):
        case (_, Meta(ge=int(least), le=int(most)), About() as about):
            return Option(each.name, each.type, range(least, most + 1), (), about)
        case (values, About() as about):
            return Option(each.name, each.type, range(0), get_args(values), about)
    raise TypeError(f"{each.name} is not annotated as an option.")
