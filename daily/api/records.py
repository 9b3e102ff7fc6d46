from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from daily.services import dealing, records
from games.api.http.base import Endpoint
from games.api.openapi.schema import documented
from games.services.play import clocks


class DaysAtScore(Struct):
    points: int
    days: int


class DailyRecord(Struct):
    """Over ranked attempts that have finished. `distribution` has the highest score first."""

    played: int
    wins: int
    streak: int
    best_streak: int
    distribution: list[DaysAtScore]


class RecordView(Endpoint):
    @documented("get_daily_record", {200: DailyRecord})
    def get(self, request: Request) -> Response:
        clocks.catch_up(self.player)
        wins, streak, best_streak, days = records.of(self.player, dealing.today())
        distribution = [DaysAtScore(*score) for score in sorted(days.items(), reverse=True)]
        return Response(DailyRecord(days.total(), wins, streak, best_streak, distribution))
