"""Links that we hand out, as they come back from a chat app."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.http import HttpRequest, HttpResponseBase, QueryDict

# Punctuation, and then perhaps a second query or the rest of the message.
_TRAILING = re.compile(r"(?<=[a-z0-9])[^a-z0-9]*(?:[?\s].*)?$", re.IGNORECASE | re.DOTALL)

View = Callable[..., HttpResponseBase]


def forgiving(view: View) -> View:
    """For a view whose own values all end in a letter or a digit."""

    @wraps(view)
    def without_trailing(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        pairs = parse_qsl(request.META.get("QUERY_STRING", "").replace("&amp;", "&"))
        query = urlencode([(name, _TRAILING.sub("", value)) for name, value in pairs])
        request.META["QUERY_STRING"], request.GET = query, QueryDict(query)
        return view(request, **arguments)

    return without_trailing
