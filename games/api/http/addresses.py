"""Where a request came from."""

import logging
import re
import time
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest

logger = logging.getLogger(__name__)

# Some proxies add the client's port: 203.0.113.1:4711, or [2001:db8::1]:4711.
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([^:]*):\d+")
_MAX_HOP_LENGTH = 100
# The key in `request.META` for our own address, since checking a host costs 1% of a move.
_SITE = "liarsdice.site"


def site_of(request: HttpRequest) -> str:
    """Our own address, as the caller knows it. Raises for a host that is not allowed."""
    meta = request.META
    if _SITE not in meta:
        meta[_SITE] = f"{request.scheme}://{request.get_host()}/"
    return str(meta[_SITE])


def client_address(request: HttpRequest) -> str:
    forwarded_for = request.META.get("HTTP_X_FORWARDED_FOR", "")
    return address_of(request.META.get("REMOTE_ADDR", ""), forwarded_for)


def address_of(peer: str, forwarded_for: str) -> str:
    """The address that the outermost trusted proxy saw. IPv6 counts by its /64: one household."""
    # Each proxy appends one hop. Anything further left is the client's own claim.
    hops = [*forwarded_for.split(","), peer]
    hop = hops[-1 - settings.TRUSTED_PROXIES] if len(hops) > settings.TRUSTED_PROXIES else ""
    address = _household(hop.strip()[:_MAX_HOP_LENGTH])
    if address is None:
        _warn(hour=int(time.time() // 3600))
    return address or peer


@lru_cache(maxsize=4096)
def _household(hop: str) -> str | None:
    with_port = _WITH_PORT.fullmatch(hop)
    try:
        address = ip_address((with_port[1] or with_port[2] or "") if with_port else hop)
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        household = IPv6Network((int(address), 64), strict=False).network_address
        return str(address.ipv4_mapped or household)
    return str(address)


@lru_cache(maxsize=1)
def _warn(hour: int) -> None:
    logger.warning(
        "X-Forwarded-For names no address where LIARSDICE_TRUSTED_PROXIES says that one is, "
        "so all such requests count as the proxy's own"
    )
