import datetime as dt
import hashlib
from zoneinfo import ZoneInfo

import pytest

from daily.models import Attempt, DailySettings, Day
from daily.tasks import turn_day
from games.models import Preset
from games.services import signals, sweeps
from tests.support.clients import ok, refused

TODAY = "/daily/2027-03-10"


def at(text):
    return dt.datetime.fromisoformat(f"{text}Z")


def test_today_is_dealt_from_the_first_settings(visitor):
    day = ok(visitor.get("/daily/today"))
    assert day == ok(visitor.get(TODAY))
    assert [day[key] for key in ("starts_at", "ends_at", "closes_at")] == [
        "2027-03-10T00:00:00Z",
        "2027-03-11T00:00:00Z",
        "2027-03-11T01:00:00Z",
    ]
    assert (day["bots"], day["closed"], day["you"]) == (["normal", "sharp", "sharp"], False, None)


@pytest.mark.parametrize("date", ["2027-03-11", "2027-03-09", "0001-01-01", "9999-12-31"])
def test_tomorrow_and_days_before_the_first_are_404(alice, date):
    assert refused(alice.get(f"/daily/{date}")) == (404, "not_found")
    assert refused(alice.get(f"/daily/{date}/leaderboard")) == (404, "not_found")
    assert refused(alice.post(f"/daily/{date}/attempts")) == (404, "not_found")


@pytest.mark.parametrize(
    ("zone", "date", "hours"),
    [
        ("Europe/Paris", "2027-03-28", 23),
        ("Europe/Paris", "2027-10-31", 25),
        ("America/Havana", "2027-03-14", 23),  # Its clocks skip midnight itself.
    ],
)
def test_a_day_runs_from_midnight_to_midnight(visitor, clock, settings, zone, date, hours):
    settings.DAILY_TIME_ZONE = ZoneInfo(zone)
    clock.move_to(at(f"{date}T12:00"))
    day = ok(visitor.get("/daily/today"))
    starts, ends = (dt.datetime.fromisoformat(day[key]) for key in ("starts_at", "ends_at"))
    assert ends - starts == dt.timedelta(hours=hours)
    clock.move_to(ends - dt.timedelta(seconds=1))
    assert ok(visitor.get("/daily/today"))["date"] == date
    clock.move_to(ends)
    assert ok(visitor.get("/daily/today"))["starts_at"] == day["ends_at"]


def test_new_settings_reach_only_days_to_come(visitor, clock):
    today = ok(visitor.get(TODAY))
    DailySettings.objects.update(preset=Preset.objects.get(slug="poker-duel"))
    clock.shift(dt.timedelta(hours=12))
    tomorrow = ok(visitor.get("/daily/today"))
    assert ok(visitor.get(TODAY)) == today
    assert (tomorrow["rules"]["game"], tomorrow["bots"]) == ("poker_duel", ["normal"])


def test_no_route_gives_the_seed_until_the_day_closes(alice, clock, rng):
    ranked, practice = (alice.play_out(alice.attempt(), rng) for _ in range(2))
    seed = Day.objects.get().seed.hex()
    giving = [TODAY, "/games", f"/games/{ranked['id']}", f"/games/{practice['id']}/events"]
    silent = [f"{TODAY}/leaderboard", f"/games/{ranked['id']}/review"]

    clock.move_to(at("2027-03-11T00:59:59"))
    assert [path for path in giving + silent if seed in alice.get(path).text] == []
    clock.shift(1)
    assert [path for path in giving + silent if seed in alice.get(path).text] == giving
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == ranked["fairness"]["commitment"]


@pytest.mark.parametrize("closer", ["worker", "board", "own game"])
def test_closing_gives_the_same_result_whoever_does_it(alice, clock, closer):
    game = alice.attempt()
    clock.shift(dt.timedelta(days=3))
    if closer == "worker":
        turn_day()
    elif closer == "board":
        alice.get(f"{TODAY}/leaderboard")
    else:
        assert refused(alice.send(game, "calls", {"type": "liar"})) == (409, "game_over")
    assert Attempt.objects.get().points == 0

    board = ok(alice.get(f"{TODAY}/leaderboard"))
    assert (board["final"], board["you"]["finished_at"]) == (True, "2027-03-11T01:00:00Z")


def test_a_closed_days_seed_stays_secret_if_nothing_says_that_it_may_go(alice, clock, monkeypatch):
    game = alice.resign(alice.attempt())
    clock.shift(dt.timedelta(days=2))
    assert alice.game(game)["fairness"]["seed"]
    monkeypatch.setattr(signals.may_publish_seed, "receivers", [])
    assert alice.game(game)["fairness"]["seed"] is None


def test_the_job_catches_up_on_missed_days_and_is_safe_to_repeat(visitor, clock, monkeypatch):
    monkeypatch.setattr(sweeps, "BATCH", 2)
    for _ in range(5):
        visitor.new_player().attempt()
    clock.shift(dt.timedelta(days=3))
    turn_day()
    dealt = list(Day.objects.order_by("date").values_list("seed", "final"))
    turn_day()

    assert list(Day.objects.order_by("date").values_list("seed", "final")) == dealt
    assert [final for _, final in dealt] == [True, True, True, False]
    assert len({bytes(seed) for seed, _ in dealt}) == 4
    assert ok(visitor.get(TODAY))["players"] == 5
