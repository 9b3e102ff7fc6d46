"""The ASGI entry point, and the HTTP protocol that `liarsdice serve` runs it with."""

from django.core.wsgi import get_wsgi_application

from games.database import bounds

django = get_wsgi_application()

# These import models.
from liarsdice_api.server.gateway import Gateway  # noqa: E402
from liarsdice_api.server.protocol import Bounded  # noqa: E402

__all__ = ["Bounded", "application"]

bounds.enforce()
application = Gateway(django)
