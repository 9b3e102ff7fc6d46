"""Every error, as RFC 9457 problem details."""

import json
import logging
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

import msgspec
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpResponse
from msgspec import UNSET, Struct, UnsetType
from rest_framework import exceptions

from games.api import media
from games.database.clock import WrongClock
from games.engine.refusals import IllegalMove, Reason
from games.errors import Code, Invalid, Refused

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
FAILED = Refused("server_error", "Something went wrong on our side.")
BUSY = Refused("unavailable", "The server is busy. Try again soon.", retry_after=2)

STATUS: dict[Code, int] = {
    "invalid": 400,
    "not_authenticated": 401,
    "banned": 403,
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "not_acceptable": 406,
    "request_timeout": 408,
    "game_over": 409,
    "not_started": 409,
    "stale_version": 409,
    "not_your_turn": 409,
    "already_started": 409,
    "table_full": 409,
    "too_few_players": 409,
    "not_finished": 409,
    "too_many_games": 409,
    "too_many_blocks": 409,
    "too_many_leagues": 409,
    "league_full": 409,
    "already_linked": 409,
    "too_large": 413,
    "unsupported_media_type": 415,
    "illegal_move": 422,
    "idempotency_key_reused": 422,
    "throttled": 429,
    "server_error": 500,
    "unavailable": 503,
}


class FieldError(Struct):
    """`field` is a dotted path such as `rules.dice`, or null for the request as a whole."""

    field: str | None
    code: str
    detail: str


class Problem(Struct):
    """`errors` comes with `invalid`, and `reason` with `illegal_move`.

    `cause` may say more than `code` does. Any string may come.
    """

    type: str
    title: str
    status: int
    detail: str
    code: Code
    cause: str | None
    errors: list[FieldError] | UnsetType = UNSET
    reason: Reason | UnsetType = UNSET


def title(status: int) -> str:
    # Python took up RFC 9110's names for these two only in 3.13.
    renamed = {413: "Content Too Large", 422: "Unprocessable Content"}
    return renamed.get(status, HTTPStatus(status).phrase)


def shape(code: Code, detail: str, cause: str | None = None, **extra: Any) -> Problem:
    status = STATUS[code]
    return Problem("about:blank", title(status), status, detail, code, cause, **extra)


def problem(code: Code, detail: str, cause: str | None = None, **extra: Any) -> HttpResponse:
    body = shape(code, detail, cause, **extra)
    # An error may quote the request, and JSON can carry lone surrogates that UTF-8 cannot.
    text = json.dumps(msgspec.to_builtins(body), ensure_ascii=False).encode(errors="replace")
    response = HttpResponse(media.escaped(text), status=body.status, content_type=MEDIA_TYPE)
    if body.status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    return response


def refusal(refused: Refused) -> HttpResponse:
    if isinstance(refused, Invalid):
        error = FieldError(refused.field, "invalid", refused.detail)
        return problem("invalid", refused.detail, refused.cause, errors=[error])
    response = problem(refused.code, refused.detail, refused.cause)
    if refused.retry_after:
        response["Retry-After"] = refused.retry_after
    return response


def database_away(error: Exception) -> HttpResponse:
    logger.warning("database unavailable", exc_info=error)
    if isinstance(error, WrongClock):
        return refusal(Refused("unavailable", str(error), retry_after=2))
    return refusal(BUSY)


def handle(error: Exception, context: object) -> HttpResponse | None:
    """DRF's exception handler. What it does not know becomes a 500."""
    match error:
        case Refused():
            return refusal(error)
        case IllegalMove():
            return problem("illegal_move", error.detail, reason=error.reason)
        case exceptions.ValidationError() | exceptions.ParseError():
            errors = list(_field_errors(error.detail))
            where = f"{errors[0].field}: " if errors[0].field else ""
            return problem("invalid", where + errors[0].detail, errors=errors)
        case exceptions.NotAuthenticated():
            return problem("not_authenticated", "Send a token as Authorization: Bearer <token>.")
        case exceptions.MethodNotAllowed():
            return problem("method_not_allowed", str(error.detail))
        case exceptions.NotAcceptable():
            return problem("not_acceptable", "This route cannot answer in a type that you accept.")
        case exceptions.UnsupportedMediaType():
            return problem(
                "unsupported_media_type", "Send JSON, as Content-Type: application/json."
            )
        case Http404():
            return problem("not_found", "There is nothing at this address.")
        case OperationalError() | InterfaceError():
            return database_away(error)
    return None


def _field_errors(detail: Any, path: tuple[str, ...] = ()) -> Iterator[FieldError]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            # An item of a list is reported against the list.
            names_a_field = isinstance(key, str) and key != "non_field_errors"
            yield from _field_errors(inner, (*path, key) if names_a_field else path)
    elif isinstance(detail, list):
        for inner in detail:
            yield from _field_errors(inner, path)
    else:
        yield FieldError(".".join(path) if path else None, detail.code, str(detail))
