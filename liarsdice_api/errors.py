"""Django's last-resort error pages: problem details under /api/, plain pages elsewhere."""

import logging
import sys

from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.views import defaults

from games.api import problems
from games.errors import Invalid

logger = logging.getLogger(__name__)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    wrong_host = isinstance(exception, DisallowedHost)
    detail = "This host is not in ALLOWED_HOSTS." if wrong_host else "The request cannot be read."
    return problems.refusal(Invalid(None, detail))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problems.problem("not_found", "There is nothing here. /api/docs lists the routes.")
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(error := sys.exception(), OperationalError | InterfaceError):
        return problems.database_away(error)
    logger.exception("request failed")
    if request.path.startswith("/api/"):
        return problems.refusal(problems.FAILED)
    return defaults.server_error(request)
