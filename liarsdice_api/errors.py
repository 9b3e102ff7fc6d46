"""Errors that no view answers: problem details for programs, and plain pages for people."""

import logging
import sys

from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from games.api.http import problems
from games.api.http.media import language_of
from games.errors import Invalid, Refused
from games.language import ENGLISH, Language, say

logger = logging.getLogger(__name__)

_ADMIN = "/admin/"
_HEADINGS = {404: say("Not found"), 500: say("Server error")}


def in_admin(path: str) -> bool:
    return f"{path}/".startswith(_ADMIN)


def refusal(refused: Refused, language: Language, *, admin: bool) -> HttpResponse:
    """It needs no database and no thread, so every layer can answer with it."""
    if not admin:
        return problems.refusal(refused, language)
    return _dead_end(refused, ENGLISH, _ADMIN, "Back to the overview")


def refuse(request: HttpRequest, refused: Refused) -> HttpResponse:
    return refusal(refused, language_of(request), admin=in_admin(request.path))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        refused = Invalid(None, say("This host is not in ALLOWED_HOSTS."), cause="wrong_host")
    else:
        refused = Invalid(None, say("The request cannot be read."), cause="malformed")
    return refuse(request, refused)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _for_whoever_asked(request, problems.NOTHING_HERE)


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(error := sys.exception(), OperationalError | InterfaceError):
        return refuse(request, problems.database_away(error))
    logger.exception("request failed")
    return _for_whoever_asked(request, problems.FAILED)


def _for_whoever_asked(request: HttpRequest, refused: Refused) -> HttpResponse:
    if request.path.startswith("/api/") or in_admin(request.path):
        return refuse(request, refused)
    return _dead_end(refused, language_of(request), "/", say("Back to the game"))


def _dead_end(refused: Refused, language: Language, way_out: str, label: str) -> HttpResponse:
    status = problems.STATUS[refused.code]
    heading = _HEADINGS.get(status) or problems.title(status)
    words = {"heading": heading, "detail": refused.detail, "label": label}
    context = {name: language.render(text) for name, text in words.items()}
    page = render_to_string("dead_end.html", context | {"language": language, "way_out": way_out})
    response = HttpResponse(page, status=status, headers={"Content-Language": language.tag})
    if refused.retry_after:
        response["Retry-After"] = refused.retry_after
    return response
