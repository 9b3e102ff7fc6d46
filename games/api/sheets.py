"""Printable rule sheets."""

from functools import lru_cache

import msgspec
from django.http import HttpResponse
from django.template.loader import render_to_string
from drf_spectacular.types import OpenApiTypes
from rest_framework.renderers import StaticHTMLRenderer
from rest_framework.request import Request

from games import sheet
from games.api import options
from games.api.http import media, strict
from games.api.http.base import PublicEndpoint
from games.api.openapi.schema import documented
from games.engine import rules
from games.engine.presets import NAMES, PRESETS
from games.errors import Invalid
from games.language import Language, say
from games.models import Preset

_NAMES = {preset: NAMES[slug] for slug, preset in PRESETS.items()}
_POLICY = "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'"


class RulesQuery(strict.Query):
    def get_fields(self) -> options.Fields:
        return options.in_query()


def page(
    request: Request, table_rules: rules.Rules, name: str, description: str = ""
) -> HttpResponse:
    language = media.language_of(request)
    html = _html(table_rules, language.render(name), language.render(description), language)
    return HttpResponse(html, headers={"Content-Security-Policy": _POLICY})


# The words come translated, since a `Sentence` equals an operator's text that reads the same.
@lru_cache(maxsize=64)
def _html(table_rules: rules.Rules, name: str, description: str, language: Language) -> str:
    context = {
        "lang": language.tag,
        "dir": language.direction,
        "title": say("{name}: Liar's Dice rules", name=name),
        "heading": say("Liar's Dice: {name}", name=name),
        "description": description,
        "back": say("Back to the game"),
        "print": say("Print"),
        "mark": say("Ruling:"),
        # Translators: what stands between the examples in a row of a sheet.
        "semicolon": say("; "),
        "sections": sheet.of(table_rules),
    }
    translated = msgspec.to_builtins(context, enc_hook=language.render)
    return render_to_string("games/sheet.html", translated)


class RulesSheetView(PublicEndpoint):
    renderer_classes = [StaticHTMLRenderer]

    @documented("get_sheet_for_rules", {200: OpenApiTypes.STR}, parameters=[RulesQuery])
    def get(self, request: Request) -> HttpResponse:
        """A printable page of exactly these rules. A game's `sheet_url` leads here."""
        asked = RulesQuery.read(request.query_params)
        try:
            chosen = rules.amend(rules.GAMES[asked["game"]], asked)
        except rules.InvalidRules as error:
            raise Invalid(error.option, error.detail, cause=error.cause) from None
        return page(request, chosen, _name_of(chosen))


def _name_of(table_rules: rules.Rules) -> str:
    """That of a preset on offer with these very rules, or else of a built-in one that had them."""
    alike = [each for each in Preset.objects.filter(retired=False) if each.rules == table_rules]
    # The address names no preset, so among several it is the one that came with these rules.
    preset = min(alike, key=lambda each: PRESETS.get(each.slug) != table_rules, default=None)
    return preset.translatable_name if preset else _NAMES.get(table_rules, say("House rules"))
