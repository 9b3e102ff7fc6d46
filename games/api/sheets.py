"""Printable rule sheets."""

from typing import get_args

from django.http import HttpResponse
from django.template.loader import render_to_string
from drf_spectacular.types import OpenApiTypes
from rest_framework.renderers import StaticHTMLRenderer
from rest_framework.request import Request

from games import sheet
from games.api import strict
from games.api.base import PublicEndpoint
from games.api.schema import documented
from games.engine import rules
from games.engine.presets import PRESETS
from games.errors import Invalid

_NAMES = {options: slug.replace("-", " ").capitalize() for slug, options in PRESETS.items()}


class RulesQuery(strict.Query):
    game = strict.Choice(list(rules.GAMES))
    dice = strict.Digits(min_value=1, max_value=rules.MAX_DICE, required=False)
    ladder = strict.Choice(get_args(rules.Ladder), required=False)
    ones = strict.Choice(get_args(rules.Ones), required=False)
    exact_call = strict.Flag(required=False)
    one_die_round = strict.Flag(required=False)
    show_and_reroll = strict.Flag(required=False)
    counters = strict.Digits(min_value=1, max_value=rules.MAX_COUNTERS, required=False)


def page(table_rules: rules.Rules, name: str, description: str = "") -> HttpResponse:
    context = {"name": name, "description": description, "rules": table_rules}
    return HttpResponse(
        render_to_string("games/sheet.html", context | {"sheet": sheet.of(table_rules)}),
        headers={"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"},
    )


class RulesSheetView(PublicEndpoint):
    renderer_classes = [StaticHTMLRenderer]

    @documented("get_sheet_for_rules", {200: OpenApiTypes.STR}, parameters=[RulesQuery])
    def get(self, request: Request) -> HttpResponse:
        """A printable page of exactly these rules. A game's `sheet_url` leads here."""
        options = RulesQuery.read(request.query_params)
        try:
            chosen = rules.amend(rules.GAMES[options["game"]], options)
        except rules.InvalidRules as error:
            raise Invalid(error.option, error.detail) from None
        return page(chosen, _NAMES.get(chosen, "House rules"))
