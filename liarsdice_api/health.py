from django.db import Error, OperationalError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from games.api.http import problems
from games.api.http.media import language_of

# The gateway answers this one itself, since every thread may be stuck.
LIVE = "/health/live"
_PROBES = {LIVE, "/health/ready", "/metrics"}


def is_probe(path: str) -> bool:
    return path.removesuffix("/") in _PROBES


def alive() -> JsonResponse:
    return JsonResponse({"status": "ok"})


@require_safe
def live(request: HttpRequest) -> JsonResponse:
    return alive()


@require_safe
def ready(request: HttpRequest) -> HttpResponse:
    """Redis is not asked: play goes on without it."""
    try:
        _require_writable_database()
    except Error as error:
        return problems.refusal(problems.database_away(error), language_of(request))
    return alive()


def _require_writable_database() -> None:
    on_postgres = connection.vendor == "postgresql"
    with connection.cursor() as cursor:
        cursor.execute("SHOW transaction_read_only" if on_postgres else "SELECT 'off'")
        (read_only,) = cursor.fetchone()
    if read_only == "on":
        connection.close()
        raise OperationalError("The database is read-only.")
