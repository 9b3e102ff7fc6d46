"""Requests on bare sockets: by the thousand, left unread, or read as a stream."""

import json
import resource
import select
import socket
import time
from http.client import HTTPResponse

from tests.support.programs import PATIENCE, eventually


def allow_many():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=45)


def send(server, path, token=None, method="GET"):
    connection, bearer = connect(server), f"Authorization: Bearer {token}\r\n" if token else ""
    connection.sendall(
        f"{method} /api/v1{path} HTTP/1.1\r\nHost: localhost\r\n{bearer}\r\n".encode()
    )
    return connection


def response(connection):
    answer = HTTPResponse(connection)
    answer.begin()
    return answer


def outcome(connection):
    """The status, and a problem's code."""
    with connection, response(connection) as answer:
        is_problem = answer.getheader("Content-Type") == "application/problem+json"
        assert answer.status != 503 or answer.getheader("Retry-After")
        return answer.status, json.load(answer)["code"] if is_problem else None


def park(server, requests, at_once=100):
    """Have each request wait, given as `(path, token)`. One that is refused is sent again."""
    allow_many()
    connections, before = [], server.metric("liarsdice_waiting_requests")

    def all_wait():
        for n in range(start, len(connections)):
            poller = select.poll()
            poller.register(connections[n], select.POLLIN)
            if poller.poll(0) and connections[n].recv(12, socket.MSG_PEEK) != b"HTTP/1.1 200":
                assert outcome(connections[n]) == (503, "unavailable")
                connections[n] = send(server, *requests[n])
        return server.metric("liarsdice_waiting_requests") == before + len(connections)

    for start in range(0, len(requests), at_once):
        connections += [send(server, *request) for request in requests[start : start + at_once]]
        eventually(all_wait)
    return connections


class Stream:
    def __init__(self, connection):
        self._connection, self.response = connection, response(connection)
        assert self.response.status == 200, self.response.read()

    def block(self):
        """The lines up to the next blank one. None once the stream has ended."""
        lines = []
        while (line := self.response.readline()) != b"\n":
            if not line:
                return None
            lines.append(line.decode().removesuffix("\n"))
        return lines

    def next(self):
        """The next update, or None once the stream has ended."""
        give_up_at = time.monotonic() + PATIENCE
        while (lines := self.block()) == [":"]:
            assert time.monotonic() < give_up_at, "nothing but comments"
        if lines is None:
            return None
        fields = dict(line.split(": ", 1) for line in lines)
        update = json.loads(fields.pop("data"))
        assert fields == {"id": str(update["game"]["version"])}
        return update

    def close(self):
        self.response.close()
        self._connection.close()
