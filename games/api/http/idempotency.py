"""The header that makes it safe to ask again for something to be made."""

import re

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games.errors import Invalid
from games.language import say

_KEY = "Idempotency-Key"
_KEY_PATTERN = "^[ -~]{1,255}$"


def parameter(made: str) -> OpenApiParameter:
    return OpenApiParameter(
        _KEY,
        location="header",
        pattern=_KEY_PATTERN,
        description=f"Makes a retry safe: the same key and body give the same {made}.",
    )


def key(request: Request) -> str | None:
    sent = request.headers.get(_KEY)
    if sent is not None and not re.fullmatch(_KEY_PATTERN, sent):
        detail = say(
            "An Idempotency-Key is {min} to {max} printable ASCII characters.", min=1, max=255
        )
        raise Invalid(_KEY, detail, cause="malformed")
    return sent
