"""Columns that hold the game's own types, and one for searching."""

from functools import lru_cache
from typing import Any, ClassVar, Generic, TypeVar
from uuid import UUID

from django.db import models
from msgspec import json, structs

from games.bots import Level
from games.engine.events import Record
from games.engine.rules import GAMES, Rules
from games.engine.state import Table
from games.tables import kinds
from games.tables.kinds import Kind

T = TypeVar("T")


class CodePointTextField(models.TextField[str, str]):
    """Sorted by code point in any locale, so one index both finds and orders a prefix."""

    def db_parameters(self, connection: Any) -> Any:
        collation = "C" if connection.vendor == "postgresql" else None
        return {**super().db_parameters(connection), "collation": collation}


class KindField(models.Field[Kind, Kind]):
    empty_strings_allowed = False

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *_: object) -> Any:
        return self.to_python(value)

    def to_python(self, value: object) -> Any:
        return kinds.BY_NAME[value] if isinstance(value, str) else value

    def get_prep_value(self, value: object) -> object:
        return value.name if isinstance(value, Kind) else value

    def value_to_string(self, obj: models.Model) -> str:
        return self.value_from_object(obj).name


class IdsField(models.Field[tuple[UUID, ...], tuple[UUID, ...]]):
    """Sixteen bytes for each."""

    empty_strings_allowed = False

    def get_internal_type(self) -> str:
        return "BinaryField"

    def from_db_value(self, value: bytes, *_: object) -> Any:
        packed = bytes(value)
        return tuple(UUID(bytes=packed[start : start + 16]) for start in range(0, len(packed), 16))

    def to_python(self, value: object) -> Any:
        return tuple(map(UUID, value.split())) if isinstance(value, str) else value

    def get_prep_value(self, value: tuple[UUID, ...]) -> bytes:
        return b"".join(id.bytes for id in value)

    def value_to_string(self, obj: models.Model) -> str:
        return " ".join(map(str, self.value_from_object(obj)))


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
        return None if value is None else json.encode(self.stored(value)).decode()

    def stored(self, value: Any) -> object:
        return value

    def value_to_string(self, obj: models.Model) -> str:
        return json.encode(self.value_from_object(obj)).decode()


class RulesField(TypedJSONField[Rules]):
    decoder = json.Decoder(Rules)

    def stored(self, rules: Rules | dict[str, object]) -> object:
        # Migrations spell their presets out.
        return rules if isinstance(rules, dict) else _without_defaults(rules)


class TableField(TypedJSONField[Table | None]):
    decoder = json.Decoder(Table)

    def stored(self, table: Table) -> object:
        return structs.replace(table, rules=_without_defaults(table.rules))


class RecordField(TypedJSONField[Record]):
    decoder = json.Decoder(Record)


class LevelsField(TypedJSONField[tuple[Level, ...]]):
    decoder = json.Decoder(tuple[Level, ...])


class CountsField(TypedJSONField[tuple[int, ...]]):
    decoder = json.Decoder(tuple[int, ...])


@lru_cache
def _without_defaults(rules: Rules) -> dict[str, object]:
    """So an option costs room only in the games that use it, and its default must never change."""
    defaults = GAMES[rules.game]
    options = structs.asdict(rules).items()
    return {"game": rules.game} | {
        name: value for name, value in options if value != getattr(defaults, name)
    }
