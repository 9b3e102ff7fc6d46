import datetime as dt
from typing import get_args
from uuid import UUID

from msgspec import Struct, field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from daily.services import dealing, leagues, standings
from daily.services.standings import Period
from games.api.http import strict
from games.api.http.base import Endpoint
from games.api.openapi.schema import documented
from games.language import say


class LeagueStanding(Struct):
    """`points` sums the `played` results that stand on the daily boards. With none, show no `rank`.

    `label` is the name, numbered if that of a member who joined earlier looks the same.
    """

    rank: int
    player_id: UUID
    name: str
    label: str
    points: int
    played: int
    is_you: bool


class LeagueStandings(Struct):
    """`from` and `to` are the period's first and last days, and it is `final` once all have closed.

    Every member who is not banned is listed. Equal points share a rank.
    """

    period: Period
    first: dt.date = field(name="from")
    last: dt.date = field(name="to")
    final: bool
    results: list[LeagueStanding]


class _Date(serializers.DateField):
    # Far enough from the calendar's ends for any week, month and time zone.
    min_value, max_value = dt.date(1970, 1, 1), dt.date(8999, 12, 31)
    default_error_messages = {
        "invalid": say("Expected a date, such as 2027-03-10."),
        "min_value": say("That date must be {min} or later.", min=min_value),
        "max_value": say("That date must be {max} or earlier.", max=max_value),
    }

    def to_internal_value(self, data: object) -> dt.date:
        date = dealing.today() if data == "today" else super().to_internal_value(str(data))
        if date < self.min_value:
            self.fail("min_value")
        if date > self.max_value:
            self.fail("max_value")
        return date


class StandingsQuery(strict.Query):
    period = strict.Choice(get_args(Period), default="week", help_text="A week is from Monday.")
    date = _Date(required=False, help_text="Any day of the period. By default, today.")


class StandingsView(Endpoint):
    @documented("get_league_standings", {200: LeagueStandings}, parameters=[StandingsQuery])
    def get(self, request: Request, id: UUID) -> Response:
        """Results from before a member joined count too."""
        query = StandingsQuery.read(request.query_params)
        period, date = query["period"], query.get("date") or dealing.today()
        span, final, rows = standings.of(leagues.own(self.player, id), period, date)
        results = [LeagueStanding(*row, is_you=row.player_id == self.player.id) for row in rows]
        return Response(LeagueStandings(period, *span, final, results))
