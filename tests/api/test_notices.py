"""What an app is told, by a real receiver."""

import datetime as dt
from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from daily.tasks import turn_day
from games.models import App, Notice, Player
from games.services import courier, players
from tests.support.clients import ok, on_turn, plain_move, play_out_together


@pytest.fixture
def dora(bot):
    return bot.sign_in("dōra")


def news(app):
    """What it is told now, by type."""
    app.receiver.posts.clear()
    courier.deliver_due()
    heard = app.receiver.heard()
    assert all(list(notice) == ["type", "timestamp", "data"] for notice in heard)
    by_type = {notice["type"]: notice["data"] for notice in heard}
    assert len(by_type) == len(heard)
    return by_type


def known(player, external_id=None):
    return {"id": player.id, "external_id": external_id}


def turn_of(game, player):
    turn = {"game_id": game["id"], "version": game["version"], "player": player}
    return turn | {"deadline": game["turn"]["deadline"]}


@pytest.mark.parametrize("preset", ["classic", "show-and-reroll", "one-set"])
def test_it_hears_the_start_each_turn_once_and_the_finish(bot, dora, alice, rng, preset):
    rules = {"counters": 1} if preset == "one-set" else {"dice": 2}
    game = dora.create(open_seats=1, preset=preset, rules=rules, bots=["easy"])
    assert news(bot) == {}
    game = alice.join(game)
    people = {dora: known(dora, "dōra"), alice: known(alice)}
    table = {"game_id": game["id"], "players": list(people.values())}

    expected, route = {"game.started": table}, None
    while game["status"] == "playing":
        player, game = on_turn(people, game)
        if route not in ("show", "look", "reroll"):
            expected["turn.started"] = turn_of(game, people[player])
        assert news(bot) == expected
        update = player.move(game, rng)
        game, route, expected = update["game"], update["events"][-1]["type"], {}
    assert news(bot) == {"game.finished": table}


def test_a_notice_is_ascii_json_stamped_with_the_time_of_its_change(bot, dora, alice, clock):
    alice.join(dora.create(open_seats=1, turn_seconds=0))
    clock.shift(60)
    assert news(bot)["turn.started"]["deadline"] is None
    assert {notice["timestamp"] for notice in bot.receiver.heard()} == {"2027-03-10T12:00:00Z"}
    for post in bot.receiver.posts:
        assert (post.body.isascii(), post.headers["content-type"]) == (True, "application/json")


def test_each_app_at_a_table_learns_only_its_own_ids(bot, dora, new_app):
    other, absent = new_app("Other"), new_app("Absent")
    emil, _ = other.sign_in("emil"), absent.sign_in("fay")
    emil.join(dora.create(open_seats=1))
    assert news(bot)["game.started"]["players"] == [known(dora, "dōra"), known(emil)]
    (started,) = other.receiver.heard("game.started")
    assert started["data"]["players"] == [known(dora), known(emil, "emil")]
    assert absent.receiver.posts == []


def test_nothing_is_stored_of_solo_daily_or_other_peoples_games(bot, dora, alice, bob):
    solo = dora.play_out(dora.create(rules={"dice": 1}))
    ok(dora.post(f"/games/{solo['id']}/rematch"), 201)
    dora.resign(dora.attempt())
    dora.resign(dora.create(open_seats=1))
    alone = dora.create(open_seats=1, bots=["easy"])
    dora.resign(ok(dora.post(f"/games/{alone['id']}/start"))["game"])
    bob.resign(bob.join(alice.create(open_seats=1)))
    assert not Notice.objects.exists()


def test_nothing_is_stored_for_an_app_with_no_url(bot, dora, alice):
    App.objects.update(webhook_url="")
    alice.resign(alice.join(dora.create(open_seats=1)))
    assert not Notice.objects.exists()


def test_a_player_tied_in_mid_game_is_heard_of_until_untied(bot, alice, bob):
    game = bob.join(alice.create(open_seats=1))

    def move():
        player, view = on_turn([alice, bob], game)
        player.move(view)
        return list(news(bot))

    bot.sign_in("a", code=ok(alice.post("/players/me/link-codes"), 201)["code"])
    assert move() == ["turn.started"]
    alice.delete("/tokens/others")
    assert move() == []


def test_a_rematch_is_offered_to_those_who_could_come(bot, dora, alice, bob, carol):
    game = alice.create(open_seats=3)
    for player in (dora, bob, carol):
        player.join(game)
    for player in (dora, bob, carol):
        player.resign(game)
    players.set_banned(Player.objects.get(id=carol.id), True)
    news(bot)

    ok(bob.post(f"/games/{game['id']}/rematch"), 201)
    offer = {"game_id": game["id"], "players": [known(alice), known(dora, "dōra")]}
    assert news(bot) == {"rematch.offered": offer}
    ok(dora.post(f"/games/{game['id']}/rematch"))
    assert news(bot) == {}


def test_a_timeout_and_a_resignation_each_start_a_turn(bot, dora, alice, bob, clock):
    game = dora.create(open_seats=2, turn_seconds=30)
    people = {dora: known(dora, "dōra"), alice: known(alice), bob: known(bob)}
    for player in (alice, bob):
        player.join(game)
    news(bot)
    for change in (partial(clock.shift, 30), partial(bob.resign, game)):
        change()
        player, game = on_turn(people, game)
        assert news(bot) == {"turn.started": turn_of(game, people[player])}


def test_a_turn_that_is_over_is_not_told_and_the_rest_is(bot, dora, alice):
    game = alice.join(dora.create(open_seats=1, rules={"dice": 2}))
    play_out_together([dora, alice], game)
    assert set(news(bot)) == {"game.started", "game.finished"}
    assert not Notice.objects.exists()


def test_a_turn_is_over_at_its_deadline_though_nobody_has_looked(bot, dora, alice, clock):
    alice.join(dora.create(open_seats=1, turn_seconds=30))
    clock.shift(30)
    assert set(news(bot)) == {"game.started"}


def test_a_turn_is_not_over_after_a_look(bot, dora, alice):
    game = alice.join(dora.create(open_seats=1, preset="one-set"))
    opener, game = on_turn([dora, alice], game)
    opener.move(game)
    player, game = on_turn([dora, alice], game)
    ok(player.send(game, "looks", {}))
    assert news(bot)["turn.started"]["version"] == game["version"]


def test_every_app_hears_once_that_a_day_has_closed(bot, new_app, alice, clock):
    other = new_app("Other")
    alice.attempt()
    clock.shift(dt.timedelta(hours=12, minutes=59))
    turn_day()
    assert news(bot) == {}
    clock.shift(60)
    assert ok(alice.get("/daily/2027-03-10/leaderboard"))["final"]
    turn_day()
    assert news(bot) == {"day.closed": {"date": "2027-03-10"}}
    assert len(other.receiver.heard("day.closed")) == 1


def test_a_move_costs_two_more_queries_at_an_apps_table_and_none_elsewhere(bot, dora, alice, bob):
    def cost(host, guest):
        player, game = on_turn([host, guest], guest.join(host.create(open_seats=1)))
        with CaptureQueriesContext(connection) as queries:
            ok(player.send(game, *plain_move(game)))
        # SQLite inserts the events apart.
        return sum(" times: " not in str(query["sql"]) for query in queries)

    assert (cost(alice, bob), cost(alice, dora)) == (3, 5)


def test_it_hears_of_a_match_that_starts_by_its_clock(bot, dora, alice, clock):
    game, _ = dora.match(), alice.match()
    assert news(bot) == {}
    clock.shift(15)
    dora.game(game)
    heard = news(bot)
    assert heard["game.started"]["players"] == [known(dora, "dōra"), known(alice)]
    assert heard["turn.started"]["game_id"] == game["id"]


def test_a_rematch_is_not_offered_to_one_who_declined(bot, dora, alice, bob):
    game = dora.create(open_seats=2)
    for player in (alice, bob):
        player.join(game)
    for player in (alice, bob):
        player.resign(game)
    bob.delete(f"/games/{game['id']}/rematch")
    ok(alice.post(f"/games/{game['id']}/rematch"), 201)
    assert news(bot)["rematch.offered"]["players"] == [known(dora, "dōra")]
