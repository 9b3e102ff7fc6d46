from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.base import Endpoint
from games.api.schema import documented
from games.bots.coach import Hint
from games.services import learning


class Review(Struct):
    moves: list[learning.ReviewedMove]


class HintView(Endpoint):
    @documented("get_hint", {200: Hint}, errors=["forbidden", "game_over", "not_your_turn"])
    def get(self, request: Request, id: UUID) -> Response:
        """The odds from your seat, and what the strongest computer would play. Changes nothing."""
        return Response(learning.hint(self.player, id))


class ReviewView(Endpoint):
    @documented("get_review", {200: Review}, errors=["not_finished"])
    def get(self, request: Request, id: UUID) -> Response:
        """Each of your moves, judged on what you could know then."""
        return Response(Review(learning.review(self.player, id)))
