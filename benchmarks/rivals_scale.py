"""Rivals, the inbox and results at 1,000,000 games and 1,000: `python -m benchmarks.rivals_scale`.

The regular has played a thousand games in both databases. The veteran has played ten thousand in
the large one, half of them matches against computers alone, and is the regular in the small one.
"""

import argparse
import datetime as dt

import msgspec

from benchmarks import crowd
from benchmarks.harness import Connection, compare, lab
from games import codes
from games.engine import table as engine
from games.engine.dice import Seed
from games.engine.presets import CLASSIC, PRESETS

FEW = 1_000
VETERANS_GAMES = 10_000
REGULAR, VETERAN = 1, 2
APP_KEY = "ldk_crowd"
REPEATS = 200

# Games of four, evenly over 100 days. The two meet the same 300 people, so that answers are of one
# size. One result in three is unseen, and one game in ten was a challenge that somebody ignored.
_GAMES = """
CREATE TEMPORARY TABLE crowd AS
SELECT n, md5('player' || n)::uuid AS player FROM generate_series(1, %(players)s) n;

INSERT INTO games_player (id, name, folded_name, created_at)
SELECT player, 'Player ' || n, 'player ' || n, %(start)s FROM crowd;

INSERT INTO games_token (digest, player_id, created_at)
SELECT encode(sha256(('crowd-' || n)::bytea), 'hex'), player, %(start)s FROM crowd;

CREATE TEMPORARY TABLE played AS
SELECT n, at, host, nth, host IS NOT DISTINCT FROM 2 AND nth %% 2 = 0 AS alone,
       (lpad(to_hex((extract(epoch FROM at) * 1000)::bigint), 12, '0')
           || repeat('0', 20))::uuid AS game
FROM generate_series(1, %(games)s) n,
LATERAL (SELECT %(start)s + interval '100 days' * (n::float / %(games)s) AS at) t,
LATERAL (SELECT CASE WHEN n %% %(regular)s = 0 THEN 1
                     WHEN n %% %(veteran)s = 1 THEN 2 END AS host) h,
LATERAL (SELECT n / CASE host WHEN 1 THEN %(regular)s WHEN 2 THEN %(veteran)s ELSE 1 END AS nth) o;

INSERT INTO games_game (id, kind, status, version, created_at, updated_at, finished_at, preset,
    rules, bots, seed, snapshot, winner, watched, open_seats, turn_seconds, timeouts, packed,
    starts_at)
SELECT game, 'match', 'finished', 0, at, at, at, 'classic', %(rules)s,
       CASE WHEN alone THEN %(bots)s ELSE '[]' END, %(seed)s, %(finished)s, 3, true, 0, 30,
       '[0,0,0,0]', true, at
FROM played;

INSERT INTO games_seat (game_id, number, player_id, points, game_created_at, counted, with_people,
    unseen, place, finished_at)
SELECT game, seat, md5('player' || CASE
           WHEN host IS NULL THEN 303 + (n * 4 + seat) %% (%(players)s - 302)
           WHEN seat = 0 THEN host ELSE 3 + (nth * 7 + seat) %% 300 END)::uuid,
       10 * seat, at, true, NOT alone, nth %% 3 = 0, 4 - seat, at
FROM played, generate_series(0, 3) seat WHERE seat = 0 OR NOT alone ORDER BY n, seat;

INSERT INTO games_invitation (game_id, player_id, sender_id, answer)
SELECT game, md5('player' || COALESCE(host, 303 + n %% (%(players)s - 302)))::uuid,
       md5('player3')::uuid, 'lapsed'
FROM played WHERE nth %% 10 = 0;

INSERT INTO games_playertotals (player_id, games, wins, points, calls, right_calls, bids, bluffs,
    bluffs_caught)
SELECT player_id, count(*), 0, sum(points), 0, 0, 0, 0, 0 FROM games_seat GROUP BY player_id;

INSERT INTO games_app (id, name, key_digest, webhook_url, webhook_secret, created_at, deliveries,
    failures, failure)
VALUES (1, 'Crowd', %(key)s, '', '', %(start)s, 0, 0, '');

INSERT INTO games_feedentry (app_id, game_id, entered_at, position)
SELECT 1, game, at, n FROM played WHERE at > %(start)s + interval '71 days' ORDER BY n
"""


def fill(deployment, games):
    table = engine.start(PRESETS[CLASSIC], 4, range(4), Seed(crowd.SEED)).table
    for seat in range(3):
        table = engine.resign(table, seat, Seed(crowd.SEED)).table
    values = {
        "games": games,
        "players": 400 + games // 10,
        "regular": games // FEW,
        "veteran": max(games // VETERANS_GAMES, 1),
        "start": dt.datetime.now(dt.UTC) - dt.timedelta(days=100),
        "rules": msgspec.json.encode(table.rules).decode(),
        "finished": msgspec.json.encode(table).decode(),
        "bots": crowd.BOTS,
        "seed": crowd.SEED,
        "key": codes.digest(APP_KEY),
    }
    crowd.load(deployment.env["DATABASE_URL"], _GAMES, values)


def requests(deployment, games):
    fill(deployment, games)
    server, routes = deployment.serve(LIARSDICE_RATE_LIMITS="off"), {}
    for who, number in (("regular", REGULAR), ("veteran", VETERAN if games > FEW else REGULAR)):
        player = Connection(server, crowd.token(number))
        me = player.call("GET", "/api/v1/players/me")["id"]
        routes |= {
            f"{who}: rivals": (player, "/api/v1/players/me/rivals"),
            f"{who}: profile": (player, f"/api/v1/players/{me}"),
            f"{who}: inbox": (player, "/api/v1/players/me/inbox"),
        }
        assert len(player.call("GET", "/api/v1/players/me/rivals")["results"]) >= 150
        assert len(player.call("GET", "/api/v1/players/me/inbox")["results"]) == 20
    app = Connection(server, APP_KEY)
    cursor = app.call("GET", "/api/v1/app/results?limit=100")["cursor"]
    return routes | {"a page of the feed": (app, f"/api/v1/app/results?cursor={cursor}")}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000, help="at least 20,000")
    sizes = parser.parse_args().games, FEW
    with lab() as bench:
        compare({size: requests(bench.deployment(), size) for size in sizes}, REPEATS)


if __name__ == "__main__":
    main()
