"""Long polls that come straight back, and so need no view.

A poll that is told of a change asks again at once, from where its answer left off. Its view would
read the topic only to hand over the follower that the last reading already had. So that follower
is kept for a moment, and the poll goes on as a stream does: its token is checked before its next
news, and it is not counted against the limit on requests.
"""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple

from a2wsgi.asgi_typing import HTTPScope

from liarsdice_api.server.answers import Answer
from liarsdice_api.server.fair_queue import Caller
from liarsdice_api.server.mailbox import Place

# A check that falls in this gap passes the follower by, and a change may be only 3 seconds late.
KEPT_SECONDS = 0.5
# Those that a view reads. Others, such as a trace's id, may differ in every request.
_HEADERS = {b"accept", b"authorization", b"host", b"x-forwarded-proto"}

_Request = tuple[Caller, str, str, frozenset[str], tuple[tuple[bytes, bytes], ...]]


class Poll(NamedTuple):
    route: str
    # Its status and headers. The reading that ends the wait makes the body.
    answer: Answer
    place: Place


class Resumable:
    def __init__(self) -> None:
        self._polls: dict[_Request, tuple[Poll, asyncio.TimerHandle]] = {}

    def keep(self, scope: HTTPScope, caller: Caller, poll: Poll) -> None:
        """`scope` is the request that is being answered, and `poll` the one to expect after it."""
        follower = poll.place.follower
        fields = {field.partition("=")[0]: field for field in _fields(scope)}
        for name, value in follower.source.query(follower).items():
            fields[name] = f"{name}={value}"
        request = _request(scope, caller, fields.values())
        self._take(request)
        expiry = asyncio.get_running_loop().call_later(KEPT_SECONDS, self._take, request)
        self._polls[request] = poll, expiry

    def take(self, scope: HTTPScope, caller: Caller) -> Poll | None:
        return self._take(_request(scope, caller, _fields(scope))) if self._polls else None

    def _take(self, request: _Request) -> Poll | None:
        if request not in self._polls:
            return None
        poll, expiry = self._polls.pop(request)
        expiry.cancel()
        return poll


def _fields(scope: HTTPScope) -> list[str]:
    return scope["query_string"].decode("latin-1").split("&")


def _request(scope: HTTPScope, caller: Caller, fields: Iterable[str]) -> _Request:
    headers = tuple(header for header in scope["headers"] if header[0] in _HEADERS)
    return caller, scope["method"], scope["path"], frozenset(fields), headers
