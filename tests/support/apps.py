"""An operator's own server: it signs players in, and receives webhooks on loopback."""

import datetime as dt
import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from standardwebhooks import Webhook

from tests.support.clients import Player, Visitor


class AppServer(Visitor):
    def __init__(self, http, key):
        super().__init__(http, {"Authorization": f"Bearer {key}"})

    def ask(self, external_id, **body):
        return self.post("/app/players", {"external_id": external_id, **body})

    def sign_in(self, external_id, status=None, **body):
        response = self.ask(external_id, **body)
        assert response.status_code in ([status] if status else [200, 201]), response.text
        return Player(self.http, response.json())


class Post(NamedTuple):
    path: str
    headers: dict
    body: bytes
    answer: int | str
    arrived: dt.datetime

    @property
    def id(self):
        return self.headers["webhook-id"]

    @property
    def delay(self):
        """In seconds, since what it tells of."""
        happened = dt.datetime.fromisoformat(json.loads(self.body)["timestamp"])
        return (self.arrived - happened).total_seconds()


class Receiver(ThreadingHTTPServer):
    """`answer` is a status, or the name of one of `_Handler`'s ways to misbehave."""

    request_queue_size = 128

    def __init__(self, answer=204, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}/hook"
        self.answer, self.retry_after, self.secret, self.posts = answer, None, None, []
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    @property
    def accepted(self):
        return [post for post in self.posts if post.answer in (200, 204, "slowly")]

    def heard(self, type=None):
        """The notices that it has accepted. Each one's signature must be right."""
        notices = [Webhook(self.secret).verify(post.body, post.headers) for post in self.accepted]
        return [notice for notice in notices if type in (None, notice["type"])]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        answer, body = self.server.answer, self.rfile.read(int(self.headers["content-length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.posts.append(Post(self.path, headers, body, answer, dt.datetime.now(dt.UTC)))
        with suppress(OSError):
            self.status(answer) if isinstance(answer, int) else getattr(self, answer)()

    def status(self, status):
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        if self.server.retry_after:
            self.send_header("Retry-After", self.server.retry_after)
        self.end_headers()

    def slowly(self):
        """For longer than a timed job may run."""
        self.server.closing.wait(5)
        self.status(200)

    def hang(self):
        self.server.closing.wait(120)

    def hang_up(self):
        pass

    def babble(self):
        self.wfile.write(b"\0\xff is no HTTP\r\n\r\n")

    def drip(self):
        self.wfile.write(b"HTTP/1.1 200 OK\r\nX-Drip: ")
        while not self.server.closing.wait(0.05):
            self.wfile.write(b"x")

    def huge_headers(self):
        self.wfile.write(b"HTTP/1.1 200 OK\r\nX-Huge: " + b"x" * 1_000_000 + b"\r\n\r\n")

    def endless_body(self):
        self.status(200)
        while not self.server.closing.wait(0.01):
            self.wfile.write(b"x" * 10_000)

    def log_message(self, *_):
        pass
