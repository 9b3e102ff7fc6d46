import datetime as dt
from functools import partial
from uuid import UUID

from django.conf import settings
from django.utils import timezone
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from daily.models import Day
from daily.services import attempts, days, records, share
from daily.services.board import Board
from games.api import updates
from games.api.http import limits, strict
from games.api.http.base import Endpoint, PublicEndpoint
from games.api.http.media import language_of
from games.api.openapi.schema import documented
from games.api.updates import Update
from games.bots import Level
from games.engine.dice import DailyDeal
from games.engine.rules import Rules
from games.models import Player
from games.services.play import clocks
from games.tables import shapes


class YourDay(Struct):
    """Your ranked attempt. `rank` is null unless its result is on the board.

    `share` is your result as text to post, and `share_url` is where to play this day.
    """

    game_id: UUID | None
    points: int | None
    rank: int | None
    streak: int
    share: str | None
    share_url: str


class DailyGame(Struct):
    """`previous_date` is the day before, or null on the first day that there was a game."""

    date: dt.date
    previous_date: dt.date | None
    starts_at: shapes.Time
    ends_at: shapes.Time
    closes_at: shapes.Time
    closed: bool
    rules: Rules
    sheet_url: str
    bots: tuple[Level, ...]
    deal: DailyDeal
    fairness: shapes.Fairness
    players: int
    you: YourDay | None


class DayView(PublicEndpoint):
    @documented("get_day", {200: DailyGame})
    def get(self, request: Request, date: dt.date) -> Response:
        """The deal that everybody gets that day, and how you did."""
        if self.caller:
            clocks.catch_up(self.caller)
        day = days.current(date)
        ranks, site = Board(day), request.build_absolute_uri("/")
        return Response(
            DailyGame(
                date=day.date,
                previous_date=days.before(day),
                starts_at=day.starts_at,
                ends_at=day.ends_at,
                closes_at=day.closes_at,
                closed=day.is_closed(timezone.now()),
                rules=day.rules,
                sheet_url=site + shapes.sheet_path(day.rules, language_of(request)),
                bots=day.bots,
                deal=day.deal,
                fairness=updates.fairness(day.seed, published=day.final),
                players=ranks.players,
                you=_your_day(self.caller, day, ranks, site) if self.caller else None,
            )
        )


def _your_day(player: Player, day: Day, ranks: Board, site: str) -> YourDay:
    attempt = day.attempts.filter(player=player).first()
    streak = records.streak(player, day.date)
    url = (settings.DAILY_URL or site + "#/daily/{date}").replace("{date}", str(day))
    if attempt is None or attempt.points is None:
        return YourDay(attempt.game_id if attempt else None, None, None, streak, None, url)
    rank = ranks.rank_of(attempt)
    text = share.text(attempt, rank, ranks.players, streak)
    return YourDay(attempt.game_id, attempt.points, rank, streak, text, url)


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
