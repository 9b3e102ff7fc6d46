"""Fills a migrated PostgreSQL database with players, and their daily results or ratings."""

import datetime as dt
from uuid import uuid4

import msgspec
import psycopg

from games.engine import table as engine
from games.engine.dice import Seed
from games.engine.presets import CLASSIC, PRESETS

SEED = bytes(range(32))
BOTS = '["normal","sharp","sharp"]'

# Player n has the token "crowd-n". Scores repeat in a cycle of 16, so that ties are very long.
_STATEMENTS = """
INSERT INTO daily_day (date, starts_at, ends_at, closes_at, final, preset, rules, bots, seed)
VALUES (%(day)s, %(midnight)s, %(ends_at)s, %(closes_at)s, false, 'classic', %(rules)s, %(bots)s,
        %(seed)s)
ON CONFLICT DO NOTHING;

CREATE TEMPORARY TABLE crowd AS
SELECT n, md5('player' || n)::uuid AS player,
       (lpad(to_hex(%(midnight_millis)s + 10 * n), 12, '0') || repeat('0', 20))::uuid AS game,
       %(midnight)s + n * interval '10 milliseconds' AS at, n <= %(results)s AS done,
       CASE WHEN n <= %(results)s
            THEN (ARRAY[0,0,0,0,10,10,10,10,20,20,20,31,32,33,34,35])[1 + n %% 16] END AS points
FROM generate_series(1, %(results)s + %(still_open)s) n;

INSERT INTO games_player (id, name, folded_name, created_at)
SELECT player, 'Player ' || n, 'player ' || n, at FROM crowd;

INSERT INTO games_token (digest, player_id, created_at)
SELECT encode(sha256(('crowd-' || n)::bytea), 'hex'), player, at FROM crowd;

INSERT INTO games_game (id, kind, status, version, created_at, updated_at, preset, rules, bots,
    seed, snapshot, watched, open_seats, turn_seconds, timeouts, day, closes_at, packed)
SELECT game, 'ranked', CASE WHEN done THEN 'finished' ELSE 'playing' END, %(events)s, at, at,
       'classic', %(rules)s, %(bots)s, %(seed)s,
       CASE WHEN done THEN %(finished)s ELSE %(dealt)s END, false, 0, 0, '[0,0,0,0]',
       %(day)s, %(closes_at)s, done AND %(packed)s
FROM crowd;

INSERT INTO games_seat (game_id, number, player_id, points, game_created_at)
SELECT game, 0, player, points, at FROM crowd;

INSERT INTO games_event (game_id, seq, at, record)
SELECT game, seq, at, '{"type":"bid","seat":0,"count":3,"face":4}'
FROM crowd, generate_series(1, %(events)s) seq ORDER BY game, seq;

INSERT INTO daily_attempt (day_id, player_id, game_id, points, finished_at, listed, disqualified,
    reason, shared_address, lucky_calls)
SELECT %(day)s, player, game, points, CASE WHEN done THEN at END, done, false, '', n %% 97 = 0,
       CASE WHEN done THEN n %% 499 = 0 END
FROM crowd;

INSERT INTO daily_tally (day_id, points, players)
SELECT %(day)s, points, count(*) FROM crowd WHERE done GROUP BY points
"""
# Two more days like today, and a league of players from all over the board. As in a table of many
# days, whose statistics are seldom renewed, the planner has never heard of the newer of the two.
_EARLIER_DAY = """
INSERT INTO daily_day (date, starts_at, ends_at, closes_at, final, preset, rules, bots, seed)
SELECT date - %(ago)s, starts_at - span, ends_at - span, closes_at - span, true, preset, rules,
       bots, seed
FROM daily_day, make_interval(days => %(ago)s) span ORDER BY date DESC LIMIT 1;

INSERT INTO daily_attempt (day_id, player_id, game_id, points, finished_at, listed, disqualified,
    reason, shared_address, lucky_calls)
SELECT day_id - %(ago)s, player_id, md5(%(ago)s || game_id::text)::uuid, points, finished_at, true,
       false, '', false, false
FROM daily_attempt WHERE listed AND day_id = (SELECT max(date) FROM daily_day);

ALTER TABLE daily_attempt SET (autovacuum_enabled = false)
"""
_LEAGUE = """
INSERT INTO daily_league (id, name, folded_name, owner_id, code, created_at)
VALUES (%(league)s, 'Crowd', 'crowd', md5('player1')::uuid, '000000000000', now());

INSERT INTO daily_membership (league_id, player_id, key, founded_as)
SELECT %(league)s, md5('player' || n)::uuid, '', '' FROM generate_series(1, %(results)s, %(step)s) n
"""
# A bell curve about 1500 with a deviation of 200, so that a million have some 1,600 ratings.
_RATINGS = """
SELECT setseed(0);

CREATE TEMPORARY TABLE crowd AS
SELECT n, md5('player' || n)::uuid AS player FROM generate_series(1, %(players)s) n;

INSERT INTO games_player (id, name, folded_name, created_at)
SELECT player, 'Player ' || n, 'player ' || n, now() FROM crowd;

INSERT INTO games_token (digest, player_id, created_at)
SELECT encode(sha256(('crowd-' || n)::bytea), 'hex'), player, now() FROM crowd;

INSERT INTO games_rating (player_id, value, games, listed)
SELECT player, 1500 + 200 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random()), 10, true
FROM crowd;

INSERT INTO games_ratingtally (value, players) SELECT value, count(*) FROM games_rating GROUP BY 1
"""


def token(number):
    return f"crowd-{number}"


def fill(database_url, results, *, still_open=0, events=0, packed=True):
    """`results` finished attempts and `still_open` unfinished ones, of `events` events each.

    Finished games are marked as packed, so that no job is busy with them, unless told otherwise.
    """
    dealt = engine.start(PRESETS[CLASSIC], 4, [0], Seed(SEED)).table
    midnight = dt.datetime.now(dt.UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    values = {
        "results": results,
        "still_open": still_open,
        "events": events,
        "packed": packed,
        "day": midnight.date(),
        "midnight": midnight,
        "midnight_millis": int(midnight.timestamp() * 1000),
        "ends_at": midnight + dt.timedelta(hours=24),
        "closes_at": midnight + dt.timedelta(hours=25),
        "seed": SEED,
        "bots": BOTS,
        "rules": _json(dealt.rules),
        "dealt": _json(dealt),
        "finished": _json(engine.resign(dealt, 0, Seed(SEED)).table),
    }
    load(database_url, _STATEMENTS, values)


def fill_league(database_url, results, members):
    """After `fill`. Player 1 owns it. Returns its id."""
    values = {"league": uuid4(), "results": results, "step": results // members}
    load(database_url, f"{_EARLIER_DAY}; {_LEAGUE}", values | {"ago": 2})
    load(database_url, _EARLIER_DAY, {"ago": 1}, tidy="VACUUM")
    return values["league"]


def fill_ratings(database_url, players):
    load(database_url, _RATINGS, {"players": players})


def load(database_url, statements, values, tidy="VACUUM ANALYZE"):
    with psycopg.connect(database_url, autocommit=True, cursor_factory=psycopg.ClientCursor) as db:
        # Checking millions of foreign keys one by one would take longer than the benchmark.
        db.execute("SET session_replication_role = replica")
        db.execute(statements, values)
        db.execute(tidy)
        db.execute("CHECKPOINT")


def _json(value):
    return msgspec.json.encode(value).decode()
