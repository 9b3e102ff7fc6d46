"""Requests as they arrive on a real socket."""

import socket

import pytest

from tests.support.clients import ok, refused
from tests.support.deployment import Deployment

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("bodies")) as deployment:
        yield deployment.serve()


def sending(server, head, body=b""):
    line = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    line.sendall(
        b"%s\r\nHost: localhost\r\nContent-Type: application/json\r\n\r\n%s" % (head, body)
    )
    return line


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


def test_a_promise_of_too_much_is_refused_before_any_of_it_is_sent(server):
    with sending(server, b"POST /api/v1/players HTTP/1.1\r\nContent-Length: 999999999") as line:
        assert line.recv(12) == b"HTTP/1.1 413"


def test_slow_bodies_hold_up_nobody_and_time_out(server):
    head = b"POST /api/v1/players HTTP/1.1\r\nContent-Length: 20"
    lines = [sending(server, head, b"{") for _ in range(20)]
    assert server.player().create()["status"] == "playing"
    for line in lines:
        with line, line.makefile("rb") as answer:
            assert b'"code": "request_timeout"' in answer.read()


@pytest.mark.parametrize("path", [b"invites/%FF", b"presets/%E2%82", b"presets?limit=%FF"])
def test_bytes_that_are_not_text_are_the_clients_error(server, path):
    with sending(server, b"GET /api/v1/%s HTTP/1.1" % path) as line:
        assert line.recv(12) in (b"HTTP/1.1 400", b"HTTP/1.1 404")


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
