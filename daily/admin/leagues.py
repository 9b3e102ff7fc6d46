from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from daily.models import League
from daily.services import leagues
from games import codes
from games.admin import formatting, players
from games.admin.actions import Action, ModeratedAdmin
from games.admin.filters import PlayerFilter
from games.admin.search import NamedAdmin
from games.admin.word_search import WordFilter
from games.models import Player

RESET_NAME = Action[League](
    "Reset name",
    done="Name reset",
    consequence=players.RESET_NAME.consequence,
    applies_to=lambda league: True,
    take=lambda league, _: leagues.reset_name(league),
    state=lambda league: league.name,
)


class MemberFilter(PlayerFilter):
    path = "memberships__player"


@admin.register(League)
class LeagueAdmin(NamedAdmin[League], ModeratedAdmin[League]):
    """No page shows a code, with which a moderator could join."""

    moderator_actions = (RESET_NAME,)
    ordering = ["-created_at", "-id"]
    list_display = ["__str__", "owned_by", "made"]
    list_filter = [WordFilter, MemberFilter]
    search_help_text = "Any part of a name, in any letter case, or a league's id, code or link."
    word_search_link = "List leagues that hold it"

    def get_queryset(self, request: HttpRequest) -> QuerySet[League]:
        return super().get_queryset(request).select_related("owner")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[League], search_term: str
    ) -> tuple[QuerySet[League], bool]:
        if (invited := queryset.filter(code=codes.read(search_term))).exists():
            return invited, False
        return super().get_search_results(request, queryset, search_term)

    def owned_by(self, league: League) -> str:
        return formatting.link(Player, league.owner_id, league.owner)

    def made(self, league: League) -> object:
        return league.created_at

    def facts(self, league: League) -> dict[str, object]:
        return {"Id": league.id, "Owner": self.owned_by(league), "Made": league.created_at}

    def page_context(self, request: HttpRequest, league: League) -> dict[str, Any]:
        members = Player.objects.filter(memberships__league=league).order_by("memberships__id")
        rows = [
            (formatting.link(Player, each.id, each), players.standing(each)) for each in members
        ]
        return super().page_context(request, league) | {"members": rows}
