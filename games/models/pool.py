"""The hand-written SQL of matchmaking. A pool is the matches of one preset and size that wait.

A crowd passes through a pool's lock one at a time, and the ORM would double the time each holds it.
"""

import datetime as dt
import zlib
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections

from games.models.players import Player
from games.models.statements import fetch

_MATCH_OF = """
    SELECT CAST(g.id AS text) FROM games_seat s JOIN games_game g ON g.id = s.game_id
    WHERE s.player_id = %s AND s.points IS NULL
        AND g.starts_at IS NOT NULL AND g.status <> 'finished'"""
_OLDEST_OPEN_TO = """
    SELECT CAST(g.id AS text) FROM games_game g
    WHERE g.status = 'waiting' AND g.starts_at > %s AND g.preset = %s AND g.match_seats = %s
        AND NOT EXISTS (
            SELECT 1 FROM games_seat s JOIN games_block b
            ON b.player_id = %s AND b.blocked_id = s.player_id
                OR b.player_id = s.player_id AND b.blocked_id = %s
            WHERE s.game_id = g.id)
    ORDER BY g.starts_at LIMIT 1"""


def match_of(player: Player) -> UUID | None:
    """The match that a player waits at or is still in."""
    db = connections[DEFAULT_DB_ALIAS]
    rows = fetch(db, _MATCH_OF, [Player._meta.pk.get_db_prep_value(player.id, db)])
    return UUID(rows[0][0]) if rows else None


def lock(preset: str, seats: int) -> None:
    """Until the transaction ends. On SQLite a transaction has the whole database to itself."""
    db = connections[DEFAULT_DB_ALIAS]
    if db.vendor == "postgresql":
        key = zlib.crc32(f"pool:{preset}:{seats}".encode())
        fetch(db, "SELECT pg_advisory_xact_lock(CAST(%s AS bigint))", [key])


def oldest_open_to(player: Player, preset: str, seats: int, now: dt.datetime) -> UUID | None:
    """It is locked, so nobody leaves it or starts it until the transaction ends."""
    db = connections[DEFAULT_DB_ALIAS]
    player_id = Player._meta.pk.get_db_prep_value(player.id, db)
    locking = " FOR NO KEY UPDATE OF g" if db.vendor == "postgresql" else ""
    params = [db.ops.adapt_datetimefield_value(now), preset, seats, player_id, player_id]
    rows = fetch(db, _OLDEST_OPEN_TO + locking, params)
    return UUID(rows[0][0]) if rows else None
