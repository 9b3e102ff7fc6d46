from functools import partial
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from games.api import updates
from games.api.http import limits, strict
from games.api.http.base import Endpoint, PublicEndpoint
from games.api.openapi.schema import documented
from games.api.updates import Update
from games.services.play import lookup
from games.services.tables import rematches
from games.tables import shapes


class RematchView(Endpoint):
    @documented(
        "rematch",
        {200: Update, 201: Update},
        errors=["forbidden", "not_finished", "table_full", "too_few_players", "too_many_games"],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """The first to ask opens the next game (201). The others take a seat in it (200)."""
        strict.Body.read(request.data)
        charge = partial(limits.INVITATIONS.charge, str(self.player.id))
        update, opened = rematches.accept(self.player, id, charge)
        return Response(updates.update(request, self.player, *update), 201 if opened else 200)

    @documented("decline_rematch", {204: None}, errors=["forbidden", "not_finished"])
    def delete(self, request: Request, id: UUID) -> Response:
        """Turn this offer down. The seat kept for you opens to anyone with the link."""
        rematches.decline(self.player, id)
        return Response(status=204)


class NextTableView(PublicEndpoint):
    @documented("watch_rematch", {200: shapes.Game})
    def get(self, request: Request, code: str) -> Response:
        """The table that this one's newest `rematch` event names, as a watcher sees it."""
        with limits.guessing(self.address):
            game_id = lookup.invited_to(code)
        return Response(updates.game_shape(request, None, rematches.after(game_id)))
