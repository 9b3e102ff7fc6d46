import datetime as dt

import pytest

from daily.models import Attempt
from daily.services import results
from games.models import Player
from games.services.players import players
from tests.support.clients import ok

BOARD = "/daily/2027-03-10/leaderboard"


def standings(viewer):
    return [(entry["rank"], entry["name"]) for entry in ok(viewer.get(BOARD))["results"]]


@pytest.fixture
def four(scoring, clock):
    made = {}
    for name, points in (("Dee", 0), ("Bea", 10), ("Ann", 20), ("Cal", 10)):
        made[name] = scoring(points, name)
        clock.shift(1)
    return made


def test_equal_points_share_a_rank_and_are_listed_by_time(four, alice):
    alice.attempt()
    assert standings(alice) == [(1, "Ann"), (2, "Bea"), (2, "Cal"), (4, "Dee")]
    board = ok(alice.get(BOARD, around="me"))
    assert (board["players"], board["you"], board["final"]) == (4, None, False)
    assert [tuple(score.values()) for score in board["distribution"]] == [(20, 1), (10, 2), (0, 1)]


def test_the_list_you_and_around_me_agree_through_long_ties(scoring, visitor, clock, rng):
    crowd = []
    for number in range(23):
        crowd.append(scoring(rng.choice([0, 10, 10, 10, 20]), f"P{number}"))
        clock.shift(rng.choice([0, 0, 1]))

    listed, url = [], "/daily/today/leaderboard?limit=4"
    while url:
        page = ok(visitor.get(url))
        listed, url = listed + page["results"], page["next"]
    names = [entry["name"] for entry in listed]
    assert len(set(names)) == len(names) == 23

    for player in crowd:
        page = ok(player.get(BOARD, around="me", limit=5))
        place = names.index(page["you"]["name"])
        first = min(max(place - 2, 0), 23 - 5)
        assert page["you"] == listed[place] | {"is_you": True}
        assert page["you"]["rank"] == ok(player.get("/daily/today"))["you"]["rank"]
        assert [entry["name"] for entry in page["results"]] == names[first : first + 5]
        assert [entry for entry in page["results"] if entry["is_you"]] == [page["you"]]
        rest = ok(visitor.get(page["next"]))["results"] if page["next"] else []
        assert rest == listed[first + 5 : first + 10]
        higher = []
        while page["previous"]:
            page = ok(visitor.get(page["previous"]))
            assert ok(visitor.get(page["next"]))["results"][0] == listed[first - len(higher)]
            higher = page["results"] + higher
        assert higher == listed[:first]


def test_paging_today_stays_on_its_day_past_midnight(four, visitor, clock):
    page = ok(visitor.get("/daily/today/leaderboard", limit=2))
    clock.shift(dt.timedelta(hours=12))
    assert [entry["name"] for entry in ok(visitor.get(page["next"]))["results"]] == ["Cal", "Dee"]


def test_ranks_close_up_behind_a_disqualified_result_even_when_final(four, visitor, clock):
    clock.shift(dt.timedelta(days=2))
    before, attempt = standings(visitor), Attempt.objects.get(player=four["Ann"].id)
    for _ in range(2):
        results.set_disqualified(attempt.id, True, "scouted")
    assert standings(visitor) == [(1, "Bea"), (1, "Cal"), (3, "Dee")]
    you = ok(four["Ann"].get("/daily/2027-03-10"))["you"]
    assert (you["points"], you["rank"]) == (20, None)

    results.set_disqualified(attempt.id, False, "a mistake")
    assert standings(visitor) == before


def test_a_ban_takes_results_off_and_lifting_it_restores_all_but_the_disqualified(four, visitor):
    ann, bea = (Player.objects.get(id=four[name].id) for name in ("Ann", "Bea"))
    results.set_disqualified(bea.attempts.get().id, True, "scouted")
    for player in (ann, bea):
        players.set_banned(player, True)
    assert standings(visitor) == [(1, "Cal"), (2, "Dee")]
    for player in (ann, bea):
        players.set_banned(player, False)
    assert standings(visitor) == [(1, "Ann"), (2, "Cal"), (3, "Dee")]


def test_a_banned_players_open_attempt_is_not_listed_at_closing(alice, visitor, clock):
    alice.attempt()
    players.set_banned(Player.objects.get(), True)
    clock.shift(dt.timedelta(days=1))
    board = ok(visitor.get(BOARD))
    assert (board["final"], board["players"]) == (True, 0)


def test_a_deleted_players_result_stays_with_no_name(four, visitor):
    four["Ann"].delete("/players/me")
    assert standings(visitor)[0] == (1, None)
