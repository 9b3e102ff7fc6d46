"""Reading a request's body before it is given a thread, so that a slow sender holds none."""

import asyncio

from a2wsgi.asgi_typing import HTTPScope, Receive

from games.errors import Invalid, Refused
from games.language import plural, say

MAX_BYTES = 16 * 1024
MAX_ADMIN_BYTES = 256 * 1024
MAX_SECONDS = 10


async def read(scope: HTTPScope, receive: Receive) -> bytes:
    limit = MAX_ADMIN_BYTES if scope["path"].startswith("/admin/") else MAX_BYTES
    headers = dict(scope["headers"])
    if b"upgrade" in headers:
        # Its name was split between packets, so `protocol` missed it and the body is lost.
        detail = say("Send the request without an Upgrade header.")
        raise Invalid("Upgrade", detail, cause="unsupported")
    # The parser lets through any number of leading zeros, which `int` does not.
    promised = int(headers.get(b"content-length", b"").lstrip(b"0") or 0)
    body, is_coming = bytearray(), promised or b"transfer-encoding" in headers
    try:
        async with asyncio.timeout(MAX_SECONDS if is_coming else None):
            while max(promised, len(body)) <= limit:
                message = await receive()
                if message["type"] != "http.request":
                    raise asyncio.CancelledError
                body += message["body"]
                if not message.get("more_body") and len(body) <= limit:
                    return bytes(body)
    except TimeoutError:
        detail = plural(
            "The request's body did not arrive within {seconds} second.",
            "The request's body did not arrive within {seconds} seconds.",
            seconds=MAX_SECONDS,
        )
        raise Refused("request_timeout", detail) from None
    raise Refused(
        "too_large", say("A request's body is {max_kib} KiB at most.", max_kib=limit // 1024)
    )
