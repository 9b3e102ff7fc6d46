from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from msgspec import Struct
from rest_framework.renderers import StaticHTMLRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from games import models
from games.api import sheets
from games.api.http import paging
from games.api.http.base import PublicEndpoint
from games.api.http.media import language_of
from games.api.openapi.schema import documented
from games.engine.rules import Rules
from games.errors import Refused
from games.language import Language, say
from games.models import pool


class Preset(Struct):
    slug: str
    name: str
    description: str
    rules: Rules


class PresetPage(Struct):
    results: list[Preset]
    next: str | None


def shape(preset: models.Preset, language: Language) -> Preset:
    name = language.render(preset.translatable_name)
    description = language.render(preset.translatable_description)
    return Preset(preset.slug, name, description, preset.rules)


def _find(slug: str) -> models.Preset:
    preset = pool.offered_preset(slug)
    if preset is None:
        raise Refused("not_found", say("There is no such preset."))
    return preset


class PresetsView(PublicEndpoint):
    @documented("list_presets", {200: PresetPage}, parameters=[paging.PageQuery])
    def get(self, request: Request) -> Response:
        query = paging.PageQuery.read(request.query_params)
        (after,) = paging.position(query, paging.IdKey) or paging.IdKey(0)
        rows = models.Preset.objects.filter(retired=False, id__gt=after)[: query["limit"] + 1]
        presets, next_url = paging.page(request, list(rows), query["limit"], lambda p: (p.id,))
        language = language_of(request)
        return Response(PresetPage([shape(preset, language) for preset in presets], next_url))


class PresetView(PublicEndpoint):
    @documented("get_preset", {200: Preset})
    def get(self, request: Request, slug: str) -> Response:
        return Response(shape(_find(slug), language_of(request)))


class SheetView(PublicEndpoint):
    renderer_classes = [StaticHTMLRenderer]

    @documented("get_rule_sheet", {200: OpenApiTypes.STR})
    def get(self, request: Request, slug: str) -> HttpResponse:
        """A printable page of this preset's rules."""
        preset = shape(_find(slug), language_of(request))
        return sheets.page(request, preset.rules, preset.name, preset.description)
