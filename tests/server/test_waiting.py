"""Long polling. Every wait here is for 30 seconds, so one that ends empty was never woken."""

import datetime as dt
from functools import partial

import psutil
import pytest

from games.api.http import limits
from liarsdice_api.server.carriers import APPLICATION_NAME
from tests.support import wire
from tests.support.clients import (
    at_once,
    in_background,
    lasting,
    ok,
    on_turn,
    play_out_together,
    refused,
    types,
)
from tests.support.programs import eventually

# Far more than a wake-up takes, and well short of a wait running out by itself.
PROMPTLY = 15


def waiting(server, player, game, count=1):
    future = in_background(player.at(server).wait, game)
    server.until_waiting(count)
    return future


def idle_request(server, player, game):
    return wire.send(server, f"/games/{game['id']}/events?after=999&wait=30", player.token)


@pytest.mark.parametrize("open_seats", [0, 1])
def test_a_change_wakes_a_waiter_on_another_process(pair, open_seats):
    here, there = pair.servers
    alice = here.player()
    game = alice.create(open_seats=open_seats)
    heard = waiting(there, alice, game)
    finished = alice.resign(game)
    assert heard.result(PROMPTLY)["game"]["version"] == finished["version"]


def test_a_watcher_of_a_finished_game_hears_of_the_rematch(pair):
    here, there = pair.servers
    alice, bob = here.player(), here.player()
    game = alice.resign(bob.join(alice.create(open_seats=1)))
    path = f"/invites/{game['invite']['code']}/events"
    heard = in_background(there.visitor.get, path, after=game["version"], wait=30)
    there.until_waiting(1)
    bob.post(f"/games/{game['id']}/rematch")
    assert types(ok(heard.result(PROMPTLY))) == ["rematch"]


@pytest.mark.parametrize("how", ["resigns", "is deleted", "is banned"])
def test_the_table_hears_and_plays_on_when_a_friend_goes_in_mid_round(pair, how):
    here, there = pair.servers
    alice, bob, carol = here.player(), here.player(), there.player()
    game = alice.create(open_seats=2)
    bob.join(game)
    opener, game = on_turn([alice, bob, carol], carol.join(game))
    game = opener.move(game)["game"]

    heard = waiting(there, carol, game)
    if how == "resigns":
        bob.resign(game)
    elif how == "is deleted":
        bob.delete("/players/me")
    else:
        ban = f"players.set_banned(Player.objects.get(id='{bob.id}'), True)"
        pair.run(
            "shell", "-c", f"from games.services.players import players; {ban}"
        ).check_returncode()
    update = heard.result(PROMPTLY)
    assert types(update) == ["seat_out", "round_started"]
    assert play_out_together([alice, carol], update["game"])["winner"] in (0, 2)


def test_a_wait_with_nothing_new_ends_empty(pair):
    alice = pair.servers[0].player()
    game = alice.create()
    assert alice.events(game, after=game["version"], wait=1) == {
        "game": game,
        "events": [],
        "reactions": [],
        "rewound": False,
    }


def test_no_wake_up_is_lost_when_a_wait_and_a_move_race(pair):
    here, there = pair.servers
    alice = here.player()
    for _ in range(40):
        game = alice.create()
        heard = in_background(alice.at(there).wait, game)
        alice.resign(game)
        assert heard.result(PROMPTLY)["events"]


def test_a_change_made_while_the_listener_is_down_still_wakes(pair):
    here, there = pair.servers
    alice = here.player()
    game = alice.create()
    heard = waiting(there, alice, game)
    listeners = "pg_stat_activity WHERE application_name = %s AND datname = current_database()"
    drop = f"SELECT pg_terminate_backend(pid, 5000) FROM {listeners} ORDER BY backend_start"
    assert pair.sql(drop, APPLICATION_NAME) == [(True,), (True,)]
    alice.resign(game)
    assert heard.result(PROMPTLY)["events"]
    # Both come back, and must before another test counts these servers' connections.
    eventually(lambda: pair.sql(f"SELECT count(*) FROM {listeners}", APPLICATION_NAME) == [(2,)])


def test_waiters_hold_no_thread_or_connection_and_leaving_frees_their_places(pair):
    server = pair.servers[0]
    alice = server.player()
    game = alice.create()

    def in_use():
        connections = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
        clients = f"{connections} AND backend_type = 'client backend'"
        return psutil.Process(server.pid).num_threads(), pair.sql(clients)[0][0]

    threads, connections = in_use()
    waiters = [idle_request(server, alice, game) for _ in range(100)]
    server.until_waiting(100)
    threads_now, connections_now = in_use()
    assert threads_now == threads
    assert connections_now <= connections
    for waiter in waiters:
        waiter.close()
    eventually(lambda: server.metric("liarsdice_waiting_requests") == 0, seconds=PROMPTLY)


def test_three_clients_on_two_processes_finish_a_game_while_one_is_silent(pair, rng):
    here, there = pair.servers
    alice, bob, silent = here.player(), there.player(), here.player()
    game = alice.create(open_seats=2, turn_seconds=5, rules={"dice": 3})
    bob.join(game)
    silent.join(game)

    def play(player):
        update = player.events(game)
        heard = update["events"]
        while (view := update["game"])["status"] == "playing":
            my_turn = view["turn"]["seat"] == view["you"]["seat"]
            update = player.move(view, rng) if my_turn else player.wait(view)
            assert update["events"]
            heard += update["events"]
        return heard

    logs = at_once(partial(play, alice), partial(play, bob))
    final = silent.events(game)
    assert [[event["type"] for event in log] for log in logs] == [types(final)] * 2
    assert {event["seat"] for event in final["events"] if event["type"] == "timeout"} == {2}


def test_a_deadline_fires_once_for_waiters_with_no_sweep_to_help(on_postgres, redis):
    # With a broker set and no worker, nothing but the waiting requests can fire it.
    here, there = (on_postgres.serve(REDIS_URL=redis.url) for _ in range(2))
    alice, bob = here.player(), there.player()
    game = bob.join(alice.create(open_seats=1, turn_seconds=5))
    heard = [in_background(player.wait, game) for player in (alice, bob) * 3]
    assert [types(future.result(PROMPTLY)) for future in heard] == [["timeout", "bid"]] * 6


def test_shutdown_answers_the_waiters_and_clocks_survive_a_restart(on_either):
    server = on_either.serve()
    alice, bob = server.player(), server.player()
    game = alice.create(open_seats=1, turn_seconds=600)
    heard = waiting(server, alice, game)
    game = bob.join(game)
    assert types(heard.result(PROMPTLY))[0] == "seat_joined"

    heard = waiting(server, bob, game)
    server.terminate()
    assert lasting(heard.result(PROMPTLY)) == {
        "game": lasting(game),
        "events": [],
        "reactions": [],
        "rewound": False,
    }

    on_either.set_clock(dt.datetime.fromisoformat(game["turn"]["deadline"]))
    update = bob.at(on_either.serve()).events(game, after=game["version"])
    assert types(update) == ["timeout", "bid"]


def test_waiting_is_bounded_per_token_and_per_process(on_sqlite):
    most = limits.WAITING_PER_TOKEN
    server = on_sqlite.serve(LIARSDICE_RATE_LIMITS="on", LIARSDICE_MAX_WAITERS=str(most + 1))
    alice, bob = server.player(), server.player()
    game = bob.join(alice.create(open_seats=1))

    def one_more(player):
        return refused(player.get(f"/games/{game['id']}/events", after=999, wait=30))

    connections = [idle_request(server, player, game) for player in [alice] * most + [bob]]
    server.until_waiting(most + 1)
    assert (one_more(alice), one_more(bob)) == ((429, "throttled"), (503, "unavailable"))
    assert alice.events(game, wait=30)["events"]
    for connection in connections:
        connection.close()
