import datetime as dt
from functools import partial
from typing import get_args
from uuid import UUID

from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import options, updates
from games.api.http import idempotency, limits, paging, strict
from games.api.http.base import Endpoint, SeatEndpoint
from games.api.openapi.schema import documented
from games.api.updates import Update
from games.bots import LEVELS
from games.engine import rules
from games.language import plural
from games.services.play import lookup
from games.services.tables import opening
from games.tables import kinds, shapes

MIN_TURN_SECONDS = 5
MAX_TURN_SECONDS = 7 * 24 * 3600
_TURN_TOO_SHORT = plural(
    "A turn takes at least {min} second. {off} means no clock.",
    "A turn takes at least {min} seconds. {off} means no clock.",
    min=MIN_TURN_SECONDS,
    off=0,
)


class GamePage(Struct):
    results: list[shapes.Game]
    next: str | None


class RuleOptions(strict.Body):
    """Options that override the preset's. A different `game` starts from its own defaults."""

    def get_fields(self) -> options.Fields:
        return options.in_body()


class NewGame(strict.Body):
    preset = strict.Text(max_length=50, **strict.OPTIONAL, help_text="By default, `classic`.")
    bots = serializers.ListField(
        child=strict.Choice(LEVELS),
        max_length=rules.MAX_SEATS - 1,
        help_text="By default one `normal`, or none at a table of friends.",
        **strict.OPTIONAL,
    )
    open_seats = strict.Integer(
        min_value=0,
        max_value=rules.MAX_SEATS - 1,
        help_text="Seats for friends.",
        **strict.OPTIONAL,
    )
    invite = serializers.ListField(
        child=strict.Id(),
        max_length=rules.MAX_SEATS - 1,
        help_text="Rivals, or members of your leagues. Each gets a kept seat, beyond `open_seats`.",
        **strict.OPTIONAL,
    )
    turn_seconds = strict.Integer(
        min_value=0,
        max_value=MAX_TURN_SECONDS,
        error_messages={"min_value": _TURN_TOO_SHORT},
        help_text=f"Only with friends: at least {MIN_TURN_SECONDS}, or 0 for no clock. "
        f"By default {opening.DEFAULT_TURN_SECONDS}.",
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
    finished = strict.Flag(required=False, help_text="False: waiting or playing.")
    match = strict.Flag(required=False, help_text="Only matches, or only other games.")
    preset = strict.Text(max_length=50, required=False)

    def get_fields(self) -> options.Fields:
        # A keyword cannot name an attribute.
        other = strict.Id(required=False, source="other_id", help_text="Another player's id.")
        return super().get_fields() | {"with": other}


class GamesView(Endpoint):
    @documented("list_games", {200: GamePage}, parameters=[GamesQuery])
    def get(self, request: Request) -> Response:
        """Your games, newest first."""
        query = GamesQuery.read(request.query_params)
        before = paging.position(query, tuple[dt.datetime, UUID])
        names = "status", "mode", "started", "finished", "match", "preset", "other_id"
        filters = {name: query.get(name) for name in names}
        rows = lookup.games_of(self.player, before, query["limit"] + 1, **filters)
        games, next_url = paging.page(request, rows, query["limit"], lambda g: (g.created_at, g.id))
        results = [updates.game_shape(request, self.player, game) for game in games]
        return Response(GamePage(results, next_url))

    @documented(
        "create_game",
        {201: Update},
        body=NewGame,
        parameters=[idempotency.parameter("game")],
        errors=["forbidden", "too_many_games", "idempotency_key_reused"],
        example={"preset": "classic", "bots": ["normal", "sharp", "master"]},
    )
    def post(self, request: Request) -> Response:
        """Start a game against computers, open a table for friends, or challenge rivals."""
        new_game = opening.NewGame(**NewGame.read(request.data))
        charge = partial(limits.INVITATIONS.charge, str(self.player.id))
        created = opening.create(self.player, new_game, idempotency.key(request), charge)
        return Response(updates.update(request, self.player, *created), 201)


class GameView(SeatEndpoint):
    @documented("get_game", {200: shapes.Game})
    def get(self, request: Request, id: UUID) -> Response:
        return Response(updates.game_shape(request, self.player, self.game))
