import sys
from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games import names
from games.admin.filters import ConditionFilter
from games.admin.measures import Measure, ModeratedAdmin
from games.models import BlockedWord, Player
from games.services import naming, players, ratings

MOST_FOUND_INSIDE = 2000

BAN = Measure[Player](
    "Ban",
    done="Banned",
    consequence="A banned player's tokens stop working, their games with people are resigned, "
    "and they leave every leaderboard.",
    applies_to=lambda player: player.banned_at is None,
    take=lambda player, _: players.set_banned(player, True),
)
UNBAN = Measure[Player](
    "Unban",
    done="Unbanned",
    consequence="The player can play again, and their results return, bar any disqualified.",
    applies_to=lambda player: player.banned_at is not None,
    take=lambda player, _: players.set_banned(player, False),
)
RESET_NAME = Measure[Player](
    "Reset name",
    done="Name reset",
    consequence="The server makes up a new name. To keep the old one from coming back, "
    "add it to the blocked words.",
    applies_to=lambda player: player.name is not None,
    take=lambda player, _: players.reset_name(player),
    state=lambda player: player.name,
)


class StandingFilter(ConditionFilter):
    title = parameter_name = "standing"
    conditions = {"Banned": Q(banned_at__isnull=False)}


class HoldingFilter(admin.SimpleListFilter):
    """Appears only once a link from a blocked word has set it."""

    title, parameter_name = "blocked word", "holding"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        if (chosen := self.value()) is None:
            return []
        try:
            self._word = BlockedWord.objects.get(id=chosen)
        except (BlockedWord.DoesNotExist, ValueError) as error:
            raise IncorrectLookupParameters from error
        return [(chosen, self._word.word)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> QuerySet[Player]:
        found, complete = naming.holders(self._word)
        if not complete:
            note = "So many names come close to this word that only some were examined."
            messages.warning(request, note)
        return queryset.filter(id__in=found)


def standing(player: Player) -> str:
    return "Banned" if player.banned_at else "Active" if player.name else "Deleted"


@admin.register(Player)
class PlayerAdmin(ModeratedAdmin[Player]):
    measures = (BAN, UNBAN, RESET_NAME)
    ordering = ["-created_at", "-id"]
    list_display = ["__str__", standing, "joined"]
    list_filter = [HoldingFilter, StandingFilter]
    search_fields = ["folded_name"]
    search_help_text = "Any part of a name, in any letter case, or a player's id."

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        if not (part := names.fold(search_term.strip())):
            return queryset, False
        try:
            return queryset.filter(id=UUID(part)), False
        except ValueError:
            return _named(request, queryset, part).order_by("folded_name", "id"), False

    def joined(self, player: Player) -> object:
        return player.created_at

    def facts(self, player: Player) -> dict[str, object]:
        stats, rating = players.stats(player), ratings.of(player)
        return {
            "Id": player.id,
            "Standing": standing(player),
            "Banned": player.banned_at,
            "Joined": player.created_at,
            "Games finished": stats["games"],
            "Wins": stats["wins"],
            "Rating": rating.value,
            "Rated matches": rating.games,
        }


def _named(request: HttpRequest, among: QuerySet[Player], part: str) -> QuerySet[Player]:
    # Unordered, or the database may walk the whole index of names to fill one page.
    holding = among.filter(folded_name__contains=part).order_by().values_list("id", flat=True)
    if len(found := list(holding[: MOST_FOUND_INSIDE + 1])) <= MOST_FOUND_INSIDE:
        return among.filter(id__in=found)
    messages.info(request, "So many names hold this that only those that start with it are listed.")
    # A range, because SQLite's LIKE uses no index. No name holds the last code point.
    return among.filter(folded_name__range=(part, part + chr(sys.maxunicode)))
