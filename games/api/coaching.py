from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.http.base import Endpoint
from games.api.openapi.schema import documented
from games.bots.coach import Hint
from games.services.play import coaching


class Review(Struct):
    moves: list[coaching.ReviewedMove]


class HintView(Endpoint):
    @documented("get_hint", {200: Hint}, errors=["forbidden", "game_over", "not_your_turn"])
    def get(self, request: Request, id: UUID) -> Response:
        """The odds from your seat, a sound move, and perhaps a bluff. Changes nothing."""
        return Response(coaching.hint(self.player, id))


class ReviewView(Endpoint):
    @documented("get_review", {200: Review}, errors=["not_finished"])
    def get(self, request: Request, id: UUID) -> Response:
        """Each of your moves, judged on what you could know then."""
        return Response(Review(coaching.review(self.player, id)))
