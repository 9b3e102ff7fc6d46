import datetime as dt

from django.urls import path, register_converter

from daily import api
from daily.services import dealing


class DateOrToday:
    regex = "today|[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> dt.date:
        return dealing.today() if value == "today" else dt.date.fromisoformat(value)

    def to_url(self, value: dt.date) -> str:
        return value.isoformat()


register_converter(DateOrToday, "day")

urlpatterns = [
    path("daily/<day:date>", api.DayView.as_view()),
    path("daily/<day:date>/attempts", api.AttemptsView.as_view()),
    path("daily/<day:date>/leaderboard", api.LeaderboardView.as_view()),
]
