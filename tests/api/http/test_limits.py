import itertools

import pytest
from django.db import connection

from games.api.http import counters, limits
from games.api.http.addresses import client_address
from games.models import Player
from games.services.players import players
from liarsdice_api import middleware
from tests.support.clients import Visitor, ok, refused


@pytest.fixture(autouse=True)
def limits_on(settings):
    settings.RATE_LIMITS = True
    counters.counters.cache_clear()


def test_a_classroom_of_forty_meets_no_limit(visitor, rng):
    for _ in range(40):
        pupil = visitor.new_player()
        assert refused(pupil.get("/invites/AAAA-AAAA-AAAA")) == (404, "not_found")
        for _ in range(3):
            pupil.resign(pupil.attempt())


def test_new_players_are_limited_by_address_whatever_it_claims_to_be(visitor):
    for number in range(limits.NEW_PLAYERS.most):
        Visitor(visitor.http, {"X-Forwarded-For": f"203.0.113.{number}"}).new_player()
    response = visitor.post("/players")
    assert refused(response) == (429, "throttled")
    assert 0 < int(response.headers["Retry-After"]) <= limits.NEW_PLAYERS.seconds


def lower(monkeypatch, name, most):
    monkeypatch.setattr(limits, name, getattr(limits, name)._replace(most=most))
    # A process's first request can be slow enough to count as many.
    monkeypatch.setattr(middleware.time, "thread_time", lambda: 0)


def statuses(who, path, times=4):
    return [who.get(path).status_code for _ in range(times)]


def test_requests_with_a_token_are_limited(alice, monkeypatch):
    lower(monkeypatch, "PER_TOKEN", 3)
    assert statuses(alice, "/players/me") == [200] * 3 + [429]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/presets", 200),
        ("/no/such/route", 404),
        ("http://testserver/", 200),
        ("http://testserver/health/other", 404),
        ("http://testserver/static/client/favicon.svg", 200),
        ("http://testserver/api/docs", 200),
        ("http://testserver/admin/login/", 200),
    ],
)
def test_requests_without_a_token_are_limited(visitor, monkeypatch, path, status):
    lower(monkeypatch, "WITHOUT_TOKEN", 3)
    assert statuses(visitor, path) == [status] * 3 + [429]
    assert visitor.get("http://testserver/health/ready").status_code == 200


@pytest.mark.parametrize("header", [{}, {"Authorization": "Bearer no"}, {"Authorization": "?"}])
def test_requests_that_are_not_let_in_are_limited_and_their_neighbours_are_not(
    visitor, alice, monkeypatch, header
):
    lower(monkeypatch, "UNAUTHENTICATED", 3)
    assert statuses(Visitor(visitor.http, header), "/players/me") == [401] * 3 + [429]
    assert statuses(alice, "/players/me") == statuses(visitor, "/presets") == [200] * 4


def test_guesses_at_the_metrics_token_are_limited(visitor, monkeypatch, settings):
    settings.METRICS_TOKEN = "secret"
    lower(monkeypatch, "UNAUTHENTICATED", 3)
    assert statuses(visitor, "http://testserver/metrics") == [401] * 3 + [429]


def test_a_large_file_counts_as_many_requests(visitor, monkeypatch):
    lower(monkeypatch, "WITHOUT_TOKEN", 50)
    bundle = "http://testserver/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"
    assert statuses(visitor, bundle, times=2) == [200, 429]


def test_a_banned_players_requests_are_limited(alice, monkeypatch):
    lower(monkeypatch, "UNAUTHENTICATED", 3)
    players.set_banned(Player.objects.get(), True)
    assert statuses(alice, "/players/me") == [403] * 3 + [429]


def test_a_request_for_a_broken_game_is_counted(alice, monkeypatch):
    game = alice.create()
    with connection.cursor() as cursor:
        cursor.execute("UPDATE games_game SET snapshot = '{}'")
    lower(monkeypatch, "PER_TOKEN", 3)
    assert statuses(alice, f"/games/{game['id']}") == [500, 500, 429, 429]


def test_options_counts_against_the_token_alone(alice, monkeypatch):
    lower(monkeypatch, "WITHOUT_TOKEN", 0)
    assert alice.http.options("/api/v1/games", headers=alice.headers).status_code == 204


def test_a_costly_request_counts_as_many(alice, bob, monkeypatch):
    seven_seconds_each = itertools.count(step=7)
    with monkeypatch.context() as slowly:
        slowly.setattr(middleware.time, "thread_time", lambda: next(seven_seconds_each))
        ok(alice.get("/players/me"))
    assert [p.get("/players/me").status_code for p in (alice, bob)] == [429, 200]


def test_only_a_new_daily_attempt_counts_against_the_address(alice, bob, carol, monkeypatch):
    lower(monkeypatch, "DAILY_ATTEMPTS", 2)
    starts = [
        p.post("/daily/today/attempts").status_code for p in [alice] * 4 + [bob, carol, alice]
    ]
    assert starts == [201, 200, 200, 200, 201, 429, 200]


def test_an_operator_can_raise_the_limits_of_an_address_alone(
    visitor, alice, monkeypatch, settings
):
    settings.ADDRESS_LIMIT_FACTOR = 3
    lower(monkeypatch, "UNAUTHENTICATED", 1)
    lower(monkeypatch, "PER_TOKEN", 1)
    assert statuses(visitor, "/players/me") == [401] * 3 + [429]
    assert statuses(alice, "/players/me") == [200] + [429] * 3


def test_one_tokens_flood_leaves_others_alone(alice, bob, monkeypatch):
    monkeypatch.setattr(limits, "PER_TOKEN", limits.PER_TOKEN._replace(most=1))
    assert [p.get("/players/me").status_code for p in (alice, alice, bob)] == [200, 429, 200]


def test_only_wrong_codes_count_and_then_right_ones_tell_nothing(visitor, alice):
    invite = f"/invites/{alice.create(open_seats=1)['invite']['code']}"
    for _ in range(limits.WRONG_CODES.most):
        ok(visitor.get(invite))
        assert refused(visitor.post("/tokens", {"code": "wrong"})) == (404, "not_found")
    assert refused(visitor.get(invite)) == (429, "throttled")


def link_code(player):
    return {"code": player.link_code()}


def test_a_player_cannot_multiply_their_allowance_with_tokens_from_codes(
    visitor, alice, bob, monkeypatch
):
    lower(monkeypatch, "NEW_TOKENS_PER_PLAYER", 2)
    recovery, kept = ok(alice.post("/players/me/recovery-code"), 201), link_code(alice)
    codes = [recovery, link_code(alice), recovery, kept, link_code(bob)]
    assert [visitor.post("/tokens", c).status_code for c in codes] == [201, 201, 429, 429, 201]

    counters.counters.cache_clear()
    ok(visitor.post("/tokens", kept), 201)


def test_nor_can_an_address_with_many_players(visitor, alice, bob, monkeypatch):
    lower(monkeypatch, "NEW_TOKENS", 1)
    assert [visitor.post("/tokens", link_code(p)).status_code for p in (alice, bob)] == [201, 429]


@pytest.mark.parametrize(
    ("limit", "method", "path", "status"),
    [
        ("DAILY_ATTEMPTS", "POST", "/daily/today/attempts", 201),
        ("NEW_PLAYERS", "POST", "/players", 201),
        ("WRONG_CODES", "GET", "/invites/AAAA-AAAA-AAAA", 404),
        ("WRONG_CODES", "POST", "/invites/AAAA-AAAA-AAAA/join", 404),
        ("WRONG_CODES", "GET", "/invites/AAAA-AAAA-AAAA/events", 404),
    ],
)
def test_an_apps_players_are_each_counted_as_an_address_would_be(
    bot, alice, monkeypatch, limit, method, path, status
):
    counters.counters.cache_clear()
    lower(monkeypatch, limit, 1)

    def ask(player):
        response = player.request(method, path)
        if game := response.json().get("game"):
            player.resign(game)
        return response.status_code

    dora, emil, doras_other_token = (bot.sign_in(id) for id in ("dora", "emil", "dora"))
    assert [ask(p) for p in (dora, alice, emil, doras_other_token)] == [status] * 3 + [429]


def test_an_apps_banned_player_uses_up_nothing_of_its_address(visitor, bot, monkeypatch):
    lower(monkeypatch, "UNAUTHENTICATED", 3)
    dora = bot.sign_in("dora")
    players.set_banned(Player.objects.get(), True)
    assert statuses(dora, "/players/me") == [403] * 3 + [429]
    assert statuses(visitor, "/players/me") == [401] * 3 + [429]


def test_a_key_has_a_limit_of_its_own_and_no_other(bot, new_app, monkeypatch):
    for name in ("PER_TOKEN", "WITHOUT_TOKEN", "NEW_PLAYERS", "NEW_TOKENS", "WRONG_CODES"):
        lower(monkeypatch, name, 0)
    lower(monkeypatch, "PER_APP", 3)
    assert [bot.ask(id).status_code for id in "abab"] == [201, 201, 200, 429]
    new_app("Other").sign_in("a")


def test_one_user_of_an_app_who_guesses_at_codes_stops_no_other(bot, alice, monkeypatch):
    lower(monkeypatch, "WRONG_CODES", 1)
    assert [bot.ask("guesser", code="wrong").status_code for _ in range(2)] == [404, 429]
    bot.sign_in("alice", 201, **link_code(alice))


def test_a_window_ends(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(counters.time, "monotonic", lambda: now[0])
    local = counters.LocalCounters()
    assert [local.add("key", 1, 10) for _ in range(2)] == [(1, 10), (2, 10)]
    now[0] = 10
    assert local.add("key", 1, 10) == (1, 10)


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "203.0.113.1", "127.0.0.1"),
        (1, "198.51.100.9, 203.0.113.1", "203.0.113.1"),
        (2, "198.51.100.9, 203.0.113.1, 192.0.2.2", "203.0.113.1"),
        (2, "203.0.113.1", "127.0.0.1"),
        (1, "203.0.113.1:4711", "203.0.113.1"),
        (1, "[2001:db8:1:2:3:4:5:6]:4711", "2001:db8:1:2::"),
        (1, "[2001:db8:1:2:3:4:5:6]", "2001:db8:1:2::"),
        (1, "nonsense", "127.0.0.1"),
        (1, "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        (1, "::ffff:203.0.113.1", "203.0.113.1"),
    ],
)
def test_the_address_is_the_one_that_the_trusted_proxy_saw(
    rf, settings, proxies, forwarded, address
):
    settings.TRUSTED_PROXIES = proxies
    assert client_address(rf.get("/", HTTP_X_FORWARDED_FOR=forwarded)) == address
