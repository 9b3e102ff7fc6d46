"""The hand-written SQL of taking a seat. A pool is the waiting matches of one preset.

A crowd passes through a pool's lock one at a time, and each of these queries would cost about
seven times the CPU through the ORM.
"""

import datetime as dt
import zlib
from collections.abc import Collection
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections

from games.models.games import Seat
from games.models.players import Player
from games.models.presets import Preset
from games.models.ratings import Rating
from games.models.statements import Columns, fetch, locking, marks, prepared_id

_PRESET = Columns(Preset)
_RATING = Columns(Rating)
_SEAT = Columns(Seat, *(field.name for field in Seat._meta.concrete_fields if field.name != "id"))

_OFFERED = f"SELECT {_PRESET.of('p')} FROM games_preset p WHERE p.slug = %s AND NOT p.retired"
_STILL_IN = """
    FROM games_seat s JOIN games_game g ON g.id = s.game_id
    WHERE s.player_id = %s AND s.points IS NULL AND g.status <> 'finished'"""
_MATCH_OF = f"SELECT CAST(g.id AS text) {_STILL_IN} AND g.kind = 'match'"
_UNFINISHED = f"SELECT count(*) {_STILL_IN} AND g.day IS NULL"
_OLDEST_OPEN_TO = """
    SELECT CAST(g.id AS text) FROM games_game g
    WHERE g.kind = 'match' AND g.status = 'waiting'
        AND g.starts_at > %s AND g.preset = %s AND g.match_seats = COALESCE(%s, g.match_seats)
        AND NOT EXISTS (
            SELECT 1 FROM games_seat s JOIN games_block b
            ON b.player_id = %s AND b.blocked_id = s.player_id
                OR b.player_id = s.player_id AND b.blocked_id = %s
            WHERE s.game_id = g.id)
    ORDER BY g.starts_at LIMIT 1"""
_ADD_SEAT = f"""
    INSERT INTO games_seat ({", ".join(_SEAT.names)})
    VALUES ({marks(_SEAT.names)}) RETURNING id"""


def offered_preset(slug: str) -> Preset | None:
    db = connections[DEFAULT_DB_ALIAS]
    rows = fetch(db, _OFFERED, [slug.lower()])
    return _PRESET.read(rows[0], db) if rows else None


def match_of(player: Player) -> UUID | None:
    """The match that a player waits at or is still in."""
    db = connections[DEFAULT_DB_ALIAS]
    rows = fetch(db, _MATCH_OF, [prepared_id(db, player.id)])
    return UUID(rows[0][0]) if rows else None


def unfinished_games(player: Player) -> int:
    """How many they are still in, daily games aside."""
    db = connections[DEFAULT_DB_ALIAS]
    return int(fetch(db, _UNFINISHED, [prepared_id(db, player.id)])[0][0])


def ratings(player_ids: Collection[UUID]) -> list[Rating]:
    """In the same order. A player with no row has the starting rating."""
    db = connections[DEFAULT_DB_ALIAS]
    statement = f"""
        SELECT {_RATING.of("r")} FROM games_rating r
        WHERE r.player_id IN ({marks(player_ids)})"""
    rows = fetch(db, statement, [prepared_id(db, each) for each in player_ids])
    stored = {rating.pk: rating for rating in (_RATING.read(row, db) for row in rows)}
    return [stored.get(each) or Rating(player_id=each) for each in player_ids]


def lock(preset: str) -> None:
    """Until the transaction ends. On SQLite a transaction has the whole database to itself."""
    db = connections[DEFAULT_DB_ALIAS]
    if db.vendor == "postgresql":
        key = zlib.crc32(f"pool:{preset}".encode())
        fetch(db, "SELECT pg_advisory_xact_lock(CAST(%s AS bigint))", [key])


def oldest_open_to(player: Player, preset: str, seats: int | None, now: dt.datetime) -> UUID | None:
    """Of that size, or any. It is locked, so nobody leaves or starts it in this transaction."""
    db = connections[DEFAULT_DB_ALIAS]
    player_id = prepared_id(db, player.id)
    params = [db.ops.adapt_datetimefield_value(now), preset, seats, player_id, player_id]
    rows = fetch(db, locking(db, _OLDEST_OPEN_TO), params)
    return UUID(rows[0][0]) if rows else None


def add_seat(seat: Seat) -> None:
    db = connections[DEFAULT_DB_ALIAS]
    fetch(db, _ADD_SEAT, _SEAT.values(seat, db))
