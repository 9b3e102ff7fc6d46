from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.admin.filters import ConditionFilter
from games.admin.measures import Measure, ModeratedAdmin
from games.admin.search import NamedAdmin
from games.models import BlockedWord, Player
from games.services import naming, players, ratings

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
class PlayerAdmin(NamedAdmin[Player], ModeratedAdmin[Player]):
    measures = (BAN, UNBAN, RESET_NAME)
    ordering = ["-created_at", "-id"]
    list_display = ["__str__", standing, "joined"]
    list_filter = [HoldingFilter, StandingFilter]
    search_help_text = "Any part of a name, in any letter case, or a player's id."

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
