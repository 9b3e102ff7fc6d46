"""A clock that was wrong and has been put right. SQLite has no other to check it against."""

import datetime as dt

import pytest

from daily.models import Attempt, Day
from daily.services import days
from daily.tasks import turn_day
from tests.support.clients import ok

DAY = dt.timedelta(days=1)


def visit(clock, days_ahead, action=lambda: None):
    clock.shift(days_ahead * DAY)
    turn_day()
    result = action()
    clock.shift(-days_ahead * DAY)
    return result


@pytest.mark.parametrize("jobs_run", [True, False])
def test_days_dealt_ahead_are_dealt_afresh_when_they_come(alice, clock, jobs_run):
    turn_day()
    visit(clock, 5)
    leaked = {day.seed.hex() for day in Day.objects.filter(final=True)}
    assert len(leaked) == 5
    for _ in range(7):
        if jobs_run:
            turn_day()
        day = ok(alice.get("/daily/today"))
        assert (day["closed"], day["fairness"]["seed"]) == (False, None)
        assert Day.objects.get(date=day["date"]).seed.hex() not in leaked
        assert alice.resign(alice.attempt())["daily"]["ranked"]
        clock.shift(DAY)


def test_a_first_start_in_the_future_does_not_cost_today(alice, clock):
    visit(clock, 400, lambda: alice.attempt())
    assert alice.attempt()["daily"] == {"date": "2027-03-10", "ranked": True, "deal": "shared"}


def test_attempts_at_a_day_that_the_clock_leapt_to_become_practice(alice, bob, clock):
    turn_day()
    early = visit(clock, 5, lambda: [alice.resign(alice.attempt()), bob.attempt()])
    turn_day()
    clock.shift(5 * DAY)
    assert ok(alice.get("/daily/today"))["players"] == 0
    for player, game in zip((alice, bob), early, strict=True):
        assert player.attempt()["daily"]["ranked"]
        assert not player.game(game)["daily"]["ranked"]


def test_a_final_day_keeps_its_results_and_takes_no_more(alice, bob, clock):
    alice.resign(alice.attempt())
    visit(clock, 5)
    turn_day()
    assert not bob.resign(bob.attempt())["daily"]["ranked"]
    board = ok(bob.get("/daily/today/leaderboard"))
    assert (board["final"], board["players"]) == (True, 1)


@pytest.mark.parametrize("days_behind", [1, 3, 400])
def test_a_clock_that_falls_behind_loses_no_result(alice, clock, days_behind):
    for _ in range(5):
        clock.shift(DAY)
        alice.resign(alice.attempt())
    visit(clock, -days_behind)
    turn_day()
    assert Attempt.objects.filter(listed=True).count() == 5
    assert ok(alice.get("/daily/today"))["you"]["streak"] == 5


def test_no_route_gives_the_seed_while_an_attempt_is_still_open(visitor, alice, clock, monkeypatch):
    game = alice.resign(alice.attempt())
    for _ in range(9):
        visitor.new_player().attempt()
    seed = Day.objects.get().seed.hex()
    paths = ["/daily/2027-03-10", "/games", f"/games/{game['id']}", f"/games/{game['id']}/events"]

    # Each request now closes one attempt.
    monkeypatch.setattr(days, "SECONDS_PER_REQUEST", 0)
    clock.shift(DAY)
    assert [path for path in paths if seed in alice.get(path).text] == []
    turn_day()
    assert [path for path in paths if seed in alice.get(path).text] == paths
