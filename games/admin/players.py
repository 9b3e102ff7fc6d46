from django.contrib import admin
from django.db.models import Q

from games.admin.filters import ConditionFilter
from games.admin.holders import HoldingFilter
from games.admin.measures import Measure, ModeratedAdmin
from games.admin.search import NamedAdmin
from games.models import Player
from games.services import players, ratings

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


def standing(player: Player) -> str:
    return "Banned" if player.banned_at else "Active" if player.name else "Deleted"


@admin.register(Player)
class PlayerAdmin(NamedAdmin[Player], ModeratedAdmin[Player]):
    measures = (BAN, UNBAN, RESET_NAME)
    ordering = ["-created_at", "-id"]
    list_display = ["__str__", standing, "joined"]
    list_filter = [HoldingFilter, StandingFilter]
    search_help_text = "Any part of a name, in any letter case, or a player's id."
    holders_link = "List who holds it"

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
