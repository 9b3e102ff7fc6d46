"""The hand-written SQL of the move path.

Building these few queries through the ORM would cost more than playing the move.
"""

import datetime as dt
from collections.abc import Callable, Collection, Sequence, Sized
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models, transaction
from django.db.models.base import ModelState
from msgspec import json

from games.engine.events import Record
from games.models.games import Event, Game, Person
from games.models.players import Player

M = TypeVar("M", bound=models.Model)


class Entry(NamedTuple):
    seq: int
    at: dt.datetime
    record: Record


class Bearer(NamedTuple):
    player: Player
    # Whether an app made the token.
    vouched: bool
    # The row of the one that was asked for with the token, if there is such a game.
    game_row: Sequence[Any] | None = None

    def game(self) -> Game | None:
        """Decoded only now, so that a broken game cannot fail a request before it is counted."""
        return _game(self.game_row, connections[DEFAULT_DB_ALIAS]) if self.game_row else None


class Columns(Generic[M]):
    """Some columns of a model, converted to and from the database just as the ORM does it."""

    def __init__(self, model: type[M], *only: str) -> None:
        self.model = model
        self.fields = [f for f in model._meta.concrete_fields if not only or f.name in only]
        self.names = [f'"{field.column}"' for field in self.fields]
        self._attributes = [field.attname for field in self.fields]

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

    def convert(self, row: Sequence[Any], db: Any) -> list[Any]:
        values = list(row)
        for index, convert, column in self._converters:
            values[index] = convert(values[index], column, db)
        return values

    def read(self, row: Sequence[Any], db: Any) -> M:
        """As unpickling does. `from_db` sets each field by itself, between two signals."""
        instance = self.model.__new__(self.model)
        instance._state = ModelState()
        instance._state.adding, instance._state.db = False, db.alias
        vars(instance).update(zip(self._attributes, self.convert(row, db), strict=True))
        return instance

    def values(self, instance: M, db: Any) -> list[Any]:
        return [f.get_db_prep_value(getattr(instance, f.attname), db) for f in self.fields]


_PLAYER = Columns(Player)
_GAME = Columns(Game)
_ENTRY = Columns(Event, *Entry._fields)
# Not a list of what play may change, which would silently drop a column that it forgot.
_FIXED = {
    *("id", "kind", "created_at", "preset", "rules", "seed", "attempt_seed", "invite_code"),
    *("turn_seconds", "rematch_of", "invited", "starts_at", "match_seats", "day", "closes_at"),
    # Set by whoever starts to wait or reacts, with no new version.
    *("watched", "last_reaction"),
}
_PROGRESS = Columns(Game, *({field.name for field in Game._meta.concrete_fields} - _FIXED))

_PLAYER_BY_TOKEN = f"""
    SELECT t.app_id IS NOT NULL, {_PLAYER.of("p")}
    FROM games_token t JOIN games_player p ON p.id = t.player_id
    WHERE t.digest = %s"""
_PLAYER_BY_ID = f"SELECT {_PLAYER.of('p')} FROM games_player p WHERE p.id = %s"
_TOKENS_IN_FORCE = """
    SELECT t.digest FROM games_token t JOIN games_player p ON p.id = t.player_id
    WHERE p.banned_at IS NULL AND t.digest IN"""
_TOKENS_AT_ONCE = 16
_PERSON = """
    s.number, p.id, p.name, p.tied, s.rating, s.provisional, s.rating_change, s.rating_cause"""
_SEATED = "FROM games_seat s JOIN games_player p ON p.id = s.player_id WHERE s.game_id = g.id"
# As JSON, so that the game's row comes once. With nobody seated PostgreSQL gives a null.
_PEOPLE = {
    "postgresql": f"(SELECT CAST(json_agg(json_build_array({_PERSON})) AS text) {_SEATED})",
    "sqlite": f"(SELECT json_group_array(json_array({_PERSON})) {_SEATED})",
}
# Not strict, since SQLite's booleans are numbers.
_PEOPLE_DECODER = json.Decoder(list[Person], strict=False)
_GAME_WITH_PEOPLE = {
    vendor: f"SELECT {_GAME.of('g')}, {people} FROM games_game g WHERE g.id = %s"
    for vendor, people in _PEOPLE.items()
}
_PLAYER_AND_GAME = {
    vendor: f"SELECT * FROM ({_PLAYER_BY_TOKEN}) bearer LEFT JOIN ({game}) game ON true"
    for vendor, game in _GAME_WITH_PEOPLE.items()
}
_ENTRIES = f"""
    SELECT {_ENTRY.of("e")} FROM games_event e
    WHERE e.game_id = %s AND e.seq > %s AND e.seq <= %s ORDER BY e.seq"""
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
    SELECT watched FROM game"""


def bearer_of(digest: str, game_id: UUID | None) -> Bearer | None:
    """A game comes in the same round trip, and so as it was at the same moment."""
    db = connections[DEFAULT_DB_ALIAS]
    if game_id:
        rows = fetch(db, _PLAYER_AND_GAME[db.vendor], [digest, prepared_id(db, game_id)])
    else:
        rows = fetch(db, _PLAYER_BY_TOKEN, [digest])
    if not rows:
        return None
    vouched, *row = rows[0]
    player, game = row[: len(_PLAYER.fields)], row[len(_PLAYER.fields) :]
    return Bearer(_PLAYER.read(player, db), bool(vouched), game if any(game) else None)


def locked_player(player_id: UUID) -> Player | None:
    db = connections[DEFAULT_DB_ALIAS]
    rows = fetch(db, locking(db, _PLAYER_BY_ID), [prepared_id(db, player_id)])
    return _PLAYER.read(rows[0], db) if rows else None


def tokens_in_force(digests: Collection[str]) -> set[str]:
    """Those that are neither revoked nor a banned player's."""
    db = connections[DEFAULT_DB_ALIAS]
    wanted = list(digests)
    found: set[str] = set()
    # A few at a time, since each number of them is another statement to prepare.
    for start in range(0, len(wanted), _TOKENS_AT_ONCE):
        some = wanted[start : start + _TOKENS_AT_ONCE]
        statement = f"{_TOKENS_IN_FORCE} ({marks(some)})"
        found |= {digest for (digest,) in fetch(db, statement, some)}
    return found


def game_with_people(game_id: UUID) -> Game | None:
    db = connections[DEFAULT_DB_ALIAS]
    rows = fetch(db, _GAME_WITH_PEOPLE[db.vendor], [prepared_id(db, game_id)])
    return _game(rows[0], db) if rows else None


def _game(row: Sequence[Any], db: Any) -> Game:
    game = _GAME.read(row[:-1], db)
    game.people = sorted(_PEOPLE_DECODER.decode(row[-1] or "[]"))
    return game


def entries(game: Game, after: int) -> list[Entry]:
    """Those that have not been packed."""
    db = connections[DEFAULT_DB_ALIAS]
    rows = fetch(db, _ENTRIES, [prepared_id(db, game.id), after, game.version])
    return [Entry(*_ENTRY.convert(row, db)) for row in rows]


def advance(game: Game, records: Sequence[Record]) -> bool:
    """Store a game with the records that led to it, unless another write got there first.

    Afterwards `game.watched` says whether to announce it.
    """
    db = connections[DEFAULT_DB_ALIAS]
    game_id, read_version = prepared_id(db, game.id), game.version - len(records)
    update = [*_PROGRESS.values(game, db), game_id, read_version]
    texts = [json.encode(record).decode() for record in records]
    if db.vendor == "postgresql":
        # Compact JSON holds no line break, and lines are far cheaper to send than an array.
        rows = fetch(db, _ADVANCE_ON_POSTGRES, [*update, read_version, "\n".join(texts)])
        game.watched = rows == [(True,)]
        return bool(rows)

    # Not every SQLite has RETURNING, and an announcement to nobody does no harm.
    game.watched = True
    at = db.ops.adapt_datetimefield_value(game.updated_at)
    log = [(game_id, seq, at, text) for seq, text in enumerate(texts, start=read_version + 1)]
    with transaction.atomic(savepoint=False), db.cursor() as cursor:
        cursor.execute(_UPDATE, update)
        if not cursor.rowcount:
            return False
        cursor.executemany(f"{_INSERT} VALUES (%s, %s, %s, %s)", log)
    return True


def marks(values: Sized) -> str:
    """A parameter's mark for each value."""
    return ", ".join(["%s"] * len(values))


def locking(db: Any, select: str) -> str:
    """On SQLite a transaction has the whole database to itself already."""
    return f"{select} FOR NO KEY UPDATE" if db.vendor == "postgresql" else select


def prepared_id(db: Any, id: UUID) -> Any:
    return Game._meta.pk.get_db_prep_value(id, db)


def fetch(db: Any, statement: str, params: list[Any]) -> list[Any]:
    rows: list[Any] = db.fetch(statement, params)
    return rows
