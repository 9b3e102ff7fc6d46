"""What an app is told, by a real receiver."""

import datetime as dt
import json
from functools import partial
from importlib import import_module

import pytest
from django.apps import apps as django_apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from daily.tasks import turn_day
from games.models import App, Notice, Player
from games.services.players import players
from games.services.webhooks import dispatcher
from tests.support import contract
from tests.support.clients import ok, on_turn, plain_move, play_out_together


@pytest.fixture
def dora(bot):
    return bot.sign_in("dōra")


def news(app):
    """What it is told now, by type."""
    app.receiver.posts.clear()
    dispatcher.deliver_due()
    heard = app.receiver.heard()
    for notice in heard:
        body = contract.schema()["webhooks"][notice["type"]]["post"]["requestBody"]
        contract.validator(body["content"]["application/json"]["schema"]["$ref"]).validate(notice)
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
    (result,) = ok(bot.get("/app/results"))["results"]
    assert news(bot) == {"game.finished": table | result}


def test_a_table_that_closes_unplayed_is_told_with_no_result(bot, dora, alice, clock):
    table = alice.join(dora.create(open_seats=2))
    clock.shift(dt.timedelta(days=30))
    dora.game(table)
    told = news(bot)["game.finished"]
    assert (told["rated"], told["winner"]) == (False, None)
    assert [(seat["place"], seat["points"]) for seat in told["seats"]] == [(None, None)] * 2
    assert ok(bot.get("/app/results"))["results"] == []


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

    bot.sign_in("a", code=alice.link_code())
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
    assert App.objects.values_list("deliveries", "failures").get() == (2, 0)


def test_a_turn_is_over_at_its_deadline_though_nobody_has_looked(bot, dora, alice, clock):
    alice.join(dora.create(open_seats=1, turn_seconds=30))
    clock.shift(30)
    assert set(news(bot)) == {"game.started"}


def test_a_dropped_notice_is_no_delivery(bot, dora, alice, clock):
    alice.join(dora.create(open_seats=1, turn_seconds=30))
    Notice.objects.filter(type="game.started").delete()
    clock.shift(30)
    assert (news(bot), Notice.objects.count()) == ({}, 0)
    assert App.objects.values_list("deliveries", "delivered_at").get() == (0, None)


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

    assert (cost(alice, bob), cost(alice, dora)) == (2, 4)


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


def test_a_challenge_names_an_apps_own_players_who_do_not_block_it(bot, dora, alice, new_app):
    other, erin = new_app("Other"), bot.sign_in("erin")
    host = other.sign_in("host")
    host.beat(dora, erin, alice)
    erin.block(host)
    news(bot)

    game = host.create(invite=[erin.id, alice.id, dora.id])
    told = {"game_id": game["id"], "code": game["invite"]["code"], "from": known(host)}
    assert news(bot) == {"invitation.made": told | {"players": [known(dora, "dōra")]}}
    assert other.receiver.heard("invitation.made") == []
    host.create(invite=[erin.id, alice.id])
    assert news(bot) == {}


def test_a_rematch_hides_a_blocker_from_their_own_app_alone(bot, dora, alice, new_app):
    other = new_app("Other")
    host = other.sign_in("host")
    game = host.beat(dora, alice)
    alice.create(invite=[dora.id])
    dora.block(host)
    ok(host.post(f"/games/{game['id']}/rematch"), 201)
    assert news(bot)["rematch.offered"]["players"] == [known(alice)]
    (offer,) = other.receiver.heard("rematch.offered")
    assert offer["data"]["players"] == [known(dora), known(alice)]


def test_only_a_players_own_apps_hear_of_a_ban_and_a_deletion(bot, dora, new_app):
    other, absent = new_app("Other"), new_app("Absent")
    other.sign_in("d", code=dora.link_code())
    absent.sign_in("fay")
    for banned, expected in (
        (True, {"player.banned": {"player": known(dora, "dōra")}}),
        (False, {}),
    ):
        players.set_banned(Player.objects.get(id=dora.id), banned)
        assert news(bot) == expected
    dora.delete("/players/me")
    assert news(bot) == {"player.deleted": {"player": known(dora, "dōra")}}
    told = [(notice["type"], notice["data"]["player"]) for notice in other.receiver.heard()]
    assert told == [("player.banned", known(dora, "d")), ("player.deleted", known(dora, "d"))]
    assert (absent.receiver.posts, Notice.objects.count()) == ([], 0)


@pytest.mark.parametrize(("answer", "days"), [(500, 1), (410, 0)])
def test_only_the_notice_of_a_deletion_holds_an_id_until_given_up(bot, clock, answer, days):
    leaver, stayer = bot.sign_in("leaver"), bot.sign_in("stayer")
    stayer.join(leaver.create(open_seats=1))
    leaver.delete("/players/me")
    holding = Notice.objects.filter(body__contains="leaver").values_list("type", flat=True)
    assert list(holding.all()) == ["player.deleted"]

    bot.receiver.answer = answer
    clock.shift(dt.timedelta(days=days))
    dispatcher.deliver_due()
    assert not holding.exists()
    assert {notice.type for notice in Notice.objects.all()} == {"game.started", "game.finished"}
    sent = {(body := json.loads(post.body))["type"]: body["data"] for post in bot.receiver.posts}
    assert sent["game.started"]["players"] == [known(leaver), known(stayer, "stayer")]


def test_an_earlier_releases_notice_loses_its_ids_and_is_sent_with_those_still_tied(bot, alice):
    stayer = bot.sign_in('st"ay\\')
    told = [known(stayer, 'st"ay\\'), known(alice, 'g"ōne\\')]
    body = {"type": "game.started", "timestamp": "2027-03-10T12:00:00Z"}
    body["data"] = {"game_id": alice.id, "players": told}
    App.objects.get().notices.create(body=json.dumps(body, separators=(",", ":")))
    import_module("games.migrations.0017_notices_without_external_ids").strip(django_apps, None)
    assert news(bot)["game.started"]["players"] == [told[0], known(alice)]
