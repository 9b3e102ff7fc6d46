"""JSON in and out."""

import codecs
import json
from collections.abc import Iterable, Mapping
from functools import cache
from typing import IO, Any

import msgspec
from django.http import HttpRequest
from rest_framework import negotiation, parsers, renderers
from rest_framework.request import Request

from games import numbers
from games.errors import Cause, Invalid
from games.language import ENGLISH, Language, Sentence, catalogues, say

_GZIP = b"\x1f\x8b"
_COMPRESSIONS = {"br", "compress", "deflate", "gzip", "x-gzip", "zstd"}


def language_of(request: HttpRequest) -> Language:
    """Not by `Accept-Language`: phones send it unasked, and English apps would be half Spanish."""
    return catalogues.asked_in(request.META.get("QUERY_STRING", ""))


def encode(answer: object, language: Language = ENGLISH) -> bytes:
    """An answer as it is sent: JSON on one line, with each `Sentence` translated.

    It is pure ASCII, so that a client which takes it for Latin-1 still reads it right.
    """
    text = _encoder(language).encode(answer)
    return text if text.isascii() else text.decode().encode("ascii", "json_escape")


@cache
def _encoder(language: Language) -> msgspec.json.Encoder:
    def translated(value: object) -> str:
        if not isinstance(value, Sentence):
            raise NotImplementedError(f"{type(value)} is not JSON")
        return language.render(value)

    return msgspec.json.Encoder(enc_hook=translated)


def quotable(key: str) -> str:
    """A body's key, fit to go in an answer: JSON can carry lone surrogates that UTF-8 cannot."""
    return key.encode(errors="replace").decode()


def _escape(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end])[1:-1], error.end


# The codec finds what to escape far faster than a regular expression does.
codecs.register_error("json_escape", _escape)


class JSONParser(parsers.BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[bytes],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read()
        try:
            return json.loads(body, object_pairs_hook=_without_repeats, parse_float=numbers.read)
        except ValueError as error:
            assert parser_context
            coding = parser_context["request"].headers.get("Content-Encoding", "")
            if body.startswith(_GZIP) or coding.lower() in _COMPRESSIONS:
                detail = say(
                    "The body is compressed. Send it without gzip or any Content-Encoding."
                )
                raise Invalid(None, detail, cause="compressed") from None
            raise _unreadable(_explained(error), "not_json") from None
        except RecursionError:
            raise _unreadable(say("The body is nested too deeply."), "too_deep") from None


class JSONRenderer(renderers.BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        assert renderer_context
        return b"" if data is None else encode(data, language_of(renderer_context["request"]))


class Negotiation(negotiation.DefaultContentNegotiation):
    """What nearly every client sends needs no parsing, which saves 2% of a move's CPU."""

    def select_parser(
        self, request: Request, parsers: Iterable[parsers.BaseParser]
    ) -> parsers.BaseParser | None:
        first = next(iter(parsers))
        if request.content_type == first.media_type:
            return first
        return super().select_parser(request, parsers)

    def select_renderer(
        self,
        request: Request,
        renderers: Iterable[renderers.BaseRenderer],
        format_suffix: str | None = None,
    ) -> tuple[renderers.BaseRenderer, str]:
        first = next(iter(renderers))
        if request.META.get("HTTP_ACCEPT", "*/*") in ("*/*", first.media_type):
            return first, first.media_type
        return super().select_renderer(request, renderers, format_suffix)


class AnyAccept(negotiation.DefaultContentNegotiation):
    """For a route with one kind of answer, whose callers' libraries all ask for JSON unbidden."""

    def select_renderer(
        self,
        request: Request,
        renderers: Iterable[renderers.BaseRenderer],
        format_suffix: str | None = None,
    ) -> tuple[renderers.BaseRenderer, str]:
        first = next(iter(renderers))
        return first, first.media_type


def _unreadable(detail: Sentence, cause: Cause) -> Invalid:
    return Invalid(None, detail, cause=cause, field_code="parse_error")


def _explained(error: ValueError) -> Sentence:
    if isinstance(error, json.JSONDecodeError):
        return say(
            "The body is not valid JSON, at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        )
    if isinstance(error, UnicodeError):
        return say("The body is not valid JSON: it is not in UTF-8.")
    return say("The body holds a number that is too long.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            detail = say("The body gives the same field twice.", field=quotable(key))
            raise _unreadable(detail, "repeated")
        found[key] = value
    return found
