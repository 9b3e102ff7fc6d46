import datetime as dt
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from daily.models import Attempt, Day
from daily.services import results
from daily.services.board import Board
from games.admin import wording
from games.admin.filters import ConditionFilter, PlayerFilter
from games.admin.measures import Measure, ModeratedAdmin
from games.models import Game, Player

SHARED_ADDRESS, LUCKY_CALLS = Q(shared_address=True), Q(lucky_calls=True)
_DAYS_OFFERED = 7

DISQUALIFY = Measure[Attempt](
    "Disqualify",
    done="Disqualified",
    consequence="The result leaves the leaderboard, final or not, and the ranks close up.",
    applies_to=lambda attempt: not attempt.disqualified,
    take=lambda attempt, reason: results.set_disqualified(attempt.id, True, reason),
    needs_reason=True,
)
RESTORE = Measure[Attempt](
    "Restore",
    done="Restored",
    consequence="The result returns to the leaderboard, unless its player is banned.",
    applies_to=lambda attempt: attempt.disqualified,
    take=lambda attempt, reason: results.set_disqualified(attempt.id, False, reason),
    needs_reason=True,
)


class DayFilter(admin.SimpleListFilter):
    """Offers the last few days. A day's page links here with any other."""

    title = parameter_name = "day"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        dates = set(Day.objects.order_by("-date").values_list("date", flat=True)[:_DAYS_OFFERED])
        if chosen := self._date():
            dates.add(chosen)
        return [(str(date), str(date)) for date in sorted(dates, reverse=True)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Attempt]) -> QuerySet[Attempt]:
        return queryset.filter(day=date) if (date := self._date()) else queryset

    def _date(self) -> dt.date | None:
        try:
            return dt.date.fromisoformat(text) if (text := self.value()) else None
        except ValueError as error:
            raise IncorrectLookupParameters from error


class FlagFilter(ConditionFilter):
    title = parameter_name = "flag"
    conditions = {
        "Either": SHARED_ADDRESS | LUCKY_CALLS,
        "Shared address": SHARED_ADDRESS,
        "Lucky calls": LUCKY_CALLS,
    }


class StandingFilter(ConditionFilter):
    title = parameter_name = "standing"
    conditions = {"Disqualified": Q(disqualified=True), "Playing": Q(points=None)}


def standing(attempt: Attempt) -> str:
    if attempt.disqualified:
        return "Disqualified"
    if attempt.points is None:
        return "Playing"
    return "On the board" if attempt.listed else "Player banned"


def flags(attempt: Attempt) -> str:
    raised = {"Shared address": attempt.shared_address, "Lucky calls": attempt.lucky_calls}
    return ", ".join(flag for flag in raised if raised[flag])


@admin.register(Attempt)
class ResultAdmin(ModeratedAdmin[Attempt]):
    measures = (DISQUALIFY, RESTORE)
    ordering = ["-day_id", "-id"]
    list_display = ["__str__", "points", standing, flags]
    list_filter = [PlayerFilter, FlagFilter, StandingFilter, DayFilter]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Attempt]:
        return super().get_queryset(request).select_related("player")

    def facts(self, attempt: Attempt) -> dict[str, object]:
        return {
            "Player": wording.link(Player, attempt.player_id, attempt.player),
            "Day": wording.link(Day, attempt.day_id, attempt.day_id),
            "Game": wording.link(Game, attempt.game_id, attempt.game_id),
            "Standing": standing(attempt),
            "Reason": attempt.reason or None,
            "Points": attempt.points,
            "Rank": Board(attempt.day).rank_of(attempt),
            "Finished": attempt.finished_at,
            "Shared address": _verdict(attempt, "shared_address"),
            "Lucky calls": _verdict(attempt, "lucky_calls"),
        }


def _verdict(attempt: Attempt, flag: str) -> str:
    if (raised := getattr(attempt, flag)) is None:
        return "Not examined yet"
    return f"Yes. {getattr(Attempt, flag).field.help_text}" if raised else "No"
