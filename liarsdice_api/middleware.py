import time
from collections.abc import Callable
from typing import cast

from django.conf import settings
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, get_resolver

from games.api.http import limits
from games.api.http.addresses import client_address, site_of
from games.api.http.media import language_of
from games.errors import Refused
from liarsdice_api import errors
from liarsdice_api.health import is_probe

# The key in `request.META`, which the gateway reads.
ROUTE = "liarsdice.route"
# Any page may read any answer of the API, and nobody may keep one.
API_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": ", ".join(settings.CORS_EXPOSE_HEADERS),
    "Cache-Control": "no-store",
}
_PREFLIGHT = "HTTP_ACCESS_CONTROL_REQUEST_METHOD"

View = Callable[[HttpRequest], HttpResponse]


def api(get_response: View) -> View:
    """Send a route of the API straight to its view, since it has no static file or cookie."""
    routes = get_resolver()

    def call_view(request: HttpRequest) -> HttpResponse:
        site_of(request)
        match = request.resolver_match
        assert match
        response: HttpResponse = match.func(request, **match.kwargs)
        response["Content-Language"] = language_of(request).tag
        return response

    view = cast(View, convert_exception_to_response(_accounted(call_view)))

    def middleware(request: HttpRequest) -> HttpResponse:
        is_preflight = request.method == "OPTIONS" and _PREFLIGHT in request.META
        if is_preflight or not request.path_info.startswith("/api/v1/"):
            return get_response(request)
        try:
            request.resolver_match = routes.resolve(request.path_info.removesuffix("/"))
        except Resolver404:
            return get_response(request)
        response = view(request)
        for name, value in API_HEADERS.items():
            response[name] = value
        return response

    return middleware


def routing(get_response: View) -> View:
    """For all else: check the host, count the request, and let machines add a trailing slash."""

    @_accounted
    def route(request: HttpRequest) -> HttpResponse:
        path = request.path_info
        if is_probe(path) or path.startswith("/api/"):
            request.path_info = path.removesuffix("/")
        # Probes call a process by its own address, which is no allowed host.
        if is_probe(path):
            return get_response(request)
        site_of(request)
        try:
            limits.WITHOUT_TOKEN.charge_request(request, client_address(request))
        except Refused as refused:
            return errors.refuse(request, refused)
        return get_response(request)

    return route


def _accounted(view: View) -> View:
    """Note the request's route, charge for the work that it took, and answer `OPTIONS`."""

    def accounted(request: HttpRequest) -> HttpResponse:
        began = time.thread_time()
        try:
            response = view(request)
        finally:
            if request.resolver_match:
                request.META[ROUTE] = f"/{request.resolver_match.route}"
        file_bytes = int(response.get("Content-Length", "0"))
        limits.charge_work(request, time.thread_time() - began, file_bytes)
        # DRF lists it for every route, and then has no answer to it.
        if request.method == "OPTIONS" and "OPTIONS" in response.get("Allow", ""):
            return HttpResponse(status=204, headers={"Allow": response["Allow"]})
        return response

    return accounted
