"""Requests that collide, spread over two processes, with real commits."""

from collections import Counter
from functools import partial

import pytest

from games.tools.verify import verify
from tests.support.clients import Player, at_once, lasting, ok, on_turn, plain_move, types


@pytest.fixture
def spread(pair):
    """Call `action(player)` for each player at once, on alternate servers."""

    def run(players, action):
        placed = [player.at(pair.servers[n % 2]) for n, player in enumerate(players)]
        return at_once(*(partial(action, player) for player in placed))

    return run


@pytest.fixture
def new(pair):
    return pair.servers[0].player


def statuses(responses):
    return Counter(response.status_code for response in responses)


@pytest.mark.unmigrated
def test_servers_started_together_migrate_once(on_postgres):
    for server in [on_postgres.launch() for _ in range(2)]:
        assert server.ready().player().create()["status"] == "playing"
    assert on_postgres.sql("SELECT count(*) FROM games_preset") == [(12,)]
    repeated = "SELECT 1 FROM django_migrations GROUP BY app, name HAVING count(*) > 1"
    assert on_postgres.sql(repeated) == []


def test_sixteen_copies_of_a_move_play_once(new, spread):
    alice = new()
    game = alice.create(bots=["sharp"] * 3)
    for _ in range(3):
        responses = spread([alice] * 16, lambda p, game=game: p.send(game, *plain_move(game)))
        assert statuses(responses) == {200: 1, 409: 15}
        update = next(response.json() for response in responses if response.is_success)
        assert lasting(alice.events(game, after=game["version"])) == lasting(update)
        game = update["game"]


def test_eight_creations_with_one_key_make_one_game(new, spread):
    alice = new()
    responses = spread([alice] * 8, lambda p: p.post("/games", headers={"Idempotency-Key": "k"}))
    (game,) = ok(alice.get("/games"))["results"]
    assert [lasting(ok(response, 201)["game"]) for response in responses] == [lasting(game)] * 8


def test_racing_creations_stop_at_the_limit(new, spread):
    alice = new()
    for _ in range(47):
        alice.create()
    assert statuses(spread([alice] * 8, lambda p: p.post("/games"))) == {201: 3, 409: 5}


def test_six_players_race_for_two_seats(new, spread):
    host = new()
    game = host.create(open_seats=2)
    join = f"/invites/{game['invite']['code']}/join"
    assert statuses(spread([new() for _ in range(6)], lambda p: p.post(join))) == {200: 2, 409: 4}
    assert types(host.events(game)) == ["seat_joined"] * 2 + ["opening_roll", "round_started"]


def test_everyone_asks_for_a_rematch_at_once(new, spread):
    players = [new() for _ in range(5)]
    game = players[0].create(open_seats=4)
    spread(players[1:], lambda p: p.join(game))
    spread(players[1:], lambda p: p.resign(game))

    responses = spread(players, lambda p: p.post(f"/games/{game['id']}/rematch"))
    games = [response.json()["game"] for response in responses]
    assert statuses(responses) == {201: 1, 200: 4}
    assert len({game["id"] for game in games}) == 1
    assert sorted(game["you"]["seat"] for game in games) == [0, 1, 2, 3, 4]
    assert types(players[0].events(game)).count("rematch") == 1


def test_a_move_and_its_own_timeout_never_both_play(pair, new, rng):
    alice, bob = new(), new()
    for _ in range(25):
        mover, game = on_turn([alice, bob], bob.join(alice.create(open_seats=1)))
        # Close enough that the deadline falls before, during or after the move.
        pair.sql(
            "UPDATE games_game SET due_at = clock_timestamp() + %s * interval '1 ms' WHERE id = %s",
            rng.uniform(0, 30),
            game["id"],
        )
        readers = [partial(alice.at(pair.servers[1]).game, game)] * 3
        answer, *_ = at_once(partial(mover.send, game, *plain_move(game)), *readers)
        happened = types(alice.events(game, after=game["version"]))
        assert (answer.status_code, happened) in [(200, ["bid"]), (409, ["timeout", "bid"])]
        alice.resign(game)


def test_racing_requests_get_one_ranked_try(pair, new, spread):
    alice = new()
    responses = spread([alice] * 8, lambda p: p.post("/daily/today/attempts"))
    assert statuses(responses) == {201: 1, 200: 7}
    assert pair.sql("SELECT count(*) FROM games_seat WHERE player_id = %s", alice.id) == [(1,)]


def test_results_that_finish_together_are_all_counted(new, spread):
    players = [new() for _ in range(12)]
    before = ok(players[0].get("/daily/today"))["players"]
    spread(players, lambda p: p.resign(p.attempt()))
    assert ok(players[0].get("/daily/today"))["players"] == before + 12


def test_a_link_code_serves_one_of_the_devices_that_race_for_it(new, spread):
    alice = new()
    code = alice.link_code()
    assert statuses(spread([alice] * 8, lambda p: p.post("/tokens", {"code": code}))) == {
        201: 1,
        404: 7,
    }


def test_friends_deleted_together_in_mid_game_leave_sound_logs(new, spread):
    stayer, *leavers = [new() for _ in range(4)]
    games = [stayer.create(open_seats=3) for _ in range(3)]
    spread(leavers, lambda p: [p.join(game) for game in games])
    assert statuses(spread(leavers, lambda p: p.delete("/players/me"))) == {204: 3}
    for game in games:
        assert stayer.game(game)["winner"] == 0
        assert verify(stayer.get(f"/games/{game['id']}/events").content)


def test_sixteen_copies_of_a_move_play_once_on_sqlite_too(on_sqlite):
    alice = on_sqlite.serve().player()
    game = alice.create()
    assert statuses(at_once(*[partial(alice.send, game, *plain_move(game))] * 16)) == {
        200: 1,
        409: 15,
    }


def test_two_devices_signing_each_other_out_leave_one_signed_in(new, spread):
    for _ in range(5):
        laptop = new()
        code = laptop.link_code()
        devices = [laptop, Player(laptop.http, ok(laptop.post("/tokens", {"code": code}), 201))]
        assert statuses(spread(devices, lambda p: p.delete("/tokens/others"))) == {204: 1, 401: 1}
        assert statuses(device.get("/players/me") for device in devices) == {200: 1, 401: 1}
