from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from games.api import updates
from games.api.http import limits, strict
from games.api.http.base import Endpoint, PublicEndpoint
from games.api.openapi.schema import documented
from games.api.updates import Update
from games.bots import LEVELS
from games.services.play import clocks, lookup
from games.services.tables import lobby
from games.tables import shapes


class NewStart(strict.Body):
    fill = strict.Choice(LEVELS, **strict.OPTIONAL, help_text="Computers for the open seats.")


class NewKick(strict.Body):
    player_id = strict.Id()


class InviteView(PublicEndpoint):
    @documented("get_invite", {200: shapes.Game})
    def get(self, request: Request, code: str) -> Response:
        """The table behind an invite, as a watcher sees it."""
        with limits.guessing(self.address):
            game_id = lookup.invited_to(code)
        return Response(updates.game_shape(request, None, clocks.current(game_id)))


class JoinView(Endpoint):
    @documented("join_game", {200: Update}, errors=["forbidden", "table_full", "too_many_games"])
    def post(self, request: Request, code: str) -> Response:
        """Take a seat. The game starts when the last one fills. Safe to repeat."""
        strict.Body.read(request.data)
        with limits.guessing(self.address):
            game_id = lookup.invited_to(code)
        return Response(updates.update(request, self.player, *lobby.join(self.player, game_id)))


class LeaveView(Endpoint):
    @documented("leave_game", {200: Update}, errors=["already_started", "game_over"])
    def post(self, request: Request, id: UUID) -> Response:
        """Free your seat at a waiting table. A host hands it on, and the last person closes it."""
        strict.Body.read(request.data)
        return Response(updates.update(request, self.player, *lobby.leave(self.player, id)))


class KickView(Endpoint):
    @documented(
        "kick_player",
        {200: Update},
        body=NewKick,
        errors=["forbidden", "already_started", "game_over"],
        example={"player_id": "0193f9a0-5c00-7000-8000-000000000000"},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """As the host of a waiting table, free a guest's seat. They cannot join it again."""
        update = lobby.kick(self.player, id, NewKick.read(request.data)["player_id"])
        return Response(updates.update(request, self.player, *update))


class CloseView(Endpoint):
    @documented("close_table", {200: Update}, errors=["forbidden", "already_started", "game_over"])
    def post(self, request: Request, id: UUID) -> Response:
        """As the host, end a waiting table. Unlike `resign`, it cannot lose a game just begun."""
        strict.Body.read(request.data)
        return Response(updates.update(request, self.player, *lobby.close(self.player, id)))


class StartView(Endpoint):
    @documented(
        "start_game",
        {200: Update},
        body=NewStart,
        errors=["forbidden", "too_few_players"],
        example={"fill": "normal"},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """As the host, begin. The open seats are dropped, unless computers are to `fill` them."""
        update = lobby.start(self.player, id, **NewStart.read(request.data))
        return Response(updates.update(request, self.player, *update))
