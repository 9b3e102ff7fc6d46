import datetime as dt
import re
from typing import get_args
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games import kinds, shapes
from games.api import paging, strict, updates
from games.api.base import Endpoint
from games.api.schema import documented
from games.api.updates import Update
from games.bots import LEVELS
from games.engine import rules
from games.errors import Invalid
from games.language import plural, say
from games.services import reading, tables

MIN_TURN_SECONDS = 5
MAX_TURN_SECONDS = 7 * 24 * 3600
_TURN_TOO_SHORT = plural(
    "A turn takes at least {min} second. {off} means no clock.",
    "A turn takes at least {min} seconds. {off} means no clock.",
    min=MIN_TURN_SECONDS,
    off=0,
)
_KEY = "Idempotency-Key"
_KEY_PATTERN = "^[ -~]{1,255}$"


class GamePage(Struct):
    results: list[shapes.Game]
    next: str | None


class RuleOptions(strict.Body):
    """Options that override the preset's. A different `game` starts from its own defaults."""

    game = strict.Choice(list(rules.GAMES), **strict.OPTIONAL)
    dice = strict.Integer(min_value=1, max_value=rules.MAX_DICE, **strict.OPTIONAL)
    ladder = strict.Choice(get_args(rules.Ladder), **strict.OPTIONAL)
    ones = strict.Choice(get_args(rules.Ones), **strict.OPTIONAL)
    exact_call = strict.Boolean(**strict.OPTIONAL)
    one_die_round = strict.Boolean(**strict.OPTIONAL)
    show_and_reroll = strict.Boolean(**strict.OPTIONAL)
    counters = strict.Integer(min_value=1, max_value=rules.MAX_COUNTERS, **strict.OPTIONAL)


class NewGame(strict.Body):
    preset = strict.Text(max_length=50, **strict.OPTIONAL, help_text="By default, `classic`.")
    bots = serializers.ListField(
        child=strict.Choice(LEVELS),
        max_length=rules.MAX_SEATS - 1,
        help_text="By default one `normal`, or none if there are open seats.",
        **strict.OPTIONAL,
    )
    open_seats = strict.Integer(
        min_value=0,
        max_value=rules.MAX_SEATS - 1,
        help_text="Seats for friends.",
        **strict.OPTIONAL,
    )
    turn_seconds = strict.Integer(
        min_value=0,
        max_value=MAX_TURN_SECONDS,
        error_messages={"min_value": _TURN_TOO_SHORT},
        help_text=f"Only with friends: at least {MIN_TURN_SECONDS}, or 0 for no clock. "
        f"By default {tables.DEFAULT_TURN_SECONDS}.",
        **strict.OPTIONAL,
    )
    rules = RuleOptions(**strict.OPTIONAL)

    def validate_turn_seconds(self, seconds: int | None) -> int | None:
        if seconds and seconds < MIN_TURN_SECONDS:
            self.fields["turn_seconds"].fail("min_value")
        return seconds


class GamesQuery(paging.PageQuery):
    status = strict.Choice(get_args(shapes.Status), required=False)
    mode = strict.Choice(get_args(kinds.Mode), required=False)
    started = strict.Flag(required=False, help_text="False: waiting, or closed unplayed.")
    match = strict.Flag(required=False, help_text="Only matches, or only other games.")


class GamesView(Endpoint):
    @documented("list_games", {200: GamePage}, parameters=[GamesQuery])
    def get(self, request: Request) -> Response:
        """Your games, newest first."""
        query = GamesQuery.read(request.query_params)
        before = paging.position(query, tuple[dt.datetime, UUID])
        filters = {name: query.get(name) for name in ("status", "mode", "started", "match")}
        rows = reading.games_of(self.player, before, query["limit"] + 1, **filters)
        games, next_url = paging.page(request, rows, query["limit"], lambda g: (g.created_at, g.id))
        results = [updates.game_shape(request, self.player, game) for game in games]
        return Response(GamePage(results, next_url))

    @documented(
        "create_game",
        {201: Update},
        body=NewGame,
        parameters=[
            OpenApiParameter(
                _KEY,
                location="header",
                pattern=_KEY_PATTERN,
                description="Makes a retry safe: the same key and body give the same game.",
            )
        ],
        errors=["too_many_games", "idempotency_key_reused"],
        example={"preset": "classic", "bots": ["normal", "sharp", "master"]},
    )
    def post(self, request: Request) -> Response:
        """Start a game against computers, or open a table for friends."""
        new_game = tables.NewGame(**NewGame.read(request.data))
        key = request.headers.get(_KEY)
        if key is not None and not re.fullmatch(_KEY_PATTERN, key):
            detail = say(
                "An Idempotency-Key is {min} to {max} printable ASCII characters.", min=1, max=255
            )
            raise Invalid(_KEY, detail, cause="malformed")
        created = tables.create(self.player, new_game, key)
        return Response(updates.update(request, self.player, *created), 201)


class GameView(Endpoint):
    @documented("get_game", {200: shapes.Game})
    def get(self, request: Request, id: UUID) -> Response:
        return Response(updates.game_shape(request, self.player, reading.own_game(self.player, id)))
