import sys
from uuid import UUID

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games import names
from games.admin.base import StrictAdmin
from games.admin.filters import ConditionFilter
from games.admin.measures import Measure, ModeratedAdmin
from games.models import BlockedWord, Player
from games.services import players

BAN = Measure[Player](
    "Ban",
    done="Banned",
    consequence="A banned player's tokens stop working, their games with friends are resigned, "
    "and their results leave every leaderboard.",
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
)


class StandingFilter(ConditionFilter):
    title = parameter_name = "standing"
    conditions = {"Banned": Q(banned_at__isnull=False)}


@admin.register(Player)
class PlayerAdmin(ModeratedAdmin[Player]):
    measures = (BAN, UNBAN, RESET_NAME)
    ordering = ["-created_at", "-id"]
    list_display = ["__str__", "standing", "joined"]
    list_filter = [StandingFilter]
    search_fields = ["folded_name"]
    search_help_text = "The start of a name, in any letter case, or a player's id."

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        if not (prefix := names.fold(search_term.strip())):
            return queryset, False
        try:
            return queryset.filter(id=UUID(prefix)), False
        except ValueError:
            # A range, because SQLite's LIKE uses no index. No name holds the last code point.
            found = queryset.filter(folded_name__range=(prefix, prefix + chr(sys.maxunicode)))
            return found.order_by("folded_name", "id"), False

    def standing(self, player: Player) -> str:
        return "Banned" if player.banned_at else "Active" if player.name else "Deleted"

    def joined(self, player: Player) -> object:
        return player.created_at

    def facts(self, player: Player) -> dict[str, object]:
        stats = players.stats(player)
        return {
            "Id": player.id,
            "Standing": self.standing(player),
            "Banned": player.banned_at,
            "Joined": player.created_at,
            "Games finished": stats["games"],
            "Wins": stats["wins"],
        }


@admin.register(BlockedWord)
class BlockedWordAdmin(StrictAdmin[BlockedWord]):
    list_display = ["word"]
    search_fields = ["word"]
