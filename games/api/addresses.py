"""Where a request came from."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str:
    """The address that the outermost trusted proxy saw. IPv6 counts by its /64: one household."""
    peer: str = request.META.get("REMOTE_ADDR", "")
    # Each proxy appends one hop. Anything further left is the client's own claim.
    hops = [*request.META.get("HTTP_X_FORWARDED_FOR", "").split(","), peer]
    try:
        address = ip_address(hops[-1 - settings.TRUSTED_PROXIES].strip())
    except (IndexError, ValueError):
        return peer
    if isinstance(address, IPv6Address):
        household = IPv6Network((int(address), 64), strict=False).network_address
        return str(address.ipv4_mapped or household)
    return str(address)
