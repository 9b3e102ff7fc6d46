from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.http import boards
from games.api.http.base import PublicEndpoint
from games.api.openapi.schema import documented
from games.services.ratings import board


class RatingEntry(Struct):
    rank: int
    player_id: UUID
    name: str
    rating: int
    is_you: bool


class RatingsBoard(Struct):
    """Established players. Equal ratings share a rank, and are listed by `player_id`."""

    players: int
    you: RatingEntry | None
    results: list[RatingEntry]
    previous: str | None
    next: str | None


class RatingsView(PublicEndpoint):
    @documented("get_ratings", {200: RatingsBoard}, parameters=[boards.BoardQuery])
    def get(self, request: Request) -> Response:
        """Unless you are on the board, `around=me` gives the first page."""
        yours = board.standing_of(self.caller) if self.caller else None
        page, *links = boards.window(request, board.Place, yours, board.above, board.below)
        ranks = board.ranks(
            [row.place.rating for row in page], yours.place.rating if yours else None
        )

        def entry(standing: board.Standing) -> RatingEntry:
            rating, player_id = standing.place
            is_you = yours is not None and player_id == yours.place.player_id
            return RatingEntry(ranks.by_rating[rating], player_id, standing.name, rating, is_you)

        you = entry(yours) if yours else None
        return Response(RatingsBoard(ranks.players, you, list(map(entry, page)), *links))
