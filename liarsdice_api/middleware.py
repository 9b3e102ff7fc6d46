import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.template.response import SimpleTemplateResponse
from django.urls import Resolver404, resolve

from games.api import limits, problems
from games.api.addresses import client_address, site_of
from games.api.media import language_of
from games.errors import Refused
from liarsdice_api.health import is_probe

# The key in `request.META`, which the gateway reads.
ROUTE = "liarsdice.route"

View = Callable[[HttpRequest], HttpResponse]


def front_door(get_response: View) -> View:
    """Check the host, count the request, and let machines add a trailing slash."""

    def counted_by_address(request: HttpRequest) -> HttpResponse:
        try:
            limits.WITHOUT_TOKEN.charge_request(request, client_address(request))
        except Refused as refused:
            return problems.refusal(refused, language_of(request))
        return get_response(request)

    def route(request: HttpRequest) -> HttpResponse:
        path = request.path_info
        if is_probe(path) or path.startswith("/api/"):
            request.path_info = path.removesuffix("/")
        # Probes call a process by its own address, which is no allowed host.
        if is_probe(path):
            return get_response(request)
        site_of(request)
        return _straight_to_api(request) or counted_by_address(request)

    def middleware(request: HttpRequest) -> HttpResponse:
        began = time.thread_time()
        try:
            response = route(request)
        finally:
            if request.resolver_match:
                request.META[ROUTE] = f"/{request.resolver_match.route}"
        file_bytes = int(response.get("Content-Length", "0"))
        limits.charge_work(request, time.thread_time() - began, file_bytes)
        # DRF lists it for every route, and then has no answer to it.
        if request.method == "OPTIONS" and "OPTIONS" in response.get("Allow", ""):
            return HttpResponse(status=204, headers={"Allow": response["Allow"]})
        return response

    return middleware


def _straight_to_api(request: HttpRequest) -> HttpResponse | None:
    """The middleware further in is for static files and cookies, and the API has neither."""
    if not request.path_info.startswith("/api/v1/"):
        return None
    try:
        match = request.resolver_match = resolve(request.path_info)
    except Resolver404:
        return None
    response: HttpResponse = match.func(request, **match.kwargs)
    response["Cache-Control"] = "no-store"
    response["Content-Language"] = language_of(request).tag
    return response.render() if isinstance(response, SimpleTemplateResponse) else response
