"""What a serializer found wrong, in our own sentences: DRF's do not keep their values.

A field may word a code for itself, with a `Sentence` in its `error_messages`.
"""

from collections.abc import Iterator
from typing import Any

from rest_framework.serializers import ListField

from games.errors import Cause, Invalid
from games.language import Sentence, plural, say


def among(field: Any, errors: Any, path: tuple[str, ...] = ()) -> Iterator[Invalid]:
    """`errors` are DRF's for this field, which may be a whole serializer."""
    if isinstance(errors, list):
        for error in errors:
            yield from among(field, error, path)
    elif isinstance(errors, dict):
        for key, inner in errors.items():
            if isinstance(field, ListField):
                # An item of a list is reported against the list.
                yield from among(field.child, inner, path)
            elif key == "non_field_errors":
                yield from among(field, inner, path)
            else:
                yield from among(field.fields.get(key), inner, (*path, key))
    else:
        cause, detail = _explained(field, errors.code)
        if field is not None and isinstance(own := field.error_messages.get(errors.code), Sentence):
            detail = own
        yield Invalid(".".join(path) if path else None, detail, cause=cause, field_code=errors.code)


def _explained(field: Any, code: str) -> tuple[Cause, Sentence]:
    match code:
        case "unknown":
            return "unknown_field", say("There is no such field.")
        case "required" | "null":
            return "required", say("A value is required.")
        case "blank" | "empty":
            return "blank", say("It cannot be empty.")
        case "not_a_list":
            return "wrong_type", say("Expected a list.")
        case "invalid_choice":
            return "not_a_choice", say("Expected one of {choices}.", choices=list(field.choices))
        case "min_value":
            return "too_small", say("That number must be {min} or more.", min=field.min_value)
        case "max_value" | "max_string_length":
            return "too_large", say("That number must be {max} or less.", max=field.max_value)
        case "min_length":
            return _too_short(field)
        case "max_length":
            return _too_long(field)
        case "null_characters_not_allowed" | "surrogate_characters_not_allowed":
            return "bad_characters", say("That text holds a character that is not allowed.")
    return "wrong_type", say("That value cannot be used.")


def _too_short(field: Any) -> tuple[Cause, Sentence]:
    if isinstance(field, ListField):
        return "too_few", plural(
            "That list needs at least {min} item.",
            "That list needs at least {min} items.",
            min=field.min_length,
        )
    return "too_short", plural(
        "That text needs at least {min} character.",
        "That text needs at least {min} characters.",
        min=field.min_length,
    )


def _too_long(field: Any) -> tuple[Cause, Sentence]:
    if isinstance(field, ListField):
        return "too_many", plural(
            "That list can have at most {max} item.",
            "That list can have at most {max} items.",
            max=field.max_length,
        )
    return "too_long", plural(
        "That text can have at most {max} character.",
        "That text can have at most {max} characters.",
        max=field.max_length,
    )
