"""The ASGI entry point, which `liarsdice serve` runs."""

from django.core.wsgi import get_wsgi_application

from games.database import bounds

django = get_wsgi_application()

from liarsdice_api.server.gateway import Gateway  # noqa: E402 (it imports models)

bounds.enforce()
application = Gateway(django)
