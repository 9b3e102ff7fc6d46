import datetime as dt
import random

import pytest

from daily.models import Attempt, DailySettings
from games.models import Preset
from tests.support.clients import ok, refused

TODAY = "/daily/2027-03-10"
A_DAY = dt.timedelta(days=1)


def you(player, day="/daily/today"):
    return ok(player.get(day))["you"]


def test_the_same_moves_give_everyone_the_same_game(alice, bob):
    logs = [p.events(p.play_out(p.attempt(), random.Random(1)))["events"] for p in (alice, bob)]
    assert logs[0] == logs[1]


def test_an_open_attempt_is_resumed_and_later_ones_are_practice(alice):
    unplayed = {"game_id": None, "points": None, "rank": None, "streak": 0, "share": None}
    assert you(alice) == unplayed | {"share_url": "http://testserver/#/daily/2027-03-10"}
    ranked = alice.attempt()
    assert ranked["daily"] == {"date": "2027-03-10", "ranked": True, "deal": "shared"}
    assert ok(alice.post(f"{TODAY}/attempts")) == alice.events(ranked)
    assert (you(alice)["game_id"], you(alice)["points"]) == (ranked["id"], None)

    alice.resign(ranked)
    practice = alice.attempt()
    assert practice["daily"]["ranked"] is False
    assert ok(alice.post(f"{TODAY}/attempts"))["game"]["id"] == practice["id"]


def test_a_worse_practice_game_changes_no_rank(scoring):
    scoring(10)
    leader = scoring(20)
    before = ok(leader.get(f"{TODAY}/leaderboard"))
    assert leader.resign(leader.attempt())["seats"][0]["points"] == 0
    assert ok(leader.get(f"{TODAY}/leaderboard")) == before


def test_a_game_over_midnight_counts_for_the_day_it_started(alice, clock, rng):
    clock.shift(dt.timedelta(hours=11, minutes=59))
    game = alice.attempt()
    clock.shift(dt.timedelta(minutes=6))
    points = alice.play_out(game, rng)["seats"][0]["points"]
    assert (you(alice, TODAY)["points"], you(alice, TODAY)["rank"]) == (points, 1)
    assert alice.attempt()["daily"] == {"date": "2027-03-11", "ranked": True, "deal": "shared"}


def test_a_day_you_missed_opens_for_practice_only_once_it_closes(alice, clock):
    alice.get(TODAY)
    clock.shift(dt.timedelta(hours=12, minutes=30))
    assert refused(alice.post(f"{TODAY}/attempts")) == (409, "not_finished")
    clock.shift(dt.timedelta(minutes=30))
    game = alice.attempt("2027-03-10")
    assert (game["daily"]["ranked"], game["fairness"]["seed"]) == (False, None)
    assert not Attempt.objects.exists()


def test_a_streak_counts_days_in_a_row_and_survives_until_a_day_is_missed(alice, clock):
    streaks = []
    for plays in (True, True, True, False, False, True):
        if plays:
            alice.resign(alice.attempt())
        streaks.append(you(alice)["streak"])
        clock.shift(A_DAY)
    assert streaks == [1, 2, 3, 3, 0, 1]
    assert you(alice, "/daily/2027-03-11")["streak"] == 2


@pytest.mark.parametrize("preset", ["classic", "calza", "zhai", "spot-on", "difference"])
def test_share_text_has_a_mark_a_round_and_no_dice(alice, rng, preset):
    DailySettings.objects.update(preset=Preset.objects.get(slug=preset))
    game = alice.play_out(alice.attempt(), rng)
    reveals = [event for event in alice.events(game)["events"] if event["type"] == "reveal"]
    title, score, *rounds = you(alice)["share"].splitlines()
    assert (title, score) == (
        "Liar's Dice 2027-03-10",
        f"{game['seats'][0]['points']} points · #1 of 1",
    )
    assert [mark == "🟥" for mark in "".join(rounds)] == [r["losses"][0] > 0 for r in reveals]
    assert set("".join(rounds)) <= set("🟥🟩⬜")


def test_share_text_tells_rounds_won_from_rounds_watched(alice):
    game = alice.attempt()
    while game["status"] == "playing":
        # Calling only on a bid beyond a third of the dice leaves some rounds to the others.
        bids, lowest = game["round"]["bids"], game["legal"]["bids"][:1]
        if lowest and (not bids or bids[-1]["count"] <= game["round"]["dice_in_play"] / 3):
            bid = {"count": lowest[0]["min_count"], "face": lowest[0]["face"]}
            game = ok(alice.send(game, "bids", bid))["game"]
        else:
            game = alice.move(game)["game"]
    events = alice.events(game)["events"]
    expected = []
    for bid, call, reveal in zip(events, events[1:], events[2:], strict=False):
        if reveal["type"] == "reveal":
            took_part = 0 in (bid["seat"], call["seat"])
            expected.append("🟥" if reveal["loser"] == 0 else "🟩" if took_part else "⬜")
    assert set(expected) == set("🟥🟩⬜")
    assert list("".join(you(alice)["share"].splitlines()[2:])) == expected
