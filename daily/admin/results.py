import datetime as dt
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from daily.models import Attempt, Day
from daily.services import results, scouting
from daily.services.board import Board
from games.admin import formatting
from games.admin.actions import Action, ModeratedAdmin
from games.admin.filters import ConditionFilter, PlayerFilter
from games.models import Game, Player

SHARED_ADDRESS, LUCKY_CALLS = Q(shared_address=True), Q(lucky_calls=True)
FLAGGED = SHARED_ADDRESS | LUCKY_CALLS
TO_REVIEW = FLAGGED & Q(reviewed_at=None, disqualified=False)
_DAYS_OFFERED = 7

DISQUALIFY = Action[Attempt](
    "Disqualify",
    done="Disqualified",
    consequence="The result leaves the leaderboard, final or not, and the ranks close up.",
    applies_to=lambda attempt: not attempt.disqualified,
    take=lambda attempt, reason: results.set_disqualified(attempt.id, True, reason),
    needs_reason=True,
    state=lambda attempt: attempt.reason,
)
RESTORE = Action[Attempt](
    "Restore",
    done="Restored",
    consequence="The result returns to the leaderboard, unless its player is banned.",
    applies_to=lambda attempt: attempt.disqualified,
    take=lambda attempt, reason: results.set_disqualified(attempt.id, False, reason),
    needs_reason=True,
    state=lambda attempt: attempt.reason,
)
MARK_REVIEWED = Action[Attempt](
    "Mark reviewed",
    done="Flags reviewed",
    consequence="Its flags no longer await a moderator, though a new flag would.",
    applies_to=lambda attempt: bool(flags(attempt)) and attempt.reviewed_at is None,
    take=lambda attempt, _: scouting.mark_reviewed(attempt),
    state=lambda attempt: flags(attempt),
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
        "To review": TO_REVIEW,
        "Either": FLAGGED,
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
    listed = ", ".join(flag for flag in raised if raised[flag])
    return f"{listed} (reviewed)" if attempt.reviewed_at else listed


def _reason_label(attempt: Attempt) -> str:
    """Each decision replaces the reason of the one before, which only the log keeps."""
    return "Reason for disqualifying" if attempt.disqualified else "Reason for restoring"


@admin.register(Attempt)
class ResultAdmin(ModeratedAdmin[Attempt]):
    moderator_actions = (DISQUALIFY, RESTORE, MARK_REVIEWED)
    ordering = ["-day_id", "-id"]
    list_display = ["__str__", "points", standing, flags]
    list_filter = [PlayerFilter, FlagFilter, StandingFilter, DayFilter]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Attempt]:
        return super().get_queryset(request).select_related("player")

    def summary(self, attempt: Attempt) -> str:
        reason = attempt.reason and f"{_reason_label(attempt)}: {attempt.reason}"
        return ". ".join(filter(None, [standing(attempt), flags(attempt), reason]))

    def facts(self, attempt: Attempt) -> dict[str, object]:
        return {
            "Player": formatting.link(Player, attempt.player_id, attempt.player),
            "Day": formatting.link(Day, attempt.day_id, attempt.day_id),
            "Game": formatting.link(Game, game, game) if (game := attempt.game_id) else "Removed",
            "Standing": standing(attempt),
            _reason_label(attempt): attempt.reason or None,
            "Points": attempt.points,
            "Rank": Board(attempt.day).rank_of(attempt),
            "Finished": attempt.finished_at,
            "Shared address": _verdict(attempt, "shared_address"),
            "Lucky calls": _verdict(attempt, "lucky_calls"),
            "Flags reviewed": attempt.reviewed_at,
        }


def _verdict(attempt: Attempt, flag: str) -> str:
    if (raised := getattr(attempt, flag)) is None:
        return "Not examined yet"
    return f"Yes. {getattr(Attempt, flag).field.help_text}" if raised else "No"
