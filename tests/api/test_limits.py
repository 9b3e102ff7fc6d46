import pytest

from games.api import counters, limits
from games.api.addresses import client_address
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


@pytest.mark.parametrize(
    ("name", "method", "path"),
    [("PER_TOKEN", "GET", "/players/me"), ("DAILY_ATTEMPTS", "POST", "/daily/today/attempts")],
)
def test_a_limit_refuses_the_request_after_its_last(alice, monkeypatch, name, method, path):
    monkeypatch.setattr(limits, name, getattr(limits, name)._replace(most=3))
    assert [alice.request(method, path).is_success for _ in range(4)] == [True] * 3 + [False]


def test_one_tokens_flood_leaves_others_alone(alice, bob, monkeypatch):
    monkeypatch.setattr(limits, "PER_TOKEN", limits.PER_TOKEN._replace(most=1))
    assert [p.get("/players/me").status_code for p in (alice, alice, bob)] == [200, 429, 200]


def test_only_wrong_codes_count_and_then_right_ones_tell_nothing(visitor, alice):
    invite = f"/invites/{alice.create(open_seats=1)['invite']['code']}"
    for _ in range(limits.WRONG_CODES.most):
        ok(visitor.get(invite))
        assert refused(visitor.post("/tokens", {"code": "wrong"})) == (404, "not_found")
    assert refused(visitor.get(invite)) == (429, "throttled")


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
