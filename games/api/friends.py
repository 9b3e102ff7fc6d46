from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from games import shapes
from games.api import limits, strict, updates
from games.api.base import Endpoint, PublicEndpoint
from games.api.schema import documented
from games.api.updates import Update
from games.services import clocks, reading, tables


class InviteView(PublicEndpoint):
    @documented("get_invite", {200: shapes.Game})
    def get(self, request: Request, code: str) -> Response:
        """The table behind an invite, as a watcher sees it."""
        with limits.guessing(self.address):
            game_id = reading.invited_to(code)
        return Response(updates.game_shape(request, None, clocks.current(game_id)))


class JoinView(Endpoint):
    @documented("join_game", {200: Update}, errors=["table_full", "too_many_games"])
    def post(self, request: Request, code: str) -> Response:
        """Take a seat. The game starts when the last one fills. Safe to repeat."""
        strict.Body.read(request.data)
        with limits.guessing(self.address):
            game_id = reading.invited_to(code)
        return Response(updates.update(request, self.player, *tables.join(self.player, game_id)))


class StartView(Endpoint):
    @documented("start_game", {200: Update}, errors=["forbidden", "too_few_players"])
    def post(self, request: Request, id: UUID) -> Response:
        """As the host, drop the open seats and begin."""
        strict.Body.read(request.data)
        return Response(updates.update(request, self.player, *tables.start(self.player, id)))


class RematchView(Endpoint):
    @documented(
        "rematch",
        {200: Update, 201: Update},
        errors=["forbidden", "not_finished", "table_full", "too_few_players", "too_many_games"],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """The first to ask opens the next game (201). The others take a seat in it (200)."""
        strict.Body.read(request.data)
        update, opened = tables.rematch(self.player, id)
        return Response(updates.update(request, self.player, *update), 201 if opened else 200)
