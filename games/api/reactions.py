from typing import get_args
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from games.api.http import strict
from games.api.http.base import Endpoint
from games.api.openapi.schema import documented
from games.models.reactions import ReactionName
from games.services.tables import reactions


class NewReaction(strict.Body):
    reaction = strict.Choice(get_args(ReactionName))


class ReactionsView(Endpoint):
    @documented(
        "react",
        {204: None},
        body=NewReaction,
        errors=["forbidden", "game_over"],
        example={"reaction": "nice"},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Show the other people at your table a reaction. It changes no version and no clock."""
        reactions.send(self.player, id, **NewReaction.read(request.data))
        return Response(status=204)
