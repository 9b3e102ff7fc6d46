import datetime as dt
from collections import Counter
from zoneinfo import ZoneInfo

import pytest

from daily.models import Attempt
from daily.services import results
from games.models import Player
from games.services.players import players
from tests.support.clients import ok, refused

DAY = dt.timedelta(days=1)


def standings(player, league, **query):
    return ok(player.get(f"/leagues/{league['id']}/standings", **query))


def table(answer):
    return [(row["rank"], row["name"], row["points"], row["played"]) for row in answer["results"]]


def test_results_from_before_joining_count_and_equal_points_share_a_rank(scoring, alice):
    league = alice.found()
    for name, points in (("Bea", 10), ("Cal", 20), ("Dee", 10), ("Eve", 0)):
        scoring(points, name).join_league(league)
    scoring(20, "Outsider")
    week = standings(alice, league)
    assert table(week) == [
        *((1, "Cal", 20, 1), (2, "Bea", 10, 1), (2, "Dee", 10, 1)),
        *((4, "Alice", 0, 0), (4, "Eve", 0, 1)),
    ]
    assert [row["player_id"] for row in week["results"] if row["is_you"]] == [alice.id]


def test_the_list_of_leagues_has_your_rank_in_each_this_week(scoring, score, alice, clock):
    big, small = alice.found(), alice.found("Two of us")

    def yours(player):
        return [league["you"] for league in ok(player.get("/leagues"))["results"]]

    bea, cal, cheat = scoring(10), scoring(20), scoring(20)
    for member, league in ((bea, big), (cal, big), (cheat, big), (bea, small)):
        member.join_league(league)
    players.set_banned(Player.objects.get(id=cheat.id), True)
    assert yours(alice) == [{"rank": None, "points": 0}] * 2
    score(alice, 10)
    assert yours(alice) == yours(bea) == [{"rank": 1, "points": 10}, {"rank": 2, "points": 10}]
    assert ok(cal.get(f"/leagues/{big['id']}"))["you"] == {"rank": 1, "points": 20}
    clock.shift(5 * DAY)
    assert yours(cal) == [{"rank": None, "points": 0}]


@pytest.mark.parametrize(
    ("query", "first", "last"),
    [
        ({}, "2027-03-08", "2027-03-14"),
        ({"period": "day", "date": "today"}, "2027-03-10", "2027-03-10"),
        ({"period": "month"}, "2027-03-01", "2027-03-31"),
        ({"date": "2027-03-07"}, "2027-03-01", "2027-03-07"),
        ({"date": "2027-01-01"}, "2026-12-28", "2027-01-03"),
        ({"period": "month", "date": "2028-02-29"}, "2028-02-01", "2028-02-29"),
    ],
)
def test_a_period_is_the_one_that_holds_the_date(alice, query, first, last):
    answer = standings(alice, alice.found(), **query)
    assert (answer["period"], answer["from"], answer["to"]) == (
        query.get("period", "week"),
        first,
        last,
    )
    assert answer["final"] == (last < "2027-03-10")


@pytest.mark.parametrize(
    ("field", "value", "cause", "params"),
    [
        ("period", "year", "not_a_choice", {"choices": ["day", "week", "month"]}),
        ("date", "soon", "wrong_type", {}),
        ("date", "2027-02-30", "wrong_type", {}),
        ("date", "0001-01-01", "too_small", {"min": "1970-01-01"}),
        ("date", "9999-12-31", "too_large", {"max": "8999-12-31"}),
    ],
)
def test_a_period_that_cannot_be_is_refused(alice, field, value, cause, params):
    response = alice.get(f"/leagues/{alice.found()['id']}/standings", **{field: value})
    assert refused(response) == (400, "invalid")
    (error,) = response.json()["errors"]
    assert (error["field"], error["cause"], error["params"]) == (field, cause, params)


def test_a_day_that_is_still_open_is_not_final_in_a_new_time_zone(alice, clock, settings):
    league, date = alice.found(), ok(alice.get("/daily/today"))["date"]
    settings.DAILY_TIME_ZONE = ZoneInfo("Pacific/Kiritimati")
    assert not standings(alice, league, period="day", date=date)["final"]
    clock.shift(DAY)
    assert standings(alice, league, period="day", date=date)["final"]


def test_a_week_is_final_once_its_last_open_attempt_is_counted(alice, clock):
    league = alice.found()
    clock.move_to(dt.datetime(2027, 3, 14, 23, tzinfo=dt.UTC))
    alice.attempt()
    seen = []
    for minutes in (59, 60, 1):
        clock.shift(60 * minutes)
        week = standings(alice, league, date="2027-03-14")
        seen.append((week["final"], week["results"][0]["played"]))
    assert seen == [(False, 0), (False, 0), (True, 1)]


def test_standings_equal_a_recount_of_the_boards(visitor, score, clock, rng, settings):
    """Across a month's end, in a zone where the day turns long before it does in UTC."""
    settings.DAILY_TIME_ZONE = zone = ZoneInfo("Pacific/Auckland")
    clock.move_to(dt.datetime(2027, 3, 30, 0, 30, tzinfo=zone).timestamp())
    owner, *members, outsider = everybody = [visitor.new_player() for _ in range(6)]
    league = owner.found()
    for member in members:
        member.join_league(league)
    dates = []
    for _ in range(4):
        dates.append(ok(visitor.get("/daily/today"))["date"])
        for player in rng.sample(everybody, 5):
            score(player, rng.choice([10, 20]))
        clock.shift(DAY)
    assert dates == ["2027-03-30", "2027-03-31", "2027-04-01", "2027-04-02"]
    assert standings(owner, league, period="day")["from"] == "2027-04-03"

    def check(listed):
        boards = {d: ok(visitor.get(f"/daily/{d}/leaderboard"))["results"] for d in dates}
        periods = [("month", dates[:2]), ("month", dates[2:]), ("week", dates), ("day", dates[1:2])]
        for period, held in periods:
            points, played = Counter(), Counter()
            for entry in (entry for date in held for entry in boards[date]):
                points[entry["player_id"]] += entry["points"]
                played[entry["player_id"]] += 1
            ids = [player.id for player in listed]
            recount = {
                id: (1 + sum(points[other] > points[id] for other in ids), points[id], played[id])
                for id in ids
            }
            rows = standings(owner, league, period=period, date=held[0])["results"]
            assert {r["player_id"]: (r["rank"], r["points"], r["played"]) for r in rows} == recount
            assert [row["rank"] for row in rows] == sorted(row["rank"] for row in rows)

    cheat, banned, deleted, other = members
    check([owner, *members])
    results.set_disqualified(Attempt.objects.filter(player=cheat.id).first().id, True, "Scouted")
    check([owner, *members])
    players.set_banned(Player.objects.get(id=banned.id), True)
    check([owner, cheat, deleted, other])
    deleted.delete("/players/me")
    players.set_banned(Player.objects.get(id=banned.id), False)
    outsider.join_league(league)
    check([owner, cheat, banned, other, outsider])


def test_namesakes_are_labelled_in_the_order_that_they_joined(visitor, scoring):
    first = visitor.new_player("Robin")
    league, second = first.found(), scoring(20, "ROBIN")
    second.join_league(league)
    for date in ("today", "2027-01-01"):
        rows = standings(first, league, date=date)["results"]
        labels = {row["player_id"]: row["label"] for row in rows}
        assert labels == {first.id: "Robin", second.id: "ROBIN 2"}
