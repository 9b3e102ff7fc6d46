"""What a game takes in PostgreSQL: `python -m benchmarks.storage`."""

import argparse
import datetime as dt
import math

import psycopg

from benchmarks.harness import Gambler, Table, lab

_TABLES = ("games_game", "games_seat", "games_event", "games_packedlog")
_COPIES = 50
_ABANDONED_AT = 30
_PACK = "from games import tasks; tasks.pack_finished()"
# Our players never think, and longer pauses take more room.
_PAUSES = """
    UPDATE games_event SET at = g.created_at + (at - g.created_at) * 997.3
    FROM games_game g WHERE g.id = game_id AND g.id = %s"""
# So that half-empty last pages count for nothing.
_COPY = """
    INSERT INTO {table} SELECT (jsonb_populate_record(t, jsonb_build_object({new}))).*
    FROM {table} t, generate_series(1, {copies}) n"""
_NEW_GAME = "'game_id', md5(game_id::text || n)::uuid"
_NEW_KEYS = {
    "games_game": "'id', md5(id::text || n)::uuid, 'invite_code', left(md5(invite_code || n), 12)",
    "games_seat": f"{_NEW_GAME}, 'id', id + n * 1000000",
    "games_packedlog": _NEW_GAME,
}


def against_computers(server, until=math.inf):
    """The person walks away once the game has that many events."""
    gambler = Gambler(server)
    gambler.sit_down()
    while gambler.game["status"] == "playing" and gambler.game["version"] < until:
        gambler.move()
    return gambler.game


def abandoned(server):
    return against_computers(server, until=_ABANDONED_AT)


def among_people(server):
    table = Table(server)
    table.sit_down()
    while table.playing:
        table.move()
    return table.game


def size(deployment):
    with psycopg.connect(deployment.env["DATABASE_URL"], autocommit=True) as db:
        db.execute("VACUUM FULL")
    total = " + ".join(f"pg_total_relation_size('{table}')" for table in _TABLES)
    return deployment.sql(f"SELECT {total}")[0][0]


def measure(deployment, play, games):
    empty, server = size(deployment), deployment.serve()
    for _ in range(games):
        deployment.sql(_PAUSES, play(server)["id"])
    server.kill()
    deployment.set_clock(dt.datetime.now(dt.UTC) + dt.timedelta(hours=2))
    while deployment.sql("SELECT 1 FROM games_event LIMIT 1"):
        deployment.run("shell", "-c", _PACK).check_returncode()
    for table, new in _NEW_KEYS.items():
        deployment.sql(_COPY.format(table=table, new=new, copies=_COPIES))
    ((stored, events),) = deployment.sql("SELECT count(*), avg(version) FROM games_game")
    each = (size(deployment) - empty) / stored
    return f"{each:,.0f} bytes a game of {events:.0f} events"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    games = parser.parse_args().games
    with lab() as bench:
        print("a person and three Sharps:", measure(bench.deployment(), against_computers, games))
        print("four people:", measure(bench.deployment(), among_people, games))
        print("abandoned against three Sharps:", measure(bench.deployment(), abandoned, games))


if __name__ == "__main__":
    main()
