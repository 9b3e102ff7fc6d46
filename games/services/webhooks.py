"""One try at posting a notice, signed as Standard Webhooks specifies."""

import asyncio
import ssl
from functools import cache

import httpx
from django.utils import timezone
from standardwebhooks import Webhook

from games.models import Notice
from games.models.apps import MAX_FAILURE_LENGTH

ANSWER_SECONDS = 10


@cache
def trusted_authorities() -> ssl.SSLContext:
    """Loading them costs more than several deliveries."""
    return httpx.create_ssl_context()


def post(notice: Notice, trusted: ssl.SSLContext) -> str | None:
    """Why it failed, or None if the app accepted it."""
    try:
        # A socket's timeout starts again with every byte, so it would never end a dripped answer.
        status = asyncio.run(asyncio.wait_for(_status(notice, trusted), ANSWER_SECONDS))
    except TimeoutError:
        return f"No answer within {ANSWER_SECONDS} seconds."
    except Exception as error:
        return f"{type(error).__name__}: {error}".removesuffix(": ")[:MAX_FAILURE_LENGTH]
    if httpx.codes.is_redirect(status):
        return f"Answered {status}. Redirects are not followed."
    return None if httpx.codes.is_success(status) else f"Answered {status}."


async def _status(notice: Notice, trusted: ssl.SSLContext) -> int:
    """The answer's body is never read, and httpx refuses headers of more than 100 KB."""
    app, now = notice.app, timezone.now()
    headers = {
        "content-type": "application/json",
        "user-agent": "liarsdice",
        "webhook-id": notice.webhook_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(app.webhook_secret).sign(notice.webhook_id, now, notice.body),
    }
    async with (
        httpx.AsyncClient(verify=trusted, timeout=None, trust_env=False) as client,
        client.stream("POST", app.webhook_url, content=notice.body, headers=headers) as answer,
    ):
        return answer.status_code
