from typing import Any
from uuid import UUID

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from games.admin import conduct, formatting
from games.admin.base import RecordAdmin
from games.admin.filters import PlayerFilter
from games.admin.narration import Narrator
from games.models import Game, Player
from games.services.play import clocks, event_log, lookup, seeds


class SeatedFilter(PlayerFilter):
    path = "seats__player"


@admin.register(Game)
class GameAdmin(RecordAdmin[Game]):
    # Ids are ordered by time.
    ordering = ["-id"]
    list_display = ["created", "table_kind", "preset", "stage", "people"]
    list_filter = [SeatedFilter]
    search_fields = ["id"]
    search_help_text = "A game's id. For a player's games, start from that player's page."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        games = super().get_queryset(request).defer("seed", "attempt_seed")
        return games.prefetch_related(lookup.with_people())

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        try:
            return queryset.filter(id=UUID(search_term.strip())), False
        except ValueError:
            return queryset.none() if search_term.strip() else queryset, False

    def get_object(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> Game | None:
        game = super().get_object(request, object_id)
        return clocks.current(game.id) if game else None

    def created(self, game: Game) -> object:
        return game.created_at

    @admin.display(description="kind")
    def table_kind(self, game: Game) -> str:
        return f"Daily {game.day}, {game.kind.name}" if game.day else game.kind.name.capitalize()

    @admin.display(description="status")
    def stage(self, game: Game) -> str:
        is_unplayed = game.status == "finished" and not game.started
        return "Closed unplayed" if is_unplayed else game.status.capitalize()

    def people(self, game: Game) -> str:
        return format_html_join(", ", "{}", ([link] for link in _links(game).values()))

    def facts(self, game: Game) -> dict[str, object]:
        published = seeds.is_published(game)
        facts: dict[str, object] = {
            "Kind": self.table_kind(game),
            "Status": self.stage(game),
            "Created": game.created_at,
            "Preset": game.preset,
            "Rules": formatting.rules(game.rules),
        }
        facts["Commitment"], facts["Seed"] = formatting.seed(game.seed, published=published)
        if game.attempt_seed:
            own = formatting.seed(game.attempt_seed, published=published)
            facts["Attempt's commitment"], facts["Attempt's seed"] = own
        return facts

    def page_context(self, request: HttpRequest, game: Game) -> dict[str, Any]:
        links = _links(game)
        seats = [
            (links.get(seat, each.name), each, game.table.points[seat] if game.table else None)
            for seat, each in enumerate(game.occupants)
        ]
        context: dict[str, Any] = {"title": f"Game {game.id}", "seats": seats}
        if len(game.people) > 1:
            context["conduct"] = conduct.of(game)
        if game.status == "finished":
            with_dice = context["with_dice"] = seeds.is_published(game)
            context["log"] = Narrator(game, with_dice=with_dice).tell(event_log.read(game))
        return context


def _links(game: Game) -> dict[int, str]:
    return {
        seat: formatting.link(Player, player_id, Player(name=name))
        for seat, player_id, name, *_ in game.people
    }
