"""A year on the real parts, a quarter at a time. It begins with a database of release 1.2."""

import copy
import datetime as dt
import json
from collections import defaultdict

import pytest

from games.ratings import elo
from liarsdice_api.celery import SCHEDULE
from tests.support.apps import AppServer, Receiver
from tests.support.clients import Player, ok, play_out_together, types
from tests.support.deployment import ROOT
from tests.support.programs import eventually
from tests.support.recount import PLAY, miscounts, play_of

RELEASE = ROOT / "tests/stored/1.2"
QUARTER = dt.timedelta(days=91)
# So a game is seen at the next quarter, and gone by the one after.
KEEP_DAYS = 120
SHORT = {"rules": {"dice": 2}}


class Ledger:
    """What players were told, kept outside the database so that pruning cannot touch it."""

    def __init__(self):
        self._games, self._plays, self._boards = defaultdict(dict), defaultdict(dict), {}

    def note(self, player):
        for game in player.games(status="finished"):
            seat = game["seats"][game["you"]["seat"]]
            if seat["points"] is not None:
                won = game["winner"] == seat["seat"]
                self._games[player.id][game["id"]] = won, seat["points"], seat["rating_change"] or 0
                self._plays[player.id][game["id"]] = play_of(player, [game])

    def note_result(self, date, points):
        self._boards.setdefault(date, []).append(points)

    def check(self, players):
        for player in players:
            self.note(player)
            wins, points, changes = zip(*self._games[player.id].values(), strict=True)
            counted = {"games": len(wins), "wins": sum(wins), "points": sum(points)}
            plays = self._plays[player.id].values()
            counted["play"] = {name: sum(play[name] for play in plays) for name in PLAY}
            eventually(lambda p=player, c=counted: ok(p.get("/players/me/stats")) == c)
            assert ok(player.get("/players/me"))["rating"]["value"] == elo.START + sum(changes)
        for date, points in self._boards.items():
            board = ok(players[0].get(f"/daily/{date}/leaderboard"))
            assert [row["points"] for row in board["results"]] == sorted(points, reverse=True)
            assert board["players"] == len(points)


class Year:
    def __init__(self, deployment, recorded, rng):
        self._deployment, self._recorded, self._rng = deployment, recorded, rng
        self._now = dt.datetime.fromisoformat(recorded["now"])
        self._processes, self.ledger, self.matches = [], Ledger(), set()

    def start(self, after):
        self.stop()
        self._now += after
        self._deployment.set_clock(self._now)
        # The worker and beat do not wait for the migration, as on a host that starts all at once.
        self.server = self._deployment.launch()
        start = self._deployment.start
        self._processes = [self.server, start("worker", "--concurrency=2"), start("beat")]
        self.server.ready()
        self.regulars = [Player(self.server.http, each) for each in self._recorded["players"]]
        self.app = AppServer(self.server.http, self._recorded["app"]["key"])

    def stop(self):
        for process in self._processes:
            assert process.running, process.log
            process.kill()
            assert '"status": 500' not in process.log
        self._processes = []

    def play(self, guest):
        """The regulars and a guest play the day, a match and a table, and leave others open."""
        host, friend = self.regulars
        for player in (host, friend, guest):
            game = player.attempt()
            game = player.resign(game) if player is friend else player.play_out(game, self._rng)
            self.ledger.note_result(self._now.date(), game["seats"][0]["points"])
        _, match = (player.match(preset="poker-duel", seats=2) for player in (host, guest))
        self.matches.add(play_out_together([host, guest], match, self._rng)["id"])
        table = guest.join(friend.create(open_seats=1, bots=["easy"], **SHORT))
        play_out_together([friend, guest], table, self._rng)
        friend.join(host.create(open_seats=1, turn_seconds=0))
        guest.create()

    def settle(self):
        """Until the jobs have caught up. Then every total must be right."""
        left = {
            "games_game WHERE due_at < %s": self._now,
            "daily_day WHERE NOT final AND closes_at < %s": self._now,
            "games_game WHERE updated_at < %s": self._now - dt.timedelta(days=KEEP_DAYS),
            "games_notice WHERE due_at > %s": self._now - QUARTER,
        }
        for rows, moment in left.items():
            eventually(lambda r=rows, m=moment: not self._deployment.sql(f"SELECT 1 FROM {r}", m))
        self.ledger.check(self.regulars)
        assert miscounts(self._deployment) == {}

    def every_job_runs_again(self):
        self._deployment.sql("DELETE FROM games_jobrun")
        ran = "SELECT count(*) FROM games_jobrun"
        eventually(lambda: self._deployment.sql(ran) == [(len(SCHEDULE),)])


def tables_that_hold(deployment, text):
    tables = deployment.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    holding = (f"SELECT '{name}' FROM {name} t WHERE t::text ~ '{text}'" for (name,) in tables)
    return deployment.sql(" UNION ".join(holding))


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.mark.unmigrated
def test_after_a_year_every_total_equals_a_recount(on_postgres, postgres, redis, receiver, rng):
    on_postgres.sql((RELEASE / "postgres.sql").read_text("utf-8"))
    on_postgres.sql("UPDATE games_app SET webhook_url = %s", receiver.url)
    on_postgres.env |= {"REDIS_URL": redis.url, "LIARSDICE_KEEP_DAYS": str(KEEP_DAYS)}
    year = Year(on_postgres, json.loads((RELEASE / "postgres.json").read_bytes()), rng)

    # An upgrade, and a guest who never comes back.
    year.start(after=QUARTER)
    year.play(year.server.player("Drifter"))
    year.settle()

    # Redis crashes, and an app deletes one of its players.
    year.start(after=QUARTER)
    year.settle()
    redis.die_in_mid_write()
    year.play(year.app.sign_in("chat:Leaver", name="Leaver"))
    redis.start()
    assert year.app.delete("/app/players?external_id=chat:Leaver").status_code == 204
    year.every_job_runs_again()
    year.settle()

    # A backup is taken in the middle of a match, and restored after a player has left.
    year.start(after=QUARTER)
    host, guest = year.regulars[0], year.server.player("Regretter")
    year.play(guest)
    year.settle()
    _, match = (player.match(seats=2) for player in (host, guest))
    backup, ledger = postgres.dump(on_postgres.env["DATABASE_URL"]), copy.deepcopy(year.ledger)
    lost = play_out_together([host, guest], match, rng)
    assert guest.delete("/players/me").status_code == 204
    year.stop()
    on_postgres.env["DATABASE_URL"], year.ledger = postgres.restore(backup), ledger
    assert "Ended 2 unfinished games" in on_postgres.run("restored").stdout
    year.start(after=dt.timedelta(minutes=10))
    host, guest = year.regulars[0], guest.at(year.server)
    assert host.events(match, after=lost["version"])["rewound"]
    ended = host.events(match, after=match["version"])
    assert types(ended) == ["game_finished"]
    assert [seat["rating_change"] for seat in ended["game"]["seats"]] == [0, 0]
    assert guest.delete("/players/me").status_code == 204
    year.settle()

    year.start(after=QUARTER)
    year.play(year.server.player("Newcomer"))
    year.settle()
    eventually(lambda: not tables_that_hold(on_postgres, "Drifter|Leaver|Regretter|Robin|Pest"))
    assert tables_that_hold(on_postgres, "Newcomer") == [("games_player",)]
    assert on_postgres.sql("SELECT count(*) >= 365 FROM daily_day") == [(True,)]
    assert miscounts(on_postgres) == {}

    notices = [json.loads(post.body) for post in receiver.accepted]
    finished = {each["data"]["game_id"] for each in notices if each["type"] == "game.finished"}
    assert year.matches <= finished
    deleted = [each["data"]["player"] for each in notices if each["type"] == "player.deleted"]
    assert {player["external_id"] for player in deleted} == {"chat:Leaver"}
    year.stop()
