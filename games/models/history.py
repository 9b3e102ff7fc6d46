"""The hand-written SQL of a player's latest games with people, and their matches.

Each query reads the newest end of the index `results_of_player`, so a long history costs no more.
Their limits are subqueries. Shown a number above the average player's games, PostgreSQL would plan
to read all of a player's games and sort them.
"""

import datetime as dt
from typing import NamedTuple
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections

from games.models.games import Seat
from games.models.players import Player
from games.models.statements import Columns, fetch, prepared_id

RIVAL_GAMES = 200
MAX_RESULTS = 20

_FINISH = Columns(Seat, "finished_at")
_RIVALS = f"""
    SELECT CAST(p.id AS text), p.name, met.games, met.ahead, met.behind, met.last_played_at
    FROM (
        SELECT s.player_id, COUNT(*) AS games, MAX(own.finished_at) AS last_played_at,
            COUNT(*) FILTER (WHERE own.points > s.points) AS ahead,
            COUNT(*) FILTER (WHERE own.points < s.points) AS behind
        FROM (
            SELECT game_id, number, points, finished_at FROM games_seat
            WHERE player_id = %s AND with_people = true AND finished_at IS NOT NULL
            ORDER BY finished_at DESC LIMIT (SELECT {RIVAL_GAMES})) own
        JOIN games_seat s ON s.game_id = own.game_id AND s.number <> own.number
        GROUP BY s.player_id) met
    JOIN games_player p ON p.id = met.player_id
    WHERE p.name IS NOT NULL AND p.banned_at IS NULL
        AND NOT EXISTS (SELECT 1 FROM games_block b WHERE b.player_id = %s AND b.blocked_id = p.id)
    ORDER BY met.last_played_at DESC, p.id DESC"""
_NEWEST_UNSEEN = f"""
    SELECT CAST(game_id AS text) AS game, finished_at, place, points, rating_change FROM games_seat
    WHERE player_id = %s AND with_people = {{}} AND finished_at > %s AND unseen
    ORDER BY finished_at DESC LIMIT (SELECT {MAX_RESULTS})"""
_UNSEEN = f"""
    SELECT * FROM ({_NEWEST_UNSEEN.format("true")}) together
    UNION ALL SELECT * FROM ({_NEWEST_UNSEEN.format("false")}) alone
    ORDER BY finished_at DESC, game DESC LIMIT {MAX_RESULTS}"""


class HeadToHead(NamedTuple):
    player_id: UUID
    name: str
    games: int
    ahead: int
    behind: int
    last_played_at: dt.datetime


class Result(NamedTuple):
    game_id: UUID
    finished_at: dt.datetime
    place: int
    points: int
    rating_change: int | None


def rivals(player: Player) -> list[HeadToHead]:
    """The latest first, without those whom the player blocks, the banned and the deleted."""
    db = connections[DEFAULT_DB_ALIAS]
    return [
        HeadToHead(UUID(player_id), name, games, ahead, behind, _FINISH.convert([last], db)[0])
        for player_id, name, games, ahead, behind, last in fetch(
            db, _RIVALS, [prepared_id(db, player.id)] * 2
        )
    ]


def unseen(player: Player, since: dt.datetime) -> list[Result]:
    """Newest first."""
    db = connections[DEFAULT_DB_ALIAS]
    params = [prepared_id(db, player.id), db.ops.adapt_datetimefield_value(since)] * 2
    return [
        Result(UUID(game_id), _FINISH.convert([at], db)[0], *score)
        for game_id, at, *score in fetch(db, _UNSEEN, params)
    ]
