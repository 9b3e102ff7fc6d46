"""The schema, and the page that shows it. Each form of it is built once in a process."""

from functools import cache
from threading import Lock

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiYamlRenderer
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerView
from rest_framework.request import Request

from games.api.http import media, strict
from games.api.openapi import portable
from games.api.openapi.schema import Schema
from games.language import ENGLISH

# `cache` alone would let each of the first requests build its own.
_building = Lock()


class SchemaQuery(strict.Query):
    flavor = strict.Choice(["main", "portable"], default="main")


class SchemaView(SpectacularAPIView):
    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponse:
        flavor = SchemaQuery.read(request.query_params)["flavor"]
        renderer = request.accepted_renderer
        with _building:
            body = _rendered(flavor, renderer.format)
        charset = f"; charset={renderer.charset}" if renderer.charset else ""
        headers = {
            "Content-Type": renderer.media_type + charset,
            "Content-Disposition": f'inline; filename="{self._get_filename(request, None)}"',  # type: ignore[no-untyped-call]
            "Cache-Control": "max-age=300",
            "Content-Language": ENGLISH.tag,
        }
        return HttpResponse(body, headers=headers)


class DocsView(SpectacularSwaggerView):
    template_name = "games/reference.html"

    @property
    def default_response_headers(self) -> dict[str, str]:
        return super().default_response_headers | {"Content-Language": ENGLISH.tag}


@cache
def _schema(flavor: str) -> Schema:
    if flavor == "portable":
        return portable.derive(_schema("main"))
    schema: Schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return schema


@cache
def _rendered(flavor: str, format: str) -> bytes:
    if format == "json":
        return media.encode(_schema(flavor))
    text: bytes = OpenApiYamlRenderer().render(_schema(flavor))  # type: ignore[no-untyped-call]
    return text
