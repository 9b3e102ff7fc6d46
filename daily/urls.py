import datetime as dt

from django.urls import path, register_converter

from daily.api import board, days, export, leagues, records, standings
from daily.services import dealing
from games.api.urls import invite_paths


class DateOrToday:
    regex = "today|[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> dt.date:
        return dealing.today() if value == "today" else dt.date.fromisoformat(value)

    def to_url(self, value: dt.date) -> str:
        return value.isoformat()


register_converter(DateOrToday, "day")

urlpatterns = [
    path("daily/<day:date>", days.DayView.as_view()),
    path("daily/<day:date>/attempts", days.AttemptsView.as_view()),
    path("daily/<day:date>/leaderboard", board.LeaderboardView.as_view()),
    path("players/me/daily", records.RecordView.as_view()),
    path("players/me/export", export.ExportView.as_view()),
    path("app/players/export", export.AppExportView.as_view()),
    path("leagues", leagues.LeaguesView.as_view()),
    path("leagues/<id:id>", leagues.LeagueView.as_view()),
    path("leagues/<id:id>/code", leagues.CodeView.as_view()),
    path("leagues/<id:id>/members/<id:player_id>", leagues.MemberView.as_view()),
    path("leagues/<id:id>/standings", standings.StandingsView.as_view()),
    *invite_paths(
        "league-invites", {"/join": leagues.JoinView.as_view(), "": leagues.InviteView.as_view()}
    ),
]
