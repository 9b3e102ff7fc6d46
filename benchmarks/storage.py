"""What a finished game takes in PostgreSQL: `python -m benchmarks.storage`."""

import argparse
import time

import psycopg

from benchmarks.harness import Gambler, Table, lab
from tests.support.programs import eventually

_TABLES = ("games_game", "games_seat", "games_event", "games_packedlog")


def against_computers(server, games):
    gambler = Gambler(server)
    for _ in range(games):
        gambler.sit_down()
        while gambler.game["status"] == "playing":
            gambler.move()


def among_people(server, games):
    table = Table(server)
    for _ in range(games):
        table.sit_down()
        while table.playing:
            table.move()


def size(deployment):
    with psycopg.connect(deployment.env["DATABASE_URL"], autocommit=True) as db:
        db.execute("VACUUM FULL")
    return deployment.sql(f"SELECT {' + '.join(f'pg_total_relation_size({t!r})' for t in _TABLES)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = parser.parse_args().games
    with lab() as bench:
        for title, play in {
            "a person and three Sharps": against_computers,
            "four people": among_people,
        }.items():
            deployment = bench.deployment()
            ((empty,),) = size(deployment)
            play(deployment.serve(), games)
            finished = time.monotonic()
            eventually(
                lambda d=deployment: not d.sql("SELECT 1 FROM games_event LIMIT 1"), seconds=90
            )
            waited, ((full,),) = time.monotonic() - finished, size(deployment)
            ((events,),) = deployment.sql("SELECT avg(version) FROM games_game")
            print(
                f"{title}: {(full - empty) / games:,.0f} bytes a game of {events:.0f} events, "
                f"the last packed after {waited:.0f} s"
            )


if __name__ == "__main__":
    main()
