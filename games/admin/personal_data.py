"""What support needs for a player who asks about their data."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from games.admin.actions import Action, ModeratedAdmin
from games.admin.search import NamedAdmin
from games.models import App, Player, Tie
from games.services.players import erasure

PERMISSION = "games.handle_personal_data"

ERASE = Action[Player](
    "Erase",
    done="Erased",
    consequence="This cannot be undone. The player is deleted: their name, tokens, codes and ties "
    "to apps go, and their games are resigned. Their seats and results stay, with no name. The "
    "admin log forgets their name and every reason given about them, this one included.",
    applies_to=lambda player: player.name is not None,
    take=lambda player, _: erasure.erase(player),
    also_needs=PERMISSION,
)


class PersonalDataAdmin(NamedAdmin[Player], ModeratedAdmin[Player]):
    def summary(self, player: Player) -> str:
        """Names are not unique, and an erasure cannot be undone."""
        return f"id {player.id}"

    def page_context(self, request: HttpRequest, player: Player) -> dict[str, Any]:
        context = super().page_context(request, player)
        if player.name is not None and request.user.has_perm(PERMISSION):
            context |= {"may_export": True, "ties": player.ties.select_related("app")}
        return context

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        named, _ = super().get_search_results(request, queryset, search_term)
        # The apps are named so that the index of ties, which starts with the app, is used.
        ties = Tie.objects.filter(
            app__in=App.objects.all(), external_id__in=[search_term, search_term.strip()]
        )
        if search_term and (tied := list(ties.values_list("player", flat=True))):
            return queryset.filter(id__in=tied) | named, False
        return named, False
