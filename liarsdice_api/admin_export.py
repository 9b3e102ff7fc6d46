"""A player's export, for the member of staff who answers their request."""

from uuid import UUID

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from msgspec.structs import replace

from daily.api import export
from games.admin import personal_data
from games.api import updates
from games.api.http.downloads import Download
from games.models import Game, Player
from games.tables import shapes


@admin.site.admin_view
@permission_required(personal_data.PERMISSION, raise_exception=True)
def download(request: HttpRequest, id: UUID) -> Download:
    def as_watched(game: Game) -> shapes.Game:
        """Staff may neither see the cup of a game in play, nor have a way to join one."""
        return replace(updates.game_shape(request, None, game), invite=None)

    player = get_object_or_404(Player, id=id, name__isnull=False)
    admin.site.get_model_admin(Player).log_change(request, player, "Data exported")
    return export.download(player, as_watched)
