"""Record a release's data and schema: `python -m tests.stored.record NAME`. Never edit them."""

import datetime as dt
import json
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from games.engine.presets import PRESETS
from tests.support.clients import ok, on_turn
from tests.support.deployment import ROOT, Deployment
from tests.support.programs import Postgres

FIRST_DAY = dt.datetime(2026, 12, 1, 12, tzinfo=dt.UTC)
NOW = FIRST_DAY + dt.timedelta(days=1)


def populate(deployment):
    """Play through the API. Returns each player's credentials and what they were last told."""
    rng = random.Random(1)
    deployment.set_clock(FIRST_DAY)
    server = deployment.serve()
    players = zoe, yamada = server.player("Zoë"), server.player("山田")
    zoe.play_out(zoe.attempt(), rng)
    yamada.attempt()
    server.terminate()

    deployment.set_clock(NOW)
    server = deployment.serve()
    players = zoe, yamada = [player.at(server) for player in players]
    zoe.move(zoe.attempt(), rng)
    zoe.create(open_seats=2)
    for preset in ("classic", "poker-duel", "one-set"):
        zoe.play_out(zoe.create(preset=preset), rng)
    for preset in PRESETS:
        game = yamada.join(zoe.create(preset=preset, open_seats=1, turn_seconds=86400))
        # On to the middle of a round, and of a turn where the rules have one.
        halfway = {"show-and-reroll": "show", "poker-duel": "reroll", "one-set": "look"}
        while True:
            mover, view = on_turn(players, game)
            if mover.move(view, rng)["events"][-1]["type"] == halfway.get(preset, "bid"):
                break

    told = []
    for player in players:
        games = ok(player.get("/games", limit=100))["results"]
        paths = [f"/games/{game['id']}/events" for game in games] + ["/players/me/stats"]
        paths += [f"/daily/{FIRST_DAY.date()}{page}" for page in ("", "/leaderboard")]
        answers = {
            path: json.loads(player.get(path).text.replace(server.url, "")) for path in paths
        }
        told.append(
            {"token": player.token, "player": ok(player.get("/players/me")), "answers": answers}
        )
    server.terminate()
    return json.dumps({"now": NOW.isoformat(), "players": told}, ensure_ascii=False) + "\n"


def main(name):
    out = Path(__file__).parent / name
    out.mkdir()
    shutil.copy(ROOT / "docs/openapi.yaml", out)
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        with Deployment(Path(folder)) as deployment:
            (out / "sqlite.json").write_text(populate(deployment))
        with closing(sqlite3.connect(Path(folder) / "liarsdice.sqlite3")) as db:
            (out / "sqlite.sql").write_text("\n".join(db.iterdump()) + "\n")

        with Deployment(Path(folder), DATABASE_URL=postgres.url()) as deployment:
            (out / "postgres.json").write_text(populate(deployment))
        options = ["--no-owner", "--rows-per-insert=1000"]
        dump = subprocess.check_output(
            [postgres.bin / "pg_dump", *options, postgres.url()], text=True
        )
        # Without comments, blank lines or psql's own commands, any driver can run it.
        (out / "postgres.sql").write_text(re.sub(r"(?m)^(--.*|\\.*)?\n", "", dump))


if __name__ == "__main__":
    main(sys.argv[1])
