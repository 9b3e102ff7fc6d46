from typing import Any, NamedTuple

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from daily.admin import results
from daily.models import Attempt, Day
from daily.services import days, dealing
from daily.services.board import Board, Place
from games.admin import formatting
from games.admin.base import RecordAdmin
from games.admin.paging import AFTER

_FLAGGED_SHOWN = 10


class Row(NamedTuple):
    rank: int | None
    attempt: Attempt
    flags: str


@admin.register(Day)
class DayAdmin(RecordAdmin[Day]):
    ordering = ["-date"]
    list_display = ["__str__", "state", "players", "preset", "opponents", "deal"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Day]:
        return super().get_queryset(request).defer("seed").prefetch_related("tallies")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if self.has_view_permission(request):
            dealing.deal_missing()
        return super().changelist_view(request, extra_context)

    def get_object(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> Day | None:
        day = super().get_object(request, object_id)
        return days.current(day.date) if day and day.date <= dealing.today() else None

    def state(self, day: Day) -> str:
        now = timezone.now()
        return "Closed" if day.is_closed(now) else "Open" if now < day.ends_at else "Ended"

    def players(self, day: Day) -> str:
        return f"{sum(tally.players for tally in day.tallies.all()):,}"

    @admin.display(description="bots")
    def opponents(self, day: Day) -> str:
        return formatting.bots(day.bots)

    def facts(self, day: Day) -> dict[str, object]:
        commitment, seed = formatting.seed(day.seed, published=day.final)
        return {
            "State": self.state(day),
            "Starts": day.starts_at,
            "Closes": day.closes_at,
            "Preset": day.preset,
            "Rules": formatting.rules(day.rules),
            "Bots": formatting.bots(day.bots),
            "Deal": day.get_deal_display(),
            "Commitment": commitment,
            "Seed": seed,
        }

    def page_context(self, request: HttpRequest, day: Day) -> dict[str, Any]:
        board, attempts = Board(day), day.attempts.select_related("player")

        def row(attempt: Attempt) -> Row:
            return Row(board.rank_of(attempt), attempt, results.flags(attempt))

        after = _place(day, request.GET.get(AFTER, ""))
        ids = [result.place.id for result in board.below(after, self.list_per_page + 1)]
        page, found = ids[: self.list_per_page], attempts.in_bulk(ids)
        flagged = attempts.filter(results.FLAGGED).order_by("-id")
        return {
            "board": board,
            "leaders": [row(found[attempt_id]) for attempt_id in page],
            "first_page": "?#leaderboard" if after else None,
            "next_page": f"?{AFTER}={page[-1]}#leaderboard" if ids != page else None,
            "flagged": [row(attempt) for attempt in flagged[:_FLAGGED_SHOWN]],
        }


def _place(day: Day, attempt_id: str) -> Place | None:
    """Where a result stands, or stood: it may have been disqualified since it was shown."""
    places = day.attempts.exclude(points=None).values_list("points", "finished_at", "id")
    try:
        return Place._make(places.get(id=attempt_id))
    except (Attempt.DoesNotExist, ValueError):
        return None
