"""Columns that hold the engine's own types, as JSON text, and one for searching."""

from typing import Any, ClassVar, Generic, TypeVar

from django.db import models
from msgspec import json

from games.bots import Level
from games.engine.events import Record
from games.engine.rules import Rules
from games.engine.state import Table

T = TypeVar("T")


class CodePointTextField(models.TextField[str, str]):
    """Sorted by code point in any locale, so one index both finds and orders a prefix."""

    def db_parameters(self, connection: Any) -> Any:
        collation = "C" if connection.vendor == "postgresql" else None
        return {**super().db_parameters(connection), "collation": collation}


class TypedJSONField(models.Field[T, T], Generic[T]):
    """Decoding checks the type, so a stored value is never half understood."""

    decoder: ClassVar[json.Decoder[Any]]
    empty_strings_allowed = False

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *_: object) -> Any:
        return self.to_python(value)

    def to_python(self, value: object) -> Any:
        return self.decoder.decode(value) if isinstance(value, str) else value

    def get_prep_value(self, value: object) -> str | None:
        return None if value is None else json.encode(value).decode()

    def value_to_string(self, obj: models.Model) -> str:
        return json.encode(self.value_from_object(obj)).decode()


class RulesField(TypedJSONField[Rules]):
    decoder = json.Decoder(Rules)


class TableField(TypedJSONField[Table | None]):
    decoder = json.Decoder(Table)


class RecordField(TypedJSONField[Record]):
    decoder = json.Decoder(Record)


class LevelsField(TypedJSONField[tuple[Level, ...]]):
    decoder = json.Decoder(tuple[Level, ...])


class CountsField(TypedJSONField[tuple[int, ...]]):
    decoder = json.Decoder(tuple[int, ...])
