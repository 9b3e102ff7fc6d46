"""Django's last-resort error pages: problem details under /api/, plain pages elsewhere."""

import logging
import sys

from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse

from games.api import problems
from games.api.media import language_of
from games.errors import Invalid
from games.language import ENGLISH, say

logger = logging.getLogger(__name__)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        refused = Invalid(None, say("This host is not in ALLOWED_HOSTS."), cause="wrong_host")
    else:
        refused = Invalid(None, say("The request cannot be read."), cause="malformed")
    return problems.refusal(refused, language_of(request))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problems.refusal(problems.NOTHING_HERE, language_of(request))
    return _dead_end(request, 404, say("Not found"), problems.NOTHING_HERE.detail)


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(error := sys.exception(), OperationalError | InterfaceError):
        return problems.database_away(error, language_of(request))
    logger.exception("request failed")
    if request.path.startswith("/api/"):
        return problems.refusal(problems.FAILED, language_of(request))
    return _dead_end(request, 500, say("Server error"), problems.FAILED.detail)


def _dead_end(request: HttpRequest, status: int, heading: str, detail: str) -> HttpResponse:
    if request.path.startswith(overview := reverse("admin:index")):
        language, way_out, label = ENGLISH, overview, "Back to the overview"
    else:
        language, way_out, label = language_of(request), "/", say("Back to the game")
    words = {"heading": heading, "detail": detail, "label": label}
    context = {name: language.render(text) for name, text in words.items()}
    page = render_to_string("dead_end.html", context | {"lang": language.tag, "way_out": way_out})
    return HttpResponse(page, status=status, headers={"Content-Language": language.tag})
