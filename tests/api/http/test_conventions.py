"""Errors, odd input, and what every route has in common."""

import gc
import json
import weakref

import pytest
from django.db import OperationalError
from rest_framework.views import APIView

from games.services.play import lookup
from tests.support.clients import ok, refused

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_with_a_bom_reads_like_a_clean_one(visitor, encoding):
    body = '{\r\n"name": "Zoë"\r\n}\r\n'.encode(encoding)
    headers = {"Content-Type": "Application/JSON; charset=utf-8"}
    created = ok(visitor.request("POST", "/players", content=body, headers=headers), 201)
    assert created["player"]["name"] == "Zoë"


@pytest.mark.parametrize(
    "body",
    [
        *(b"{", b"[]", b"null", b'"x"', b" ", b"\xff\xfe\xfd", b'{"preset": "Zo\xeb"}'),
        b"[" * 4000 + b"]" * 4000,
        b'{"bots": ' + b"[" * 900 + b"]" * 900 + b"}",
        b'{"open_seats": ' + b"9" * 5000 + b"}",
        b'{"open_seats": 1, "open_seats": 2}',
        *(b'{"open_seats": %s}' % v for v in (b'"1"', b'"1_0"', b"true", b"1.5", b"NaN", b"[1]")),
        *(b'{"preset": %s}' % v for v in (b"7", b'""', b'"a\\u0000"', b'"\\ud800"', b"{}")),
        *(b'{"bots": %s}' % v for v in (b'"easy"', b'["\\ud800"]', b"[null]", b"[[]]", b"{}")),
        *(b'{"rules": %s}' % v for v in (b"[]", b'{"exact_call": "yes"}', b'{"\\u0000": 1}')),
        *(b'{"\\ud800": 1}', b'{"\\ud800": 1, "\\ud800": 2}', b'{"": 1}', b'{"typo": null}'),
    ],
    ids=lambda body: repr(body[:40]),
)
def test_a_bad_body_is_400_and_changes_nothing(alice, body):
    response = alice.request("POST", "/games", content=body, headers=JSON)
    assert refused(response) == (400, "invalid")
    assert response.json()["errors"]
    assert ok(alice.get("/games"))["results"] == []


def test_every_wrong_field_is_named(alice):
    errors = alice.post("/games", {"open_seats": 9, "rules": {"dice": 0}, "bots": ["hard"]}).json()
    assert {(error["field"], error["code"]) for error in errors["errors"]} == {
        ("open_seats", "max_value"),
        ("rules.dice", "min_value"),
        ("bots", "invalid_choice"),
    }


def test_null_counts_as_left_out(alice):
    game = alice.create(preset=None, bots=None, open_seats=None, rules={"dice": None})
    assert (game["preset"], game["rules"]["dice"], len(game["seats"])) == ("classic", 5, 2)


@pytest.mark.parametrize(
    "query",
    [
        *("limit=0", "limit=101", "limit=1_0", "limit=%D9%A3", "limit=-1", "status=%00"),
        *("status=done", "cursor=%00", "cursor=abc", "cursor=%C3%A9", "cursor=WzFd"),
    ],
)
def test_a_bad_query_is_400(alice, query):
    assert refused(alice.get(f"/games?{query}")) == (400, "invalid")


@pytest.mark.parametrize(
    "path",
    ["/nothing", "", "/games/7", "/presets/a%00", "/invites/%00", "/daily/2027-02-30"],
)
def test_an_unknown_path_is_a_404_problem(alice, path):
    assert refused(alice.get(path)) == (404, "not_found")


def test_wrong_methods_and_media_types(alice):
    assert refused(alice.request("PUT", "/games")) == (405, "method_not_allowed")
    assert refused(alice.request("GET", "/games", {"Accept": "text/csv"})) == (
        406,
        "not_acceptable",
    )
    assert refused(alice.request("POST", "/games", data={"a": 1})) == (
        415,
        "unsupported_media_type",
    )


def test_a_trailing_slash_and_a_capital_id_are_accepted(alice):
    game = ok(alice.post("/games/"), 201)["game"]
    assert ok(alice.get(f"/games/{game['id'].upper()}/")) == game


def test_any_origin_may_call_with_our_headers(visitor):
    asking = {"Origin": "https://game.example", "Access-Control-Request-Method": "POST"}
    allowed = visitor.request("OPTIONS", "/games", asking).headers
    assert allowed["Access-Control-Allow-Origin"] == "*"
    assert {"authorization", "idempotency-key"} <= set(
        allowed["Access-Control-Allow-Headers"].split(", ")
    )
    error = visitor.request("GET", "/nothing", asking)
    assert "Retry-After" in error.headers["Access-Control-Expose-Headers"]


@pytest.mark.parametrize(
    ("error", "answer"),
    [(KeyError, (500, "server_error")), (OperationalError, (503, "unavailable"))],
)
def test_a_failure_is_a_problem_that_gives_nothing_away(alice, monkeypatch, error, answer):
    def fail(*_, **__):
        raise error("internal secret")

    monkeypatch.setattr(lookup, "games_of", fail)
    response = alice.get("/games")
    assert refused(response) == answer
    assert "secret" not in json.dumps(response.json())
    assert response.headers["Access-Control-Allow-Origin"] == "*"


def test_a_wrong_host_is_told_why_but_probes_pass(visitor):
    wrong = {"Host": "elsewhere.example"}
    for path in ("/api/schema", "/api/v1/presets"):
        answer = visitor.http.get(path, headers=wrong | {"Origin": "https://game.example"})
        assert "ALLOWED_HOSTS" in answer.json()["detail"]
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
    for probe in ("/health/live", "/health/ready/"):
        assert ok(visitor.http.get(probe, headers=wrong)) == {"status": "ok"}


def test_a_request_is_freed_without_the_garbage_collector(alice, monkeypatch, request):
    game, seen, dispatch = alice.create(), [], APIView.dispatch

    def noting(view, http_request, **kwargs):
        seen.append(weakref.ref(http_request))
        return dispatch(view, http_request, **kwargs)

    monkeypatch.setattr(APIView, "dispatch", noting)
    gc.disable()
    request.addfinalizer(gc.enable)
    alice.move(alice.game(game))
    assert [each() for each in seen] == [None, None]
