"""The moderators' queue: one row for each reported player."""

from collections.abc import Callable
from typing import Any, get_args

from django.contrib import admin
from django.db.models import F, Func, OuterRef, QuerySet, Subquery, UUIDField
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.timesince import timesince

from games.admin import players, wording
from games.admin.measures import Measure, ModeratedAdmin
from games.models import Case, Game, Player, Report
from games.models.manners import Complaint
from games.services import reports

_REPORTS_SHOWN = 100
_EARLIER_SHOWN = 10


def _closing(measure: Measure[Player], *, permission: str | None) -> Measure[Case]:
    """A measure against a player, which also closes the reports about them."""

    def take(case: Case, reason: str) -> None:
        measure.take(case.player, reason)
        reports.close(case, measure.done)

    return Measure[Case](
        measure.label,
        measure.done,
        f"{measure.consequence} The reports are closed.",
        applies_to=lambda case: case.closed_at is None and measure.applies_to(case.player),
        take=take,
        state=lambda case: (case.player.name, sum(_by_reason(case).values())),
        logged_on=lambda case: case.player,
        also_needs=permission,
    )


_NOTHING = Measure[Player](
    "Dismiss",
    done="Reports dismissed",
    consequence="Nothing happens to the player.",
    applies_to=lambda player: True,
    take=lambda player, reason: None,
)


class StateFilter(admin.SimpleListFilter):
    """Open unless asked otherwise."""

    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("closed", "Closed")]

    def choices(self, changelist: Any) -> Any:
        unfiltered, *others = super().choices(changelist)
        return [{**unfiltered, "display": "Open"}, *others]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Case]) -> QuerySet[Case]:
        return queryset.filter(closed_at__isnull=self.value() != "closed")


@admin.register(Case)
class CaseAdmin(ModeratedAdmin[Case]):
    measures = (
        _closing(_NOTHING, permission=None),
        _closing(players.RESET_NAME, permission="games.moderate_player"),
        _closing(players.BAN, permission="games.moderate_player"),
    )
    list_filter = [StateFilter]

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        """The open ones that have waited longest come first."""
        return ["-id" if request.GET.get(StateFilter.parameter_name) else "id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Case]:
        own = Report.objects.filter(case=OuterRef("id"))
        counts = {
            f"for_{reason}": Subquery(
                own.filter(reason=reason).values(n=Func(F("id"), function="COUNT"))
            )
            for reason in get_args(Complaint)
        }
        latest = Subquery(
            own.exclude(game=None).order_by("-created_at").values("game")[:1], UUIDField()
        )
        cases = super().get_queryset(request).select_related("player")
        return cases.annotate(**counts, latest_game=latest)

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return ["reported", "reasons", "game", "opened", self._action_column(request)]

    @admin.display(description="player")
    def reported(self, case: Case) -> str:
        return f"{case.player} (banned)" if case.player.banned_at else str(case.player)

    @admin.display(description="reports")
    def reasons(self, case: Case) -> str:
        counts = _by_reason(case).items()
        return ", ".join(
            f"{reason.capitalize()}\N{NBSP}{count:,}" for reason, count in counts if count
        )

    def game(self, case: Any) -> str:
        return wording.link(Game, case.latest_game, "Latest game") if case.latest_game else ""

    def opened(self, case: Case) -> str:
        return f"{timesince(case.opened_at, depth=1)} ago"

    def facts(self, case: Case) -> dict[str, object]:
        return {
            "Player": wording.link(Player, case.player_id, case.player),
            "Standing": players.standing(case.player),
            "Reports": self.reasons(case),
            "Opened": case.opened_at,
            "Closed": case.closed_at,
            "Outcome": case.outcome or None,
        }

    def page_context(self, request: HttpRequest, case: Case) -> dict[str, Any]:
        newest = case.reports.select_related("reporter").order_by("-created_at", "-id")
        earlier = case.player.cases.filter(id__lt=case.id).order_by("-id")
        return super().page_context(request, case) | {
            "title": f"Reports about {case.player}",
            "reports": newest[:_REPORTS_SHOWN],
            "earlier": earlier[:_EARLIER_SHOWN],
        }

    def _action_column(self, request: HttpRequest) -> Callable[[Case], str]:
        def action(case: Case) -> str:
            offered = self.offered(request, case).items()
            buttons = format_html_join(
                " ", '<button class="button" formaction="{1}">{0}</button>', offered
            )
            return case.outcome or format_html('<span class="one-step">{}</span>', buttons)

        return action


def _by_reason(case: Case) -> dict[str, int]:
    return {reason: getattr(case, f"for_{reason}") for reason in get_args(Complaint)}
