from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import boards, strict, updates
from games.api.base import Endpoint, PublicEndpoint
from games.api.schema import documented
from games.api.updates import Update
from games.engine import rules
from games.services import matches, rankings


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


class NewMatch(strict.Body):
    preset = strict.Text(max_length=50, **strict.OPTIONAL, help_text="By default, `classic`.")
    seats = strict.Integer(
        min_value=rules.MIN_SEATS,
        max_value=rules.MAX_SEATS,
        help_text=f"By default {matches.USUAL_SEATS}, or as many as the game allows.",
        **strict.OPTIONAL,
    )


class MatchesView(Endpoint):
    @documented(
        "find_match",
        {200: Update, 201: Update},
        body=NewMatch,
        errors=["too_many_games"],
        example={"preset": "classic", "seats": 4},
    )
    def post(self, request: Request) -> Response:
        """Take a seat with strangers (201), or return to the match that you are still in (200)."""
        update, new = matches.enter(self.player, **NewMatch.read(request.data))
        return Response(updates.update(request, self.player, *update), 201 if new else 200)


class RatingsView(PublicEndpoint):
    @documented("get_ratings", {200: RatingsBoard}, parameters=[boards.BoardQuery])
    def get(self, request: Request) -> Response:
        """Unless you are on the board, `around=me` gives the first page."""
        yours = rankings.standing_of(self.caller) if self.caller else None
        page, *links = boards.window(request, rankings.Place, yours, rankings.above, rankings.below)
        ranks = rankings.ranks(
            [row.place.rating for row in page], yours.place.rating if yours else None
        )

        def entry(standing: rankings.Standing) -> RatingEntry:
            rating, player_id = standing.place
            is_you = yours is not None and player_id == yours.place.player_id
            return RatingEntry(ranks.by_rating[rating], player_id, standing.name, rating, is_you)

        you = entry(yours) if yours else None
        return Response(RatingsBoard(ranks.players, you, list(map(entry, page)), *links))
