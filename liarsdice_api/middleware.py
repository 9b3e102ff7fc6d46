from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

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

        is_api = path.startswith("/api/")
        if is_api or is_probe:
            request.path_info = path.removesuffix("/")
        response = get_response(request)
        if is_api:
            response.setdefault("Cache-Control", "no-store")
        if request.resolver_match:
            request.META[ROUTE] = f"/{request.resolver_match.route}"
        return response

    return middleware
