import datetime as dt
from functools import partial
from uuid import UUID

from django.utils import timezone
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from daily.models import Day
from daily.services import attempts, board, days, share
from daily.services.board import Board, Place, Result
from games import shapes
from games.api import limits, paging, strict, updates
from games.api.base import Endpoint, PublicEndpoint
from games.api.schema import documented
from games.api.updates import Update
from games.bots import Level
from games.engine.rules import Rules
from games.models import Player
from games.services import clocks


class YourDay(Struct):
    """Your ranked attempt. `rank` is null unless its result is on the board."""

    game_id: UUID | None
    points: int | None
    rank: int | None
    streak: int
    share: str | None


class DailyGame(Struct):
    date: dt.date
    starts_at: shapes.Time
    ends_at: shapes.Time
    closes_at: shapes.Time
    closed: bool
    rules: Rules
    sheet_url: str
    bots: tuple[Level, ...]
    fairness: shapes.Fairness
    players: int
    you: YourDay | None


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
    next: str | None


class BoardQuery(paging.PageQuery):
    around = strict.Choice(["me"], required=False, help_text="Centre the page on your result.")


class DayView(PublicEndpoint):
    @documented("get_day", {200: DailyGame})
    def get(self, request: Request, date: dt.date) -> Response:
        """The deal that everybody gets that day, and how you did."""
        if self.caller:
            clocks.catch_up(self.caller)
        day = days.current(date)
        ranks = Board(day)
        return Response(
            DailyGame(
                date=day.date,
                starts_at=day.starts_at,
                ends_at=day.ends_at,
                closes_at=day.closes_at,
                closed=day.is_closed(timezone.now()),
                rules=day.rules,
                sheet_url=request.build_absolute_uri("/") + shapes.sheet_path(day.rules),
                bots=day.bots,
                fairness=updates.fairness(day.seed, published=day.final),
                players=ranks.players,
                you=_your_day(self.caller, day, ranks) if self.caller else None,
            )
        )


def _your_day(player: Player, day: Day, ranks: Board) -> YourDay:
    attempt = day.attempts.filter(player=player).first()
    streak = board.streak(player, day.date)
    if attempt is None or attempt.points is None:
        return YourDay(attempt.game_id if attempt else None, None, None, streak, None)
    rank = ranks.rank_of(attempt)
    text = share.text(attempt, rank, ranks.players, streak)
    return YourDay(attempt.game_id, attempt.points, rank, streak, text)


class AttemptsView(Endpoint):
    @documented("start_attempt", {200: Update, 201: Update}, errors=["not_finished"])
    def post(self, request: Request, date: dt.date) -> Response:
        """Start the day's game (201), or return to the attempt you have not finished (200).

        Your first attempt, started before the day ends, is ranked. All others are practice.
        """
        strict.Body.read(request.data)
        on_new = partial(limits.DAILY_ATTEMPTS.charge, self.address)
        update, new = attempts.start(self.player, days.current(date), self.address, on_new=on_new)
        return Response(updates.update(request, self.player, *update), 201 if new else 200)


class LeaderboardView(PublicEndpoint):
    @documented("get_leaderboard", {200: Leaderboard}, parameters=[BoardQuery])
    def get(self, request: Request, date: dt.date) -> Response:
        """With no result of yours on the board, `around=me` gives the first page."""
        query = BoardQuery.read(request.query_params)
        after, limit = paging.position(query, Place), query["limit"]
        day = days.current(date)
        ranks = Board(day)
        yours = ranks.result_of(self.caller) if self.caller else None
        if yours and "around" in query and not after:
            rows = ranks.around(yours, limit)
        else:
            rows = ranks.below(after, limit + 1)
        results, next_url = paging.page(request, rows, limit, lambda result: result.place)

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
                results=[entry(result) for result in results],
                # Named by its date, so that paging across midnight stays on one board.
                next=next_url and next_url.replace("/daily/today/", f"/daily/{day}/", 1),
            )
        )
