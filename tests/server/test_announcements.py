"""How a change reaches other processes, and how it is found when its announcement is lost.

Checks would hide a carrier that carried nothing, so the servers that test one make none.
"""

import shutil
import signal
from contextlib import ExitStack, closing, suppress
from uuid import UUID

import httpx
import pytest
from redis import Redis as RedisClient

from tests.support import wire
from tests.support.clients import in_background, ok, on_turn, plain_move, types
from tests.support.deployment import Deployment, Server
from tests.support.programs import Redis, eventually, free_port, frozen

PROMPTLY = 15
NO_CHECKS = """
from liarsdice_api.server import waiters
waiters._CHECK_SECONDS = 3600"""
NO_ANNOUNCEMENTS = """
from liarsdice_api.server.relay import Relay
Relay.publish = lambda *_: None"""
DIES_AT_ANNOUNCING = """
import os, signal
from liarsdice_api.server.relay import Relay
Relay.publish = lambda *_: os.kill(os.getpid(), signal.SIGKILL)"""
NO_READING_BACK = """
import sys
from games.services.play import clocks
current = clocks.current
def for_views_only(game_id):
    assert sys._getframe(1).f_code.co_name != "_read"
    return current(game_id)
clocks.current = for_views_only"""
# A long poll has read its game, and then stalls until a move's followers have been listed.
POLL_ENTERS_DURING_A_READING = """
import threading, time
from games.api import events
from games.api.http import following
reading, follow, shut_out = threading.Event(), events._follow, following.shut_out
def late(view, viewer, game, seconds, *rest, **named):
    if seconds:
        print("stalled", flush=True)
        reading.wait()
    follow(view, viewer, game, seconds, *rest, **named)
def slow(followers):
    reading.set()
    time.sleep(1)
    return shut_out(followers)
events._follow, following.shut_out = late, slow"""


def serve_after(script, deployment):
    def start(command, *where):
        call = f"\nfrom django.core.management import call_command; call_command(*{command!r})"
        return deployment.spawn(["shell", "-v0", "-c", script + call], *where)

    server = Server(["serve"], deployment.env, deployment.new_log(), free_port(), start=start)
    return deployment.keep(server).ready()


@pytest.fixture(scope="module")
def deploy(tmp_path_factory, postgres, migrated_postgres):
    with ExitStack() as stack:

        def new(*, redis):
            url = postgres.new_database(like=migrated_postgres)
            deployment = Deployment(tmp_path_factory.mktemp("relay"), DATABASE_URL=url)
            if redis:
                deployment.redis = stack.enter_context(Redis())
                deployment.env["REDIS_URL"] = deployment.redis.url
            return stack.enter_context(deployment)

        yield new


@pytest.fixture(scope="module")
def on_redis(deploy):
    deployment = deploy(redis=True)
    deployment.servers = [serve_after(NO_CHECKS, deployment) for _ in range(2)]
    return deployment


@pytest.fixture(scope="module")
def without_redis(deploy):
    deployment = deploy(redis=False)
    deployment.servers = [serve_after(NO_CHECKS, deployment) for _ in range(2)]
    return deployment


@pytest.fixture(params=["on_redis", "without_redis"])
def unchecked(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def alone(tmp_path_factory, migrated_sqlite):
    """On SQLite, where the two servers are one."""
    with Deployment(tmp_path_factory.mktemp("alone")) as deployment:
        shutil.copy(migrated_sqlite, deployment.sqlite_file)
        deployment.servers = [serve_after(NO_CHECKS, deployment)] * 2
        yield deployment


@pytest.fixture(params=["on_redis", "without_redis", "alone"])
def any_shape(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def checked(deploy):
    """The second server hears nothing from the first."""
    deployment = deploy(redis=True)
    deployment.servers = [serve_after(NO_ANNOUNCEMENTS, deployment), deployment.serve()]
    return deployment


def table(server, **options):
    alice, bob = server.player(), server.player()
    return alice, bob, bob.join(alice.create(open_seats=1, **options))


def stream(server, player, game):
    path = f"/games/{game['id']}/stream?after={game['version']}&reactions_after=0"
    opened = wire.Stream(wire.send(server, path, player.token))
    assert opened.next()["events"] == []
    return closing(opened)


def heard_up_to(opened, version):
    events = []
    while not events or events[-1]["seq"] < version:
        events += opened.next()["events"]
    return events


def test_moves_on_either_process_reach_streams_on_both_once_and_in_order(unchecked, rng):
    alice, bob, first = table(unchecked.servers[0], rules={"dice": 2})
    here, there = unchecked.servers
    with stream(here, alice, first) as hers, stream(there, bob, first) as his:
        game = first
        while game["status"] == "playing":
            player, view = on_turn([alice, bob], game)
            game = player.at(rng.choice(unchecked.servers)).move(view, rng)["game"]
        for player, opened in ((alice, hers), (bob, his)):
            stored = player.events(game, after=first["version"])["events"]
            assert heard_up_to(opened, game["version"]) == stored


def test_no_change_is_lost_while_a_process_subscribes(unchecked):
    here, there = unchecked.servers
    alice = here.player()
    for _ in range(20):
        game = alice.create(open_seats=1)
        heard = in_background(alice.at(there).wait, game)
        alice.resign(game)
        assert heard.result(PROMPTLY)["events"]


def test_a_command_announces_its_change_before_it_exits(unchecked):
    alice, bob, game = table(unchecked.servers[0])
    ban = f"players.set_banned(Player.objects.get(id='{bob.id}'), True)"
    with stream(unchecked.servers[1], alice, game) as hers:
        script = f"from games.services.players import players; {ban}"
        unchecked.run("shell", "-c", script).check_returncode()
        assert types(hers.next()) == ["seat_out", "game_finished"]


def test_the_worker_announces_its_change(on_redis):
    alice, _, game = table(on_redis.servers[0], turn_seconds=600)
    with stream(on_redis.servers[1], alice, game) as hers:
        on_redis.sql("UPDATE games_game SET due_at = now() WHERE id = %s", game["id"])
        jobs = [on_redis.start("worker", "--concurrency=1"), on_redis.start("beat")]
        eventually(lambda: on_redis.sql("SELECT 1 FROM games_event WHERE record ~ 'time'"))
        assert types(hers.next()) == ["timeout", "bid"]
    for job in jobs:
        job.kill()


def test_a_server_that_runs_the_jobs_itself_announces_their_changes(without_redis):
    alice, _, game = table(without_redis.servers[0], turn_seconds=600)
    here, there = without_redis.servers
    # Either server may take the job, so one of the two streams depends on an announcement.
    with stream(here, alice, game) as near, stream(there, alice, game) as far:
        without_redis.sql("UPDATE games_game SET due_at = now() WHERE id = %s", game["id"])
        assert types(near.next()) == types(far.next()) == ["timeout", "bid"]


def test_a_ban_on_the_admin_site_is_told_to_everybody_else(any_shape):
    here, there = any_shape.servers
    alice, bob, game = table(here)
    root = {"username": "root", "password": "a long phrase"}
    create = "createsuperuser", "--no-input", "--username", root["username"], "--email", ""
    any_shape.run(*create, DJANGO_SUPERUSER_PASSWORD=root["password"]).check_returncode()
    with (
        stream(there, alice, game) as hers,
        stream(there, bob, game) as his,
        httpx.Client(base_url=here.url, trust_env=False) as admin,
    ):
        for path, form in ("/admin/login/", root), (f"/admin/games/player/ban/?id={bob.id}", {}):
            admin.get(path)
            admin.post(path, data=form | {"csrfmiddlewaretoken": admin.cookies["csrftoken"]})
        assert types(hers.next()) == ["seat_out", "game_finished"]
        assert his.next() is None


@pytest.mark.parametrize("how", ["signs out", "is banned"])
def test_a_lapsed_token_hears_no_later_move_on_either_process(any_shape, how):
    here, there = any_shape.servers
    alice, bob, game = table(here)
    mover, view = on_turn([alice, bob], game)
    other = bob if mover is alice else alice
    with stream(here, other, game) as near, stream(there, other, game) as far:
        if how == "signs out":
            other.delete("/tokens/current")
        else:
            # Not by the service, which would resign the game and so end the streams at once.
            ban = "UPDATE games_player SET banned_at = created_at WHERE id = %s"
            any_shape.sql(ban, UUID(other.id).hex)
        mover.move(view)
        assert (near.next(), far.next()) == (None, None)


def test_the_movers_process_tells_its_followers_without_reading_the_game_back(unchecked):
    server = serve_after(NO_CHECKS + NO_READING_BACK, unchecked)
    alice, bob, game = table(server)
    with stream(server, alice, game) as hers:
        for _ in range(2):
            player, view = on_turn([alice, bob], game)
            after, game = game["version"], player.move(view)["game"]
            assert hers.next()["events"] == alice.events(game, after=after)["events"]
    server.kill()


def test_whoever_begins_to_wait_while_a_mover_tells_the_others_is_told_too(on_sqlite):
    server = serve_after(NO_CHECKS + POLL_ENTERS_DURING_A_READING, on_sqlite)
    alice, bob, game = table(server)
    mover, view = on_turn([alice, bob], game)
    other = bob if mover is alice else alice
    with stream(server, mover, game) as own:
        heard = in_background(other.wait, game)
        eventually(lambda: "stalled" in server.log)
        mover.move(view)
        assert types(own.next()) == types(heard.result(PROMPTLY)) == ["bid"]


def test_redis_sees_only_ids_and_each_database_of_it_has_its_own_channels(on_redis):
    alice, bob, game = table(on_redis.servers[0])
    player, view = on_turn([alice, bob], game)
    ids = [each.replace("-", "") for each in (game["id"], alice.id, bob.id)]
    with RedisClient.from_url(on_redis.redis.url) as client, client.pubsub() as spy:
        spy.psubscribe("liarsdice:*")
        spy.get_message(timeout=PROMPTLY)
        player.move(view)
        messages = [spy.get_message(timeout=PROMPTLY) for _ in ids]
    assert {each["channel"].decode() for each in messages} == {f"liarsdice:0:{id}" for id in ids}
    assert all(len(bytes.fromhex(each["data"].decode())) == 8 for each in messages)

    on_redis.env["REDIS_URL"] = on_redis.redis.url.removesuffix("0") + "5"
    neighbour = serve_after(NO_CHECKS, on_redis)
    on_redis.env["REDIS_URL"] = on_redis.redis.url
    with stream(neighbour, alice, game | {"version": alice.game(game)["version"]}):
        assert eventually(lambda: client.pubsub_channels(f"*{ids[0]}")) == [
            f"liarsdice:5:{ids[0]}".encode()
        ]
    neighbour.kill()


def test_a_restarted_redis_carries_again_and_what_was_missed_is_read(on_redis):
    here, there = on_redis.servers
    alice, bob, game = table(here)
    with stream(there, alice, game) as hers:
        on_redis.redis.stop()
        player, view = on_turn([alice, bob], game)
        game = player.move(view)["game"]
        on_redis.redis.start()
        assert heard_up_to(hers, game["version"])
        with RedisClient.from_url(on_redis.redis.url) as client:
            eventually(lambda: len(client.client_list()) >= 5)
        assert heard_up_to(hers, bob.resign(game)["version"])


def test_play_goes_on_while_redis_is_frozen(checked):
    here, there = checked.serve(), checked.servers[1]
    alice, bob, game = table(here)
    with stream(there, alice, game) as hers, frozen(checked.redis.pid):
        # More than there are threads, so that moves which waited would stop the server.
        for _ in range(6):
            player, view = on_turn([alice, bob], game)
            game = player.move(view)["game"]
        assert heard_up_to(hers, game["version"])
    assert here.terminate() in (0, -signal.SIGTERM)


def test_a_move_is_found_when_its_process_dies_between_commit_and_announcement(checked):
    doomed = serve_after(DIES_AT_ANNOUNCING, checked)
    alice, bob, game = table(checked.servers[0])
    player, view = on_turn([alice, bob], game)
    with stream(checked.servers[1], alice, game) as hers:
        with suppress(httpx.TransportError):
            player.at(doomed).send(view, *plain_move(view))
        assert types(hers.next()) == ["bid"]
    assert not doomed.running


def test_an_unannounced_reaction_is_found_and_counted(checked):
    here, there = checked.servers
    alice, bob, game = table(here)
    late = there.metric("liarsdice_late_changes_total")
    with stream(there, alice, game) as hers:
        for number in (1, 2):
            bob.post(f"/games/{game['id']}/reactions", {"reaction": "oops"})
            assert [each["id"] for each in hers.next()["reactions"]] == [number]
    assert there.metric("liarsdice_late_changes_total") > late


def test_unannounced_changes_to_an_inbox_are_found(checked):
    here, there = checked.servers
    alice, bob, game = table(here)
    mover, view = on_turn([alice, bob], game)
    other = bob if mover is alice else alice

    def after(action):
        state = ok(other.get("/players/me/inbox"))["state"]
        heard = in_background(other.at(there).get, "/players/me/inbox", state=state, wait=30)
        there.until_waiting(1)
        action()
        return [item["kind"] for item in ok(heard.result(PROMPTLY))["items"]]

    assert after(lambda: mover.move(view)) == ["your_turn"]
    assert after(lambda: mover.resign(game)) == []
    assert after(lambda: mover.post(f"/games/{game['id']}/rematch")) == ["rematch"]
    assert after(lambda: mover.block(other)) == []


def test_on_sqlite_a_commands_change_is_found(on_sqlite):
    server = on_sqlite.serve()
    alice, _, game = table(server)
    with stream(server, alice, game) as hers:
        script = "from games.services.play import restoring; restoring.end_live_games()"
        on_sqlite.run("shell", "-c", script).check_returncode()
        assert "game_finished" in types(hers.next())


def test_a_topic_that_nobody_follows_any_more_is_dropped(checked):
    server = serve_after(NO_CHECKS.replace("_CHECK_SECONDS = 3600", "_LINGER_SECONDS = 0"), checked)
    alice, _, game = table(server)
    channel = f"*{game['id'].replace('-', '')}"
    with RedisClient.from_url(checked.redis.url) as client:
        with stream(server, alice, game):
            eventually(lambda: client.pubsub_channels(channel))
        eventually(lambda: not client.pubsub_channels(channel))
    server.kill()
