"""The ASGI entry point, which `liarsdice serve` runs."""

from django.core.wsgi import get_wsgi_application

django = get_wsgi_application()

from liarsdice_api.server.gateway import Gateway  # noqa: E402 (it imports models)

application = Gateway(django)
