"""A finished or idle game's log is packed, and reads exactly as it did."""

import base64
import datetime as dt

import pytest

from games.engine.presets import PRESETS
from games.models import Event, Game, PackedLog, packing
from games.services.play import coaching, event_log
from games.tasks import pack_finished
from tests.support.clients import ok, on_turn, types


@pytest.fixture
def pack(clock):
    def later():
        clock.shift(event_log.PACKED_AFTER)
        pack_finished()
        coaching._judged.cache_clear()

    return later


def play_slowly(players, game, clock, rng):
    while game["status"] == "playing":
        clock.shift(dt.timedelta(microseconds=rng.randrange(10**6, 20 * 10**6)))
        player, view = on_turn(players, game)
        game = player.move(view, rng)["game"]
    return game


@pytest.mark.parametrize("preset", PRESETS)
def test_every_answer_is_the_same_once_a_game_is_packed(alice, bob, clock, rng, pack, preset):
    game = bob.join(alice.create(open_seats=1, preset=preset))
    game = play_slowly([alice, bob], game, clock, rng)
    paths = [f"/games/{game['id']}/events?after={n}" for n in (0, 5, game["version"] - 1, 999)]
    paths += [f"/games/{game['id']}/review", f"/invites/{game['invite']['code']}/events"]
    before = [player.get(path).content for player in (alice, bob) for path in paths]
    pack()
    assert not Event.objects.exists()
    assert [player.get(path).content for player in (alice, bob) for path in paths] == before


def test_share_text_and_the_admins_log_read_the_same(alice, admin_client, clock, rng, pack):
    game = play_slowly([alice], alice.attempt(), clock, rng)

    def read():
        # Not through Django's client, which would have later requests close our transaction.
        session = {"Cookie": f"sessionid={admin_client.cookies['sessionid'].value}"}
        page = alice.http.get(f"/admin/games/game/{game['id']}/change/", headers=session)
        log = page.text.partition("</header>")[2]
        assert log.count("liar") > 3
        return ok(alice.get("/daily/today"))["you"]["share"], log

    before = read()
    pack()
    assert (Event.objects.count(), read()) == (0, before)


def test_only_games_that_have_finished_and_settled_are_packed(alice, pack):
    playing, earlier = alice.create(), alice.resign(alice.create())
    pack()
    just_now = alice.resign(alice.create())
    pack_finished()
    assert {str(log.pk) for log in PackedLog.objects.all()} == {earlier["id"]}
    assert Event.objects.count() == playing["version"] + just_now["version"]


@pytest.mark.parametrize("start", ["create", "attempt"])
def test_an_idle_game_is_packed_and_plays_on(alice, bob, clock, start):
    game = getattr(alice, start)()
    log = alice.events(game)["events"]
    while game["status"] == "playing" and len(log) < 40:
        clock.shift(event_log.IDLE_AFTER + dt.timedelta(seconds=1))
        others = bob.create()
        pack_finished()
        assert not Event.objects.filter(game=game["id"]).exists()
        assert Event.objects.filter(game=others["id"]).count() == others["version"]
        assert alice.game(game) == game
        update = alice.move(game)
        game, log = update["game"], log + update["events"]
        assert types(alice.events(game)) == types({"events": log})
        assert alice.events(game, after=len(log) - 1)["events"] == log[-1:]
    ok(alice.get(f"/games/{alice.play_out(game)['id']}/review"))


def test_a_table_that_was_packed_while_it_waited_can_be_joined(alice, bob, clock):
    game = alice.create(open_seats=2)
    bob.join(game)
    clock.shift(2 * event_log.IDLE_AFTER)
    pack_finished()
    assert not Event.objects.exists()
    ok(alice.post(f"/games/{game['id']}/start"))
    assert types(bob.events(game))[:2] == ["seat_joined", "opening_roll"]


def test_a_rematch_follows_the_pack_and_then_joins_it(alice, pack):
    game = alice.resign(alice.create())
    pack()
    ok(alice.post(f"/games/{game['id']}/rematch"), 201)
    with_rematch = alice.events(game)
    assert types(with_rematch)[-2:] == ["game_finished", "rematch"]
    pack()
    assert not Event.objects.filter(game=game["id"]).exists()
    assert alice.events(game) == with_rematch


def test_a_game_that_was_read_before_it_was_packed_still_has_its_log(alice, pack):
    alice.resign(alice.create())
    game = Game.objects.get()
    before = event_log.read(game)
    ok(alice.post(f"/games/{game.id}/rematch"), 201)
    pack()
    assert event_log.read(game) == before


def test_any_text_and_any_times_come_back():
    now = dt.datetime(2027, 3, 10, 12, 0, 0, 999_999, tzinfo=dt.UTC)
    texts = ['{"a":"100% %s Zoë ٣ \u2028"}', "{}", "0"]
    lines = [packing.Line(now - dt.timedelta(days=n), text) for n, text in enumerate(texts)]
    assert packing.unpack(packing.pack(lines)) == lines
    assert packing.unpack(packing.pack([])) == []


def test_format_1_stays_readable():
    stored = (
        "lAHEHHg/sIbWsGNgYGPIZIhgOMcQyh/gxOAAABO/AszEE3j5sIbWsKtGTqNQ"
        "pkEtAFGYBuHED3j5sIbWsDM2NAAAAS4AlQ=="
    )
    noon = dt.datetime(2027, 3, 10, 12, tzinfo=dt.UTC)
    assert packing.unpack(base64.b64decode(stored)) == [
        (noon, '{"seat":3}'),
        (noon + dt.timedelta(seconds=1), '{"seat":10}'),
    ]
