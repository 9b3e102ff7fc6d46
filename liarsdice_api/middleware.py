from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.template.response import SimpleTemplateResponse
from django.urls import resolve

from games.api import problems

# Keys in `request.META`. The gateway sets the first, and reads the second.
BODY_REFUSAL = "liarsdice.body_refusal"
ROUTE = "liarsdice.route"

View = Callable[[HttpRequest], HttpResponse]


def front_door(get_response: View) -> View:
    """Check the host and the body, and let machines add a trailing slash."""

    def middleware(request: HttpRequest) -> HttpResponse:
        path = request.path_info
        # Probes call a process by its own address, which is no allowed host.
        is_probe = path.startswith(("/health/", "/metrics"))
        if not is_probe:
            request.get_host()
        if refused := request.META.get(BODY_REFUSAL):
            return problems.refusal(refused)

        if is_probe or path.startswith("/api/"):
            request.path_info = path.removesuffix("/")
        try:
            return (_straight_to_view if path.startswith("/api/v1/") else get_response)(request)
        finally:
            if request.resolver_match:
                request.META[ROUTE] = f"/{request.resolver_match.route}"

    return middleware


def _straight_to_view(request: HttpRequest) -> HttpResponse:
    """The middleware further in is for static files and cookies, and the API has neither."""
    match = request.resolver_match = resolve(request.path_info)
    response: HttpResponse = match.func(request, **match.kwargs)
    response["Cache-Control"] = "no-store"
    return response.render() if isinstance(response, SimpleTemplateResponse) else response
