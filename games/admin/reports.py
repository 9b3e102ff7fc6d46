"""The moderators' queue: one row for each reported player."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from django.contrib import admin
from django.db.models import Exists, F, Func, OuterRef, QuerySet, Subquery, UUIDField
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.timesince import timesince

from games.admin import conduct, formatting, players
from games.admin.actions import Action, ModeratedAdmin
from games.models import Case, Game, Player, Report
from games.models.moderation import Complaint
from games.services.moderation import reports
from games.services.play import clocks

_REPORTS_SHOWN = 100
_EARLIER_SHOWN = 10
_GAMES_SHOWN = 5


def _judged(case: Any) -> object:
    """All that a row of the queue shows."""
    return case.player.name, _by_reason(case), case.latest_game


_against_player = partial(Action[Case], state=_judged, logged_on=lambda case: case.player)


def _ban(case: Case, reason: str) -> None:
    players.BAN.take(case.player, reason)
    reports.close(case, BAN.done)


def _reset_name(case: Case, reason: str) -> None:
    players.RESET_NAME.take(case.player, reason)
    reports.close_those_of("name", case, RESET_NAME.done)


def _has_reported_name(case: Any) -> bool:
    return case.closed_at is None and case.player.name is not None and case.name_is_reported


DISMISS: Action[Case] = _against_player(
    "Dismiss",
    done="Reports dismissed",
    consequence="Nothing happens to the player. The reports are closed.",
    applies_to=lambda case: case.closed_at is None,
    take=lambda case, _: reports.close(case, DISMISS.done),
)
RESET_NAME: Action[Case] = _against_player(
    players.RESET_NAME.label,
    done=players.RESET_NAME.done,
    consequence=f"{players.RESET_NAME.consequence} Only the reports of the name are closed.",
    applies_to=_has_reported_name,
    take=_reset_name,
    also_needs="games.moderate_player",
)
BAN: Action[Case] = _against_player(
    players.BAN.label,
    done=players.BAN.done,
    consequence=f"{players.BAN.consequence} The reports are closed.",
    applies_to=lambda case: case.closed_at is None and players.BAN.applies_to(case.player),
    take=_ban,
    also_needs="games.moderate_player",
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
    moderator_actions = (DISMISS, RESET_NAME, BAN)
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
        of_names, present = own.filter(reason="name"), OuterRef("player__name")
        former = of_names.exclude(name=present).order_by("-created_at", "-id").values("name")
        return cases.annotate(
            **counts,
            latest_game=latest,
            name_is_reported=Exists(of_names.filter(name=present)),
            former_name=Subquery(former[:1]),
        )

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return ["reported", "summary", "game", "opened", self._action_column(request)]

    @admin.display(description="player")
    def reported(self, case: Case) -> str:
        return f"{case.player} (banned)" if case.player.banned_at else str(case.player)

    @admin.display(description="reports")
    def summary(self, case: Any) -> str:
        counts = ", ".join(
            f"{reason.capitalize()}\N{NBSP}{count:,}"
            for reason, count in _by_reason(case).items()
            if count
        )
        if not case.former_name:
            return counts
        return format_html("{}. Reported as <bdi>{}</bdi>", counts, case.former_name)

    def game(self, case: Any) -> str:
        return formatting.link(Game, case.latest_game, "Latest game") if case.latest_game else ""

    def opened(self, case: Case) -> str:
        return f"{timesince(case.opened_at, depth=1)} ago"

    def facts(self, case: Case) -> dict[str, object]:
        return {
            "Player": formatting.link(Player, case.player_id, case.player),
            "Standing": players.standing(case.player),
            "Reports": self.summary(case),
            "Opened": case.opened_at,
            "Closed": case.closed_at,
            "Outcome": case.outcome or None,
        }

    def page_context(self, request: HttpRequest, case: Case) -> dict[str, Any]:
        newest = case.reports.select_related("reporter").order_by("-created_at", "-id")
        shown = list(newest[:_REPORTS_SHOWN])
        named = list(dict.fromkeys(report.game_id for report in shown if report.game_id))
        games = named[:_GAMES_SHOWN] if request.user.has_perm("games.view_game") else []
        earlier = case.player.cases.exclude(id=case.id).exclude(closed_at=None).order_by("-id")
        return super().page_context(request, case) | {
            "title": f"Reports about {case.player}",
            "reports": shown,
            "games": [conduct.of(clocks.current(game_id)) for game_id in games],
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
