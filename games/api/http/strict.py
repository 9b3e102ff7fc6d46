"""Serializer parts that take exactly the JSON type they name, and guess at nothing."""

import re
from functools import cache
from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError

from games.api.http import field_errors, media
from games.errors import InvalidFields
from games.language import say

OPTIONAL: dict[str, Any] = {"required": False, "allow_null": True}
MAX_INTEGER = 2**31 - 1


@cache
def _shared(serializer: type[serializers.Serializer[None]]) -> serializers.Serializer[None]:
    """Building the fields anew would add 3% to a move's CPU. `run_validation` keeps no state."""
    return serializer()


def _validated(serializer: type[serializers.Serializer[None]], data: object) -> dict[str, Any]:
    shared = _shared(serializer)
    try:
        values: dict[str, Any] = shared.run_validation(data)
    except ValidationError as error:
        raise InvalidFields(list(field_errors.among(shared, error.detail))) from None
    return values


class Body(serializers.Serializer[None]):
    """Unknown fields are refused, and an optional field that is null counts as left out."""

    default_error_messages = {
        "invalid": say("Expected a JSON object."),
        "null": say("Expected a JSON object."),
    }

    @classmethod
    def read(cls, data: object) -> dict[str, Any]:
        return _validated(cls, data)

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if isinstance(data, dict) and (unknown := [key for key in data if key not in self.fields]):
            error = ErrorDetail("", code="unknown")
            raise ValidationError({media.quotable(key): [error] for key in unknown})
        values = super().to_internal_value(data)
        return {key: value for key, value in values.items() if value is not None}


class Query(serializers.Serializer[None]):
    """Unknown parameters pass, since caches and trackers add their own. Blank is left out."""

    @classmethod
    def read(cls, params: Any) -> dict[str, Any]:
        return _validated(cls, {key: value for key, value in params.items() if value})


class Integer(serializers.IntegerField):
    """The parser has already made an integer of `3.0`."""

    default_error_messages = {"invalid": say("Expected a whole number, such as 3.")}

    def to_internal_value(self, data: Any) -> int:
        if type(data) is not int:
            self.fail("invalid")
        return data


class Digits(serializers.IntegerField):
    """A whole number in a query string."""

    default_error_messages = {"invalid": say("Expected a whole number, in digits alone.")}

    def to_internal_value(self, data: Any) -> int:
        if not re.fullmatch(r"[0-9]+(\.0+)?", data):
            self.fail("invalid")
        return super().to_internal_value(data)


class Boolean(serializers.BooleanField):
    default_error_messages = {"invalid": say("Expected true or false.")}

    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid")
        return data


class Flag(Boolean):
    """A boolean in a query string."""

    def to_internal_value(self, data: Any) -> bool:
        return super().to_internal_value({"true": True, "false": False}.get(data.lower()))


class Text(serializers.CharField):
    default_error_messages = {"invalid": say("Expected a string.")}

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Choice(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str) or data not in self.choices:
            raise ValidationError(code="invalid_choice")
        return data


class Id(serializers.UUIDField):
    default_error_messages = {"invalid": say("Expected an id, as the API gave it.")}

    def to_internal_value(self, data: Any) -> UUID:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data.strip())
