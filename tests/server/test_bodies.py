"""Requests as they arrive on a real socket."""

import json
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.support import wire
from tests.support.clients import ok, refused

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def server(new_sqlite):
    with new_sqlite() as deployment:
        yield deployment.serve()


def sending(server, head, body=b""):
    connection = wire.connect(server)
    connection.sendall(
        b"%s\r\nHost: localhost\r\nContent-Type: application/json\r\n\r\n%s" % (head, body)
    )
    return connection


def test_a_chunked_body_with_a_bom_reads_like_a_clean_one(server):
    chunks = (bytes([byte]) for byte in '{"name": "Zoë"}'.encode("utf-8-sig"))
    created = ok(server.visitor.request("POST", "/players", JSON, content=chunks), 201)
    assert created["player"]["name"] == "Zoë"


@pytest.mark.parametrize("framed", [bytes, lambda body: iter([body[:99], body[99:]])])
def test_a_body_may_be_16_kib_and_no_more(server, framed):
    def post(size):
        headers = JSON | {"Origin": "https://game.example"}
        return server.visitor.request(
            "POST", "/players", headers, content=framed(b"{}".ljust(size))
        )

    assert post(16 * 1024).status_code == 201
    response = post(16 * 1024 + 1)
    assert refused(response) == (413, "too_large")
    assert response.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize(
    ("header", "status"), [(b"Content-Length: 999999999", 413), (b"Content-Length: x", 400)]
)
def test_the_admin_site_is_refused_with_a_page_before_django_sees_it(server, header, status):
    with sending(server, b"POST /admin/login/ HTTP/1.1\r\n" + header) as connection:
        answer = wire.response(connection)
        assert (answer.status, answer.read(9)) == (status, b"<!doctype")


def test_a_promise_of_too_much_is_refused_before_any_of_it_is_sent(server):
    with sending(
        server, b"POST /api/v1/players HTTP/1.1\r\nContent-Length: 999999999"
    ) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_slow_heads_and_bodies_hold_up_nobody_and_time_out(server):
    head = b"POST /api/v1/players HTTP/1.1\r\nContent-Length: 20"
    connections = [sending(server, head, b"{") for _ in range(20)] + [wire.connect(server)]
    connections[-1].sendall(head)
    assert server.player().create()["status"] == "playing"
    for connection in connections:
        with connection, connection.makefile("rb") as answer:
            assert b'"code": "request_timeout"' in answer.read()


@pytest.mark.parametrize("path", [b"invites/%FF", b"presets/%E2%82", b"presets?limit=%FF"])
def test_bytes_that_are_not_text_are_the_clients_error(server, path):
    with sending(server, b"GET /api/v1/%s HTTP/1.1" % path) as connection:
        assert connection.recv(12) in (b"HTTP/1.1 400", b"HTTP/1.1 404")


def test_an_offer_of_http2_does_not_cost_the_body(server):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    created = ok(server.visitor.post("/players", {"name": "Zoë"}, headers=offer), 201)
    assert created["player"]["name"] == "Zoë"


@pytest.mark.parametrize("parameter", ["charset=hex", "charset=undefined", "a*=bogus''%41"])
def test_an_odd_content_type_parameter_is_ignored(server, parameter):
    headers = {"Content-Type": f"application/json; {parameter}"}
    assert server.visitor.post("/players?a=1", {}, headers=headers).status_code == 201


def test_a_header_spelled_with_underscores_cannot_pass_for_another(server):
    response = server.visitor.request("GET", "/presets", {"X_Request_ID": "forged"})
    assert response.headers["X-Request-ID"] != "forged"


@pytest.mark.parametrize(
    "head",
    [
        b"GET /api/v1/presets HTTP/1.1\r\nCookie: " + b"x" * 40_000,
        b"GET /api/v1/presets HTTP/1.1" + b"\r\nA: b" * 8000,
        b"GET /api/v1/presets?%s HTTP/1.1" % (b"x" * 40_000),
    ],
    ids=["one long header", "many headers", "a long address"],
)
def test_a_head_past_32_kib_is_refused(server, head):
    with sending(server, head) as connection:
        assert wire.outcome(connection) == (413, "too_large")


def test_a_head_of_30_kib_is_served(server):
    assert server.visitor.request("GET", "/presets", {"Cookie": "x" * 30_000}).status_code == 200


@pytest.mark.parametrize(
    ("opening", "more"),
    [
        (b"GET / HTTP/1.1\r\nCookie: ", b"x"),
        (b"", b"\r\n"),
        (b"POST /api/v1/players HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n", b"x"),
        (b"POST /api/v1/players HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n", b"A: b\r\n"),
        (b"", b"GET /api/v1/presets HTTP/1.1\r\nHost: localhost\r\n\r\n"),
    ],
    ids=["a header", "blank connections", "a refused body", "trailers", "pipelined requests"],
)
def test_a_client_that_sends_without_end_is_cut_off(server, opening, more):
    def send_64_mib():
        for _ in range(64):
            connection.sendall(more * (2**20 // len(more)))

    with wire.connect(server) as connection:
        connection.sendall(opening)
        with pytest.raises(ConnectionError):
            send_64_mib()
    assert server.player()
    assert '"level": "error"' not in server.log


def test_a_length_with_leading_zeros_is_read(server):
    head = b"POST /api/v1/players HTTP/1.1\r\nContent-Length: %s2" % (b"0" * 5000)
    assert wire.outcome(sending(server, head, b"{}")) == (201, None)


@pytest.mark.parametrize("target", ["/api/v1/presets?x=é", "/api/v1/a b"])
def test_what_is_not_http_is_refused_with_a_problem(server, target):
    assert wire.outcome(sending(server, f"GET {target} HTTP/1.1".encode())) == (400, "invalid")


def test_head_gives_a_files_length(server):
    path = "/static/client/favicon.svg"
    assert int(server.http.head(path).headers["Content-Length"]) == len(
        server.http.get(path).content
    )


@pytest.mark.parametrize(
    ("head", "detail", "params"),
    [
        (b"\r\nContent-Length: 99999", "puede ocupar 16 KiB", {"max_kib": 16}),
        (b"\r\nX-Padding: " + b"x" * 40_000, "pueden ocupar 32 KiB", {"max_kib": 32}),
        (b"\r\nNo colon", "no es HTTP válido", {}),
    ],
    ids=["body", "head", "not HTTP"],
)
def test_a_refusal_that_django_never_sees_is_in_the_language_asked_for(
    server, head, detail, params
):
    for query, tag in ((b"?lang=es-CL", "es"), (b"", "en")):
        request_line = b"POST /api/v1/players%s HTTP/1.1" % query
        with (
            sending(server, request_line + head) as connection,
            wire.response(connection) as answer,
        ):
            problem = json.load(answer)
            assert answer.getheader("Content-Language") == tag
        assert (detail in problem["detail"], problem["params"]) == (tag == "es", params)


def test_a_preflight_gives_its_length_once(server):
    """httpx overlooks a repeated length, which Node's `fetch` refuses."""
    asking = {"Origin": "https://app.example", "Access-Control-Request-Method": "POST"}
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("OPTIONS", "/api/v1/games", headers=asking)
        assert connection.getresponse().headers.get_all("Content-Length") == ["0"]
