import datetime as dt

from daily.models import Attempt, Day
from games.models import Game
from tests.support.clients import ok

DAY = dt.timedelta(days=1)
NOTHING = {"played": 0, "wins": 0, "streak": 0, "best_streak": 0, "distribution": []}


def record(player):
    return ok(player.get("/players/me/daily"))


def test_an_open_attempt_counts_once_its_day_closes_and_practice_never(alice, bob, clock):
    bob.resign(bob.attempt())
    date = alice.attempt()["daily"]["date"]
    assert record(alice) == NOTHING
    clock.shift(DAY)
    played = record(alice)
    assert (played["played"], played["distribution"]) == (1, [{"points": 0, "days": 1}])
    alice.resign(alice.attempt(date))
    assert record(alice) == played


def test_three_days_a_gap_and_two_more(alice, clock):
    streaks = []
    for points in (10, 35, 10, None, None, 0, 31):
        if points is not None:
            game = alice.resign(alice.attempt())
            Attempt.objects.filter(game=game["id"]).update(points=points)
            Game.objects.filter(id=game["id"]).update(winner=0 if points > 30 else 2)
        streaks.append(record(alice)["streak"])
        assert streaks[-1] == ok(alice.get("/daily/today"))["you"]["streak"]
        clock.shift(DAY)
    assert streaks == [1, 2, 3, 3, 0, 1, 2]
    scores = [{"points": p, "days": d} for p, d in ((35, 1), (31, 1), (10, 2), (0, 1))]
    totals = {"played": 5, "wins": 2, "streak": 2, "best_streak": 3}
    assert record(alice) == totals | {"distribution": scores}


def test_a_day_says_where_to_play_it_and_which_came_before(alice, clock, settings):
    first = ok(alice.get("/daily/today"))
    assert first["you"]["share_url"] == "http://testserver/#/daily/2027-03-10"
    clock.shift(DAY)
    settings.DAILY_URL = "dice://daily/{date}"
    second = ok(alice.get("/daily/today"))
    assert second["you"]["share_url"] == "dice://daily/2027-03-11"
    assert (first["previous_date"], second["previous_date"]) == (None, "2027-03-10")


def test_an_attempt_that_is_open_after_midnight_keeps_the_streak_alive(alice, clock):
    def streaks():
        return record(alice)["streak"], ok(alice.get("/daily/today"))["you"]["streak"]

    for _ in range(2):
        alice.resign(alice.attempt())
        clock.shift(DAY)
    alice.attempt()
    clock.shift(dt.timedelta(hours=12, minutes=30))
    assert streaks() == (2, 2)
    alice.resign(alice.attempt())
    assert streaks() == (3, 3)
    clock.shift(dt.timedelta(hours=1))
    assert streaks() == (4, 4)


def test_a_share_tells_of_a_streak_from_its_second_day(alice, clock):
    shares = []
    for _ in range(2):
        alice.resign(alice.attempt())
        shares.append(ok(alice.get("/daily/today"))["you"]["share"])
        clock.shift(DAY)
    assert "🔥" not in shares[0]
    assert "🔥 2" in shares[1]


def test_a_game_that_finishes_after_its_board_is_final_stays_off_it(alice):
    game = alice.attempt()
    Day.objects.update(final=True)
    alice.resign(game)
    assert list(Attempt.objects.values_list("points", "listed")) == [(None, False)]
