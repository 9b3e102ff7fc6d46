"""Reading no more of a request than it takes to refuse it.

In an overload nine requests in ten are refused, and taking their headers apart would cost a
quarter of the answers. This is the server's own parser, so the two agree on where a request ends.
"""

import re

import httptools

_PLAIN = re.compile(rb"(?:GET|POST) (/api/\S*) ")


class Skimmer:
    def __init__(self) -> None:
        self._parser = httptools.HttpRequestParser(self)
        self._begun = self._ended = 0

    def url_of(self, data: bytes) -> bytes | None:
        """None, unless this is exactly one whole API request that leaves its connection open."""
        if not (plain := _PLAIN.match(data)):
            return None
        self._begun = self._ended = 0
        try:
            self._parser.feed_data(data)
        except (httptools.HttpParserError, httptools.HttpParserUpgrade):
            self._ended = 0
        if self._begun == self._ended == 1:
            return plain[1]
        # It has stopped somewhere inside a request.
        self._parser = httptools.HttpRequestParser(self)
        return None

    def on_message_begin(self) -> None:
        self._begun += 1

    def on_message_complete(self) -> None:
        self._ended += self._parser.should_keep_alive()
