import datetime as dt

from django.utils import timezone

from daily.models import Attempt
from games import tasks
from games.models import JobRun


def test_it_counts_what_awaits_a_moderator(moderator, alice, bob, result):
    assert "0 Players with open reports 0 Flagged results today" in moderator.read("")
    for reason in ("name", "other"):
        alice.post("/reports", {"player_id": bob.id, "reason": reason})
    Attempt.objects.update(lucky_calls=True)
    page = moderator.read("")
    assert "1 Players with open reports 1 Flagged results today 0 Flagged results yest" in page
    assert "Timed jobs" not in page


def test_it_counts_each_player_and_game_once_on_its_own_day(operator, alice, visitor, clock):
    alice.create()
    clock.shift(dt.timedelta(hours=11, minutes=59, seconds=50))
    tasks.count_activity()
    alice.create()
    clock.shift(20)
    visitor.new_player()
    for _ in range(2):
        page = operator.read("")
        assert "11 Mar 1 0 10 Mar 1 2 9 Mar 0 0" in page
        assert "New players 2 in 30 days" in page
        clock.shift(120)


def test_it_says_which_jobs_are_late(operator, settings):
    assert "runs the timed jobs itself" in operator.read("")
    settings.REDIS = {"host": "127.0.0.1"}
    for name, seconds in (("fire_deadlines", 3), ("pack_finished", 7200)):
        finished_at = timezone.now() - dt.timedelta(seconds=seconds)
        JobRun.objects.create(name=f"games.tasks.{name}", finished_at=finished_at)
    page = operator.read("")
    for row in ("deadlines 3 seconds ago Running", "finished 2 hours ago Late", "day Never Late"):
        assert row in page
