"""The ASGI entry point, and the HTTP protocol that `liarsdice serve` runs it with."""

from django.core import signals
from django.core.cache import close_caches
from django.core.handlers.base import reset_urlconf
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections

from games.database import bounds

django = get_wsgi_application()

# These import models.
from liarsdice_api.server.gateway import Gateway  # noqa: E402
from liarsdice_api.server.protocol import Bounded  # noqa: E402

__all__ = ["Bounded", "application"]

bounds.enforce()
# `server.threads` looks after the connections for less, and there is one URLconf and no cache.
for receiver in (close_old_connections, reset_urlconf, close_caches):
    signals.request_finished.disconnect(receiver)
application = Gateway(django)
