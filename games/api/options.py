"""The rules' options as the fields of a body or a query."""

from typing import Any

from rest_framework.fields import Field

from games.api.http import strict
from games.engine.options import Option
from games.engine.rules import GAMES, OPTIONS

Fields = dict[str, "Field[Any, Any, Any, Any]"]


def in_body() -> Fields:
    game = strict.Choice(list(GAMES), **strict.OPTIONAL)
    return {"game": game} | _fields(strict.Integer, strict.Boolean, **strict.OPTIONAL)


def in_query() -> Fields:
    game = strict.Choice(list(GAMES))
    return {"game": game} | _fields(strict.Digits, strict.Flag, required=False)


def _fields(
    number: type[strict.Integer | strict.Digits], switch: type[strict.Boolean], **optional: Any
) -> Fields:
    def field(option: Option) -> "Field[Any, Any, Any, Any]":
        if option.numbers:
            return number(min_value=option.numbers[0], max_value=option.numbers[-1], **optional)
        return strict.Choice(option.choices, **optional) if option.choices else switch(**optional)

    return {name: field(option) for name, option in OPTIONS.items()}
