import datetime as dt
from collections import defaultdict
from importlib import import_module

from django.apps import apps
from django.utils import timezone

from daily import luck
from daily.models import Attempt
from daily.services import scouting
from games import tasks
from games.models import DayCount, JobRun
from games.services.players import activity
from tests.support.clients import ok


def test_it_counts_what_awaits_a_moderator(moderator, alice, bob, result):
    assert "0 Players with open reports 0 Flagged results today" in moderator.read("")
    for reason in ("name", "other"):
        alice.post("/reports", {"player_id": bob.id, "reason": reason})
    Attempt.objects.update(lucky_calls=True)
    page = moderator.read("")
    assert "1 Players with open reports 1 Flagged results today 0 Flagged results yest" in page
    assert "Timed jobs" not in page


def test_a_reviewed_flag_awaits_nobody_until_another_is_raised(
    moderator, alice, bob, carol, monkeypatch
):
    for player in (alice, bob, carol):
        player.resign(player.attempt())
    bobs = Attempt.objects.get(player=bob.id)

    def to_review():
        names = [row.split()[0] for row in moderator.rows("daily/attempt/", flag="to-review")]
        assert f"{len(names)} Flagged results today" in moderator.read("")
        return names

    assert to_review() == ["Carol", "Bob"]
    assert "Flags reviewed: Bob on" in moderator.take("daily/attempt/mark-reviewed", bobs.id)
    assert to_review() == ["Carol"]
    assert "On the board Shared address (reviewed)" in moderator.read(
        "daily/attempt/", flag="either"
    )

    monkeypatch.setattr(luck, "SUSPICIOUS", -1)
    scouting.examine_results()
    assert to_review() == ["Carol", "Bob", "Alice"]
    moderator.take("daily/attempt/disqualify", bobs.id, reason="Scouted")
    assert to_review() == ["Carol", "Alice"]


def test_it_counts_each_player_and_game_once_on_its_own_day(operator, alice, visitor, clock):
    alice.create()
    clock.shift(dt.timedelta(hours=11, minutes=59, seconds=50))
    tasks.count_activity()
    assert DayCount.objects.latest("date").games == 1
    alice.create()
    clock.shift(20)
    visitor.new_player()
    for _ in range(2):
        page = operator.read("")
        assert all(row in page for row in ("11 Mar 1 0 ", "10 Mar 1 2 ", "9 Mar 0 0 "))
        assert "New players 2 in 30 days" in page
        assert "New games 2 in 30 days, and at most 2 a day, including unplayed tables" in page
        clock.shift(120)


def test_it_counts_who_came_back(browser_of, operator, visitor, clock, rng):
    came = defaultdict(list)
    for day in range(16):
        for player, days in came.items():
            if rng.random() < 0.3:
                days.append(day)
                for _ in range(2):
                    ok(player.get("/players/me"))
        for _ in range(2):
            came[visitor.new_player()].append(day)
        if day % 3 == 0:
            tasks.count_activity()
        clock.shift(dt.timedelta(days=1))
    clock.shift(dt.timedelta(days=-1))

    def within(first, last):
        return sum(any(first <= day <= last for day in days) for days in came.values())

    def back(day, after):
        cohort = [days for days in came.values() if days[0] == day]
        return sum(day + after in days for days in cohort) if day + after < 16 else None

    assert [day[3:] for day in activity.recent()[-16:]] == [
        (within(day, day), within(day - 6, day), back(day, 1), back(day, 7)) for day in range(16)
    ]
    page, after_week = browser_of(operator.user).read(""), sum(back(day, 7) for day in range(9))
    assert f"Daily active players {within(15, 15)} today" in page
    assert f"Weekly active players {within(9, 15)} in the last 7 days" in page
    share = f"{after_week / 18:.0%}: {after_week} of 18 new players"
    assert f"Day-7 retention {share}, with today's visits so far" in page


def test_it_does_not_guess_who_came_before_an_upgrade(operator, alice, clock):
    import_module("games.migrations.0022_fill_finished_at").mark_days_with_no_visits(apps, None)
    assert operator.read("").count("Not known yet") == 4
    clock.shift(dt.timedelta(days=1))
    ok(alice.get("/players/me"))
    page = operator.read("")
    assert "Daily active players 1 today" in page
    assert "Weekly active players Not known yet" in page


def test_it_says_which_jobs_are_late(operator, settings):
    assert "runs the timed jobs itself" in operator.read("")
    settings.REDIS = {"host": "127.0.0.1"}
    for name, seconds in (("fire_deadlines", 3), ("pack_finished", 7200)):
        finished_at = timezone.now() - dt.timedelta(seconds=seconds)
        JobRun.objects.create(name=f"games.tasks.{name}", finished_at=finished_at)
    page = operator.read("")
    for row in ("deadlines 3 seconds ago Running", "finished 2 hours ago Late", "day Never Late"):
        assert row in page
