"""Record this checkout's data and schema as a release's: `python -m tests.stored.record NAME`.

Whatever a release begins to store is added here first, and checked in `test_releases.py`.
What has been recorded is never edited.
"""

import datetime as dt
import json
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from games.engine.presets import PRESETS
from tests.support.apps import AppServer, Receiver
from tests.support.clients import any_move, ok, on_turn, play_out_together
from tests.support.deployment import ROOT, Deployment
from tests.support.programs import Postgres, eventually

FIRST_DAY = dt.datetime(2026, 12, 1, 12, tzinfo=dt.UTC)
NOW = FIRST_DAY + dt.timedelta(days=1)


def meet_strangers(server, zoe):
    """A rated match, a block and a report. Someone else plays enough to be on the ratings board."""
    pest, regular = server.player("Pest"), server.player("Robin")
    _, game = (player.match(preset="dudo", seats=2) for player in (zoe, pest))
    play_out_together([zoe, pest], game)
    zoe.block(pest)
    report = {"player_id": pest.id, "reason": "stalling", "game_id": game["id"]}
    zoe.post("/reports", report).raise_for_status()
    while ok(regular.get("/players/me"))["rating"]["provisional"]:
        server.player().match(seats=2)
        regular.resign(regular.match(seats=2))
    return report


def tie_to_an_app(deployment, server, zoe, receiver):
    app = json.loads(deployment.run("create_app", "Bot", "--webhook", receiver.url).stdout)
    code = ok(zoe.post("/players/me/link-codes"), 201)["code"]
    token = AppServer(server.http, app["key"]).sign_in("chat:1", code=code).token
    return app | {"external_id": "chat:1", "token": token}


def stop_halfway(players, preset, rng):
    """A table in the middle of a round, and of a turn where the rules have one."""
    host, guest = players
    game = guest.join(host.create(preset=preset, open_seats=1, turn_seconds=86400))
    guest.post(f"/games/{game['id']}/reactions", {"reaction": "hello"}).raise_for_status()
    opener, view = on_turn(players, game)
    mover, view = on_turn(players, opener.move(view)["game"])
    halfway = {"show-and-reroll": "shows", "poker-duel": "rerolls", "one-set": "looks"}
    while (move := any_move(view, rng))[0] != halfway.get(preset, "bids"):
        pass
    ok(mover.send(view, *move))


def leave_things_waiting(zoe, yamada):
    """A result that one of them has not seen, its replay, and a challenge with no answer."""
    result = zoe.beat(yamada)
    zoe.post(f"/games/{result['id']}/seen").raise_for_status()
    replay = ok(zoe.post(f"/games/{result['id']}/replay"), 201)["code"]
    challenge = zoe.create(invite=[yamada.id], turn_seconds=86400)
    return {"result": result["id"], "replay": replay, "challenge": challenge["id"]}


def told(server, player):
    """A player's credentials, and what they were last told."""
    games = ok(player.get("/games", limit=100))["results"]
    paths = [f"/games/{game['id']}/events?reactions_after=0" for game in games]
    paths += [f"/daily/{FIRST_DAY.date()}{page}" for page in ("", "/leaderboard")]
    paths += ["/players/me/stats", "/players/me/daily", "/blocks", "/ratings", "/leagues"]
    paths += ["/players/me/rivals"]
    for league in ok(player.get("/leagues"))["results"]:
        paths += [f"/leagues/{league['id']}/standings?period=day&date={FIRST_DAY.date()}"]
    answers = {path: json.loads(player.get(path).text.replace(server.url, "")) for path in paths}
    # Games whose logs are not yet packed will add to it.
    del answers["/players/me/stats"]["play"]
    return {"token": player.token, "player": ok(player.get("/players/me")), "answers": answers}


def populate(deployment):
    """Play through the API for two days. Returns, as JSON, what a later release must honour."""
    rng = random.Random(1)
    deployment.set_clock(FIRST_DAY)
    deployment.run("migrate")
    deployment.sql("UPDATE daily_dailysettings SET deal = 'own_cup'")
    server = deployment.serve()
    players = zoe, yamada = server.player("Zoë"), server.player("山田")
    zoe.play_out(zoe.attempt(), rng)
    yamada.attempt()
    yamada.join_league(zoe.found("Los Ases"))
    kept = {"now": NOW.isoformat(), "report": meet_strangers(server, zoe)}
    kept["recovery_code"] = ok(zoe.post("/players/me/recovery-code"), 201)["code"]
    server.terminate()

    deployment.set_clock(NOW)
    server = deployment.serve()
    # The first day's logs are kept packed, and the second day's as rows.
    eventually(lambda: deployment.sql("SELECT 1 FROM games_packedlog"))
    players = zoe, yamada = [player.at(server) for player in players]
    zoe.move(zoe.attempt(), rng)
    zoe.create(open_seats=2)
    # It accepts nothing, so its notices are kept too.
    with Receiver(500) as receiver:
        kept["app"] = tie_to_an_app(deployment, server, zoe, receiver)
        for preset in PRESETS:
            stop_halfway(players, preset, rng)
        for preset in ("classic", "poker-duel", "one-set"):
            zoe.play_out(zoe.create(preset=preset), rng)
        kept["waiting"] = leave_things_waiting(zoe, yamada)
        kept["app"]["feed"] = ok(AppServer(server.http, kept["app"]["key"]).get("/app/results"))
        kept["players"] = [told(server, player) for player in players]
        server.terminate()
    return json.dumps(kept, ensure_ascii=False) + "\n"


def main(name):
    out = Path(__file__).parent / name
    if out.exists():
        sys.exit(f"{name} is already recorded.")
    files = {"openapi.yaml": (ROOT / "docs/openapi.yaml").read_text("utf-8")}
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        with Deployment(Path(folder)) as deployment:
            files["sqlite.json"] = populate(deployment)
        with closing(sqlite3.connect(deployment.sqlite_file)) as db:
            files["sqlite.sql"] = "\n".join(db.iterdump()) + "\n"

        with Deployment(Path(folder), DATABASE_URL=postgres.url()) as deployment:
            files["postgres.json"] = populate(deployment)
        options = ["--no-owner", "--rows-per-insert=1000"]
        dump = subprocess.check_output(
            [postgres.bin / "pg_dump", *options, postgres.url()], encoding="utf-8"
        )
        # Without comments, blank lines or psql's own commands, any driver can run it.
        files["postgres.sql"] = re.sub(r"(?m)^(--.*|\\.*)?\n", "", dump)

    out.mkdir()
    for file, text in files.items():
        (out / file).write_text(text, "utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
