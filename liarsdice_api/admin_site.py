"""The admin site itself. Each app registers its own pages on it."""

import re
from collections.abc import Callable
from functools import wraps
from itertools import chain
from typing import Any

from django.contrib.admin import AdminSite, apps
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponseNotAllowed
from django.urls import URLPattern, URLResolver

from games.errors import Refused
from games.language import say
from liarsdice_api import errors

# PostgreSQL refuses a NUL, and no database can encode half of a surrogate pair.
_UNSTORABLE = re.compile(r"[\0\ud800-\udfff]")
# No page uses these, and each would query a table in a way that its own admin does not allow.
_UNUSED_VIEWS = {"autocomplete", "view_on_site"}
_NOT_A_PAGE = Refused("method_not_allowed", say("This address works only from its button."))


class Site(AdminSite):
    site_header = site_title = "Liar's Dice admin"
    index_title = "Overview"

    def get_urls(self) -> list[URLPattern | URLResolver]:
        return [url for url in super().get_urls() if getattr(url, "name", "") not in _UNUSED_VIEWS]

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        @wraps(view)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            _require_storable_text(request)
            response = view(request, *args, **kwargs)
            # Django's is blank, as when the address that logs out is opened.
            if isinstance(response, HttpResponseNotAllowed):
                response.content = errors.refuse(request, _NOT_A_PAGE).content
            return response

        return super().admin_view(checked, cacheable)

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        _require_storable_text(request)
        return super().login(request, extra_context)


class Config(apps.AdminConfig):
    default_site = "liarsdice_api.admin_site.Site"


def _require_storable_text(request: HttpRequest) -> None:
    for key, values in chain(request.GET.lists(), request.POST.lists(), [(request.path, [])]):
        if any(map(_UNSTORABLE.search, [key, *values])):
            raise BadRequest("The request holds text that cannot be stored.")
