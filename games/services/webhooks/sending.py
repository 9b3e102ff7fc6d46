"""One try at posting a notice, signed as Standard Webhooks specifies."""

import asyncio
import datetime as dt
import ssl
from collections.abc import Sequence
from contextlib import closing, suppress
from email.utils import parsedate_to_datetime
from functools import cache
from typing import NamedTuple

import certifi
import httpx2
from django.utils import timezone
from standardwebhooks import Webhook

from games.models.apps import MAX_FAILURE_LENGTH

ANSWER_SECONDS = 10


class Request(NamedTuple):
    url: str
    webhook_id: str
    body: str
    secrets: Sequence[str]


class Failure(NamedTuple):
    reason: str
    status: int | None = None
    # In seconds from the answer.
    retry_after: float | None = None


@cache
def trusted_authorities() -> ssl.SSLContext:
    """The public ones, and the system's or `SSL_CERT_FILE`. Loading costs several deliveries."""
    context = ssl.create_default_context(cafile=certifi.where())
    context.load_default_certs()
    return context


def post(request: Request, trusted: ssl.SSLContext) -> Failure | None:
    try:
        # Not `asyncio.run`, which would wait for the thread of a DNS lookup that hangs.
        with closing(asyncio.new_event_loop()) as loop:
            answer = loop.run_until_complete(_answer(request, trusted))
    except TimeoutError:
        return Failure(f"No answer within {ANSWER_SECONDS} seconds.")
    except Exception as error:
        return Failure(f"{type(error).__name__}: {error}".removesuffix(": ")[:MAX_FAILURE_LENGTH])
    if answer.is_success:
        return None
    reason = f"Answered {answer.status_code}."
    if answer.is_redirect:
        reason += " Redirects are not followed."
    return Failure(reason, answer.status_code, _seconds(answer.headers.get("retry-after", "")))


async def _answer(request: Request, trusted: ssl.SSLContext) -> httpx2.Response:
    """Its body is never read, and headers of more than 100 KB are refused."""
    url, webhook_id, body, secrets = request
    now = timezone.now()
    signatures = (Webhook(secret).sign(webhook_id, now, body) for secret in secrets)
    headers = {
        "content-type": "application/json",
        "user-agent": "liarsdice",
        "webhook-id": webhook_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(signatures),
    }
    async with (
        # A socket's timeout starts again with every byte, so it would never end a dripped answer.
        asyncio.timeout(ANSWER_SECONDS),
        httpx2.AsyncClient(verify=trusted, timeout=None, trust_env=False) as client,
        client.stream("POST", url, content=body, headers=headers) as answer,
    ):
        return answer


def _seconds(retry_after: str) -> float | None:
    """The header is a number of seconds, or a date."""
    with suppress(ValueError, OverflowError):
        if retry_after.replace(".", "", 1).isdecimal():
            return float(retry_after)
        date = parsedate_to_datetime(retry_after)
        return (date.replace(tzinfo=date.tzinfo or dt.UTC) - timezone.now()).total_seconds()
    return None
