from django.contrib import admin
from django.db.models import Q

from games.admin.actions import Action
from games.admin.filters import ConditionFilter
from games.admin.personal_data import ERASE, PersonalDataAdmin
from games.admin.word_search import WordFilter
from games.models import Player
from games.ratings import elo
from games.services.players import players, stats
from games.services.ratings import ratings

# Nothing is done to a deleted player: nobody is left to shut out, to let back in or to rename.
BAN = Action[Player](
    "Ban",
    done="Banned",
    consequence="A banned player's tokens stop working, their games with people are resigned, "
    "and they leave every leaderboard.",
    applies_to=lambda player: player.name is not None and player.banned_at is None,
    take=lambda player, _: players.set_banned(player, True),
)
UNBAN = Action[Player](
    "Unban",
    done="Unbanned",
    consequence="The player can play again, and their results return, bar any disqualified.",
    applies_to=lambda player: player.name is not None and player.banned_at is not None,
    take=lambda player, _: players.set_banned(player, False),
    state=lambda player: player.banned_at,
)
RESET_NAME = Action[Player](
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
    if player.name is None:
        return "Banned and deleted" if player.banned_at else "Deleted"
    return "Banned" if player.banned_at else "Active"


@admin.register(Player)
class PlayerAdmin(PersonalDataAdmin):
    moderator_actions = (BAN, UNBAN, RESET_NAME, ERASE)
    ordering = ["-created_at", "-id"]
    list_display = ["__str__", standing, "joined"]
    list_filter = [WordFilter, StandingFilter]
    search_help_text = "Any part of a name, in any letter case, or an id, ours or an app's."
    word_search_link = "List who holds it"

    def joined(self, player: Player) -> object:
        return player.created_at

    def facts(self, player: Player) -> dict[str, object]:
        totals, rating = stats.of(player), ratings.of(player)
        return {
            "Id": player.id,
            "Standing": standing(player),
            "Banned": player.banned_at,
            "Joined": player.created_at,
            "Games finished": totals.games,
            "Wins": totals.wins,
            "Rating": rating.value,
            "Rating's ceiling": rating.standing.anchor + elo.HEADROOM,
            "Rated matches": rating.games,
        }
