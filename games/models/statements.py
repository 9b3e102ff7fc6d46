"""The hand-written SQL of the move path. The ORM serves everything else.

Building these few queries through the ORM would cost more than playing the move.
"""

import datetime as dt
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models

from games.engine.events import Record
from games.models.games import Event, Game, Person
from games.models.players import Player

# PostgreSQL announces the id of each watched game that changes on this channel.
CHANNEL = "game_changed"

M = TypeVar("M", bound=models.Model)


class Entry(NamedTuple):
    seq: int
    at: dt.datetime
    record: Record


class _Columns(Generic[M]):
    """Some columns of a model, converted to and from the database just as the ORM does it."""

    def __init__(self, model: type[M], *only: str) -> None:
        self.model = model
        self.fields = [f for f in model._meta.concrete_fields if not only or f.name in only]
        self.names = [f'"{field.column}"' for field in self.fields]

    def of(self, alias: str) -> str:
        return ", ".join(f"{alias}.{name}" for name in self.names)

    @cached_property
    def _converters(self) -> list[tuple[int, Callable[..., Any], Any]]:
        db = connections[DEFAULT_DB_ALIAS]
        columns = [field.get_col(self.model._meta.db_table) for field in self.fields]
        return [
            (index, convert, column)
            for index, column in enumerate(columns)
            for convert in db.ops.get_db_converters(column) + column.get_db_converters(db)
        ]

    def read(self, row: Sequence[Any], db: Any) -> M:
        values = list(row)
        for index, convert, column in self._converters:
            values[index] = convert(values[index], column, db)
        return self.model.from_db(db.alias, [field.attname for field in self.fields], values)

    def values(self, instance: M, db: Any) -> list[Any]:
        return [f.get_db_prep_value(getattr(instance, f.attname), db) for f in self.fields]


_PLAYER = _Columns(Player)
_GAME = _Columns(Game)
_PROGRESS = _Columns(
    Game, "status", "version", "updated_at", "table", "winner", "open_seats", "timeouts", "due_at"
)
_GAME_ID = Game._meta.pk
_RECORD = Event._meta.get_field("record")

_PLAYER_BY_TOKEN = f"""
    SELECT {_PLAYER.of("p")} FROM games_token t JOIN games_player p ON p.id = t.player_id
    WHERE t.digest = %s"""
_GAME_WITH_PEOPLE = f"""
    SELECT s.number, CAST(p.id AS text), p.name, {_GAME.of("g")}
    FROM games_game g
    JOIN games_seat s ON s.game_id = g.id JOIN games_player p ON p.id = s.player_id
    WHERE g.id = %s ORDER BY s.number"""
_ADVANCE = f"""
    UPDATE games_game SET {", ".join(f"{name} = %s" for name in _PROGRESS.names)}
    WHERE id = %s AND version = %s"""
# `watched` is read under the row's lock, so a request that has just set it is not missed.
_ANNOUNCE = f" RETURNING CASE WHEN watched THEN pg_notify('{CHANNEL}', CAST(id AS text)) END"
_APPEND = "INSERT INTO games_event (game_id, seq, at, record) VALUES "


def player_by_token(digest: str) -> Player | None:
    db = connections[DEFAULT_DB_ALIAS]
    with db.cursor() as cursor:
        cursor.execute(_PLAYER_BY_TOKEN, [digest])
        row = cursor.fetchone()
    return _PLAYER.read(row, db) if row else None


def game_with_people(game_id: UUID) -> Game | None:
    db = connections[DEFAULT_DB_ALIAS]
    with db.cursor() as cursor:
        cursor.execute(_GAME_WITH_PEOPLE, [_GAME_ID.get_db_prep_value(game_id, db)])
        rows = cursor.fetchall()
    if not rows:
        return None
    game = _GAME.read(rows[0][3:], db)
    game.people = [Person(row[0], UUID(row[1]), row[2]) for row in rows]
    return game


def advance(game: Game, from_version: int, entries: Sequence[Entry]) -> bool:
    """Inside a transaction, store a game's progress, unless another write got there first."""
    db = connections[DEFAULT_DB_ALIAS]
    game_id = _GAME_ID.get_db_prep_value(game.id, db)
    with db.cursor() as cursor:
        cursor.execute(
            _ADVANCE + _ANNOUNCE if db.vendor == "postgresql" else _ADVANCE,
            [*_PROGRESS.values(game, db), game_id, from_version],
        )
        if not cursor.rowcount:
            return False
        if entries:
            rows = [
                (game_id, seq, db.ops.adapt_datetimefield_value(at), _RECORD.get_prep_value(record))
                for seq, at, record in entries
            ]
            cursor.execute(
                _APPEND + ", ".join(["(%s, %s, %s, %s)"] * len(rows)),
                [value for row in rows for value in row],
            )
    return True
