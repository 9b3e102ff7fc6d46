import datetime as dt
from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from daily.services import days
from daily.services.board import Board, Place, Result
from games.api.http import boards
from games.api.http.base import PublicEndpoint
from games.api.openapi.schema import documented
from games.tables import shapes


class BoardEntry(Struct):
    rank: int
    player_id: UUID | None
    name: str | None
    points: int
    finished_at: shapes.Time
    is_you: bool


class Score(Struct):
    points: int
    players: int


class Leaderboard(Struct):
    """Equal points share a rank, and are listed by finishing time."""

    date: dt.date
    final: bool
    players: int
    distribution: list[Score]
    you: BoardEntry | None
    results: list[BoardEntry]
    previous: str | None
    next: str | None


class LeaderboardView(PublicEndpoint):
    @documented("get_leaderboard", {200: Leaderboard}, parameters=[boards.BoardQuery])
    def get(self, request: Request, date: dt.date) -> Response:
        """With no result of yours on the board, `around=me` gives the first page."""
        day = days.current(date)
        ranks = Board(day)
        yours = ranks.result_of(self.caller) if self.caller else None
        page = boards.window(request, Place, yours, ranks.above, ranks.below)

        def dated(url: str | None) -> str | None:
            """So that paging across midnight stays on one board."""
            return url and url.replace("/daily/today/", f"/daily/{day}/", 1)

        def entry(result: Result) -> BoardEntry:
            points, finished_at, _ = result.place
            is_you = yours is not None and result.place.id == yours.place.id
            rank = ranks.rank(points)
            return BoardEntry(rank, result.player_id, result.name, points, finished_at, is_you)

        return Response(
            Leaderboard(
                date=day.date,
                final=day.final,
                players=ranks.players,
                distribution=[Score(*tally) for tally in ranks.distribution.items()],
                you=entry(yours) if yours else None,
                results=[entry(result) for result in page.rows],
                previous=dated(page.previous),
                next=dated(page.next),
            )
        )
