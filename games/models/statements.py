"""The hand-written SQL of the move path. The ORM serves everything else.

Building these few queries through the ORM would cost more than playing the move.
"""

import datetime as dt
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar
from uuid import UUID

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections, models, transaction
from msgspec import json

from games.engine.events import Record
from games.models.games import Game, Person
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

_PLAYER_BY_TOKEN = f"""
    SELECT {_PLAYER.of("p")} FROM games_token t JOIN games_player p ON p.id = t.player_id
    WHERE t.digest = %s"""
_GAME_WITH_PEOPLE = f"""
    SELECT s.number, CAST(p.id AS text), p.name, {_GAME.of("g")}
    FROM games_game g
    JOIN games_seat s ON s.game_id = g.id JOIN games_player p ON p.id = s.player_id
    WHERE g.id = %s ORDER BY s.number"""
_UPDATE = f"""
    UPDATE games_game SET {", ".join(f"{name} = %s" for name in _PROGRESS.names)}
    WHERE id = %s AND version = %s"""
_INSERT = "INSERT INTO games_event (game_id, seq, at, record)"
# One statement is atomic without a transaction, and so takes one round trip, not four.
# `watched` is read under the row's lock, so a request that has just set it is not missed.
_ADVANCE_ON_POSTGRES = f"""
    WITH game AS ({_UPDATE} RETURNING id, updated_at, watched),
    log AS (
        {_INSERT} SELECT id, %s + n, updated_at, record
        FROM game, unnest(string_to_array(%s, chr(10))) WITH ORDINALITY AS new (record, n))
    SELECT CASE WHEN watched THEN pg_notify('{CHANNEL}', CAST(id AS text)) END FROM game"""


def player_by_token(digest: str) -> Player | None:
    db = connections[DEFAULT_DB_ALIAS]
    rows = _fetch(db, _PLAYER_BY_TOKEN, [digest])
    return _PLAYER.read(rows[0], db) if rows else None


def game_with_people(game_id: UUID) -> Game | None:
    db = connections[DEFAULT_DB_ALIAS]
    rows = _fetch(db, _GAME_WITH_PEOPLE, [_GAME_ID.get_db_prep_value(game_id, db)])
    if not rows:
        return None
    game = _GAME.read(rows[0][3:], db)
    game.people = [Person(row[0], UUID(row[1]), row[2]) for row in rows]
    return game


def advance(game: Game, records: Sequence[Record]) -> bool:
    """Store a game with the records that led to it, unless another write got there first."""
    db = connections[DEFAULT_DB_ALIAS]
    game_id, read_version = _GAME_ID.get_db_prep_value(game.id, db), game.version - len(records)
    update = [*_PROGRESS.values(game, db), game_id, read_version]
    texts = [json.encode(record).decode() for record in records]
    if db.vendor == "postgresql":
        # Compact JSON holds no line break, and lines are far cheaper to send than an array.
        return bool(_fetch(db, _ADVANCE_ON_POSTGRES, [*update, read_version, "\n".join(texts)]))

    at = db.ops.adapt_datetimefield_value(game.updated_at)
    log = [(game_id, seq, at, text) for seq, text in enumerate(texts, start=read_version + 1)]
    with transaction.atomic(savepoint=False), db.cursor() as cursor:
        cursor.execute(_UPDATE, update)
        if not cursor.rowcount:
            return False
        cursor.executemany(f"{_INSERT} VALUES (%s, %s, %s, %s)", log)
    return True


def _fetch(db: Any, statement: str, params: list[Any]) -> list[Any]:
    db.ensure_connection()
    if db.vendor == "postgresql":
        wrap = db.make_debug_cursor if db.queries_logged else db.make_cursor
        cursor = wrap(_prepared(db.connection, statement))
    else:
        cursor = db.cursor()
    cursor.execute(statement, params)
    rows: list[Any] = cursor.fetchall()
    return rows


@lru_cache(maxsize=64)
def _prepared(connection: psycopg.Connection, statement: str) -> psycopg.Cursor:
    """Django's own cursors bind on the client, so PostgreSQL would plan each statement anew.

    A cursor that runs only one statement also keeps its type adapters from run to run.
    """
    return psycopg.Cursor(connection)
