"""uvicorn's fast HTTP parser, made to read the body of a request that offers an upgrade.

Java's client offers HTTP/2 on every plain connection, and httptools then drops the body.
The other parser, h11, keeps it, but adds an eighth to the cost of a move.
"""

import re

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_OFFER = re.compile(rb"\nupgrade:", re.IGNORECASE)


class NoUpgrades(HttpToolsProtocol):
    def data_received(self, data: bytes) -> None:
        # Renamed, not removed: every length that the client stated must stay true.
        super().data_received(_OFFER.sub(b"\nIgnored:", data))
