"""Every error, as RFC 9457 problem details."""

import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import msgspec
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpResponse
from msgspec import UNSET, Struct, UnsetType
from rest_framework import exceptions

from games.api.http import media
from games.database.clock import WrongClock
from games.engine.refusals import IllegalMove, OutOfTurn, Reason
from games.errors import Code, Refused
from games.language import Language, Sentence, say

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
FAILED = Refused("server_error", say("Something went wrong on our side."))
BUSY = Refused("unavailable", say("The server is busy. Try again soon."), retry_after=2)
NOTHING_HERE = Refused("not_found", say("There is nothing at this address."))
NO_TOKEN = say("Send a token as Authorization: Bearer <token>.")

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
_TITLES = {
    400: say("Bad Request"),
    401: say("Unauthorized"),
    403: say("Forbidden"),
    404: say("Not Found"),
    405: say("Method Not Allowed"),
    406: say("Not Acceptable"),
    408: say("Request Timeout"),
    409: say("Conflict"),
    413: say("Content Too Large"),
    415: say("Unsupported Media Type"),
    422: say("Unprocessable Content"),
    429: say("Too Many Requests"),
    500: say("Internal Server Error"),
    503: say("Service Unavailable"),
}


class FieldError(Struct):
    """`field` is a dotted path such as `rules.dice`, or null for the request as a whole.

    `cause` says what is wrong, such as `too_long`. `params` holds each value that `detail` names.
    """

    field: str | None
    code: str
    detail: str
    cause: str
    params: dict[str, Any]


class Problem(Struct):
    """`errors` comes with `invalid`, and `reason` with `illegal_move`.

    `cause` may say more than `code` does. Any string may come.
    `params` holds each value that `detail` names.
    """

    type: str
    title: str
    status: int
    detail: str
    code: Code
    cause: str | None
    params: dict[str, Any]
    errors: list[FieldError] | UnsetType = UNSET
    reason: Reason | UnsetType = UNSET


def title(status: int) -> str:
    return str(_TITLES.get(status) or HTTPStatus(status).phrase)


def shape(refused: Refused, language: Language, reason: Reason | UnsetType = UNSET) -> Problem:
    status, detail = STATUS[refused.code], refused.detail
    errors = [
        FieldError(
            error.field,
            error.field_code,
            language.render(error.detail),
            error.cause,
            _params(error.detail),
        )
        for error in refused.field_errors
    ]
    return Problem(
        type="about:blank",
        title=language.render(_TITLES[status]),
        status=status,
        detail=language.render(detail),
        code=refused.code,
        cause=refused.cause,
        params=_params(detail),
        errors=errors or UNSET,
        reason=reason,
    )


def refusal(
    refused: Refused, language: Language, reason: Reason | UnsetType = UNSET
) -> HttpResponse:
    body = shape(refused, language, reason)
    # Spaced, since people read these in a terminal.
    text = msgspec.json.format(media.encode(body), indent=0)
    response = HttpResponse(text, status=body.status, content_type=MEDIA_TYPE)
    response["Content-Language"] = language.tag
    if body.status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    if refused.retry_after:
        response["Retry-After"] = refused.retry_after
    return response


def database_away(error: Exception) -> Refused:
    logger.warning("database unavailable", exc_info=error)
    if isinstance(error, WrongClock):
        return Refused("unavailable", error.args[0], retry_after=2)
    return BUSY


def handle(error: Exception, context: Mapping[str, Any]) -> HttpResponse | None:
    """DRF's exception handler. What it does not know becomes a 500."""
    request = context["request"]
    language = media.language_of(request)
    match error:
        case Refused():
            refused = error
        case IllegalMove():
            return refusal(Refused("illegal_move", error.detail), language, error.reason)
        case OutOfTurn():
            refused = Refused("not_your_turn", error.detail)
        case exceptions.NotAuthenticated():
            refused = Refused("not_authenticated", NO_TOKEN)
        case exceptions.MethodNotAllowed():
            detail = say('Method "{method}" not allowed.', method=request.method)
            refused = Refused("method_not_allowed", detail)
        case exceptions.NotAcceptable():
            detail = say("This route cannot answer in a type that you accept.")
            refused = Refused("not_acceptable", detail)
        case exceptions.UnsupportedMediaType():
            detail = say("Send JSON, as Content-Type: application/json.")
            refused = Refused("unsupported_media_type", detail)
        case Http404():
            refused = NOTHING_HERE
        case OperationalError() | InterfaceError():
            refused = database_away(error)
        case _:
            return None
    return refusal(refused, language)


def _params(detail: str) -> dict[str, Any]:
    return detail.params if isinstance(detail, Sentence) else {}
