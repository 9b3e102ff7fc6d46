import datetime as dt

import pytest
from django.db import connection, transaction

from games import tasks
from games.models import FeedEntry
from games.services.play import restoring
from games.services.webhooks import feed
from tests.support.clients import ok, play_out_together, refused


@pytest.fixture
def dora(bot):
    return bot.sign_in("dora")


def finish(player):
    return player.resign(player.create())["id"]


def read(app, cursor=None, **query):
    page = ok(app.get("/app/results", **query, **{"cursor": cursor} if cursor else {}))
    return [result["game_id"] for result in page["results"]], page["cursor"]


def test_a_result_says_who_came_where(bot, dora, alice, new_app):
    other = new_app("Other")
    emil = other.sign_in("emil")
    dora.match(seats=2)
    match = play_out_together([dora, emil], emil.match(seats=2))
    dora.resign(dora.attempt())
    finish(alice)

    result, daily = ok(bot.get("/app/results"))["results"]
    players = [{"id": dora.id, "external_id": "dora"}, {"id": emil.id, "external_id": None}]
    assert result == {
        "game_id": match["id"],
        "mode": "friends",
        "rated": True,
        **{name: match[name] for name in ("preset", "finished_at", "winner")},
        "seats": [
            {"player": player} | {k: seat[k] for k in ("bot", "place", "points", "rating_change")}
            for player, seat in zip(players, match["seats"], strict=True)
        ],
    }
    assert result["seats"][result["winner"]]["place"] == 1
    assert (daily["mode"], daily["rated"], daily["seats"][1]["player"]) == ("daily", False, None)
    assert read(other)[0] == [match["id"]]


def test_two_of_an_apps_players_make_one_result_which_a_restore_leaves_unrated(bot, dora):
    dora.match(seats=2)
    bot.sign_in("emil").match(seats=2)
    restoring.end_live_games()
    (result,) = ok(bot.get("/app/results"))["results"]
    assert (result["rated"], result["winner"]) == (False, None)


def test_only_a_tie_at_the_finish_counts(bot, alice):
    finish(alice)
    begun = alice.create()
    bot.sign_in("alice", code=alice.link_code())
    alice.resign(begun)
    alice.delete("/tokens/others")
    finish(alice)
    (result,) = ok(bot.get("/app/results"))["results"]
    assert result["game_id"] == begun["id"]
    assert result["seats"][0]["player"] == {"id": alice.id, "external_id": None}


def test_a_deleted_players_results_stay_without_their_id(bot, dora):
    finish(dora)
    dora.create()
    dora.delete("/players/me")
    results = ok(bot.get("/app/results"))["results"]
    assert [result["seats"][0]["player"]["external_id"] for result in results] == [None, None]


def test_a_cursor_gives_what_follows_it_however_often_it_is_sent(bot, dora):
    nothing, start = read(bot)
    games = [finish(dora) for _ in range(5)]
    first, middle = read(bot, start, limit=2)
    rest, end = read(bot, middle)
    assert (nothing, first, rest) == ([], games[:2], games[2:])
    assert read(bot, middle) == (rest, end)
    assert read(bot, end) == ([], end)
    assert read(bot) == (games, end)


def test_a_finish_stamped_by_a_slow_clock_is_not_skipped(bot, dora, clock):
    finish(dora)
    _, cursor = read(bot)
    clock.shift(-5)
    late = finish(dora)
    assert read(bot, cursor)[0] == [late]


def test_it_takes_only_its_own_cursors_and_key(bot, dora, new_app):
    _, foreign = read(new_app("Other"))
    for cursor in (foreign, "nonsense", "WzEsLTFd", "WzEsMWUzMF0"):
        assert refused(bot.get("/app/results", cursor=cursor)) == (400, "invalid")
    assert refused(dora.get("/app/results")) == (401, "not_authenticated")


def test_a_result_stays_for_30_days(bot, dora, clock):
    old = finish(dora)
    clock.shift(dt.timedelta(days=30))
    tasks.clear_expired()
    assert read(bot)[0] == [old]
    clock.shift(1)
    new = finish(dora)
    assert read(bot)[0] == [new]
    tasks.clear_expired()
    assert FeedEntry.objects.count() == 1


def test_a_damaged_game_does_not_stop_the_feed(bot, dora):
    finish(dora)
    with connection.cursor() as cursor:
        cursor.execute("UPDATE games_game SET snapshot = '{}'")
    sound = finish(dora)
    assert read(bot, read(bot, limit=1)[1])[0] == [sound]


@pytest.mark.parametrize("read_before_the_backup", [0, 1, 3])
def test_after_each_restore_a_cursor_goes_on_where_it_was(read_before_the_backup, bot, dora, clock):
    backed_up = [finish(dora) for _ in range(3)]
    if read_before_the_backup:
        read(bot, limit=read_before_the_backup)

    with transaction.atomic():
        _, behind = read(bot, limit=2)
        clock.shift(600)
        finish(dora)
        _, ahead = read(bot, behind)
        transaction.set_rollback(True)

    # The host that it comes back on has a slower clock.
    clock.shift(-300)
    for _ in range(2):
        with transaction.atomic():
            feed.pass_every_cursor()
            later = finish(dora)
            assert read(bot, behind)[0] == [backed_up[2], later]
            results, ahead = read(bot, ahead)
            assert results == [later]
            transaction.set_rollback(True)
        clock.shift(60)
