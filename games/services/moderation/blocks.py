"""Keeping away from another player."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver

from games.errors import Invalid, Refused
from games.language import plural, say
from games.models import Block, Player
from games.services import signals, topics
from games.services.play import lookup
from games.services.players import players
from games.services.tables import lobby, matches

MAX_BLOCKS = 500


@transaction.atomic
def add(player: Player, other_id: UUID) -> None:
    if other_id == player.id:
        raise Invalid("player_id", say("You cannot block yourself."), cause="yourself")
    players.lock(player)
    other = lookup.living_player(other_id)
    if player.blocks.filter(blocked=other).exists():
        return
    if player.blocks.count() >= MAX_BLOCKS:
        detail = plural(
            "You have blocked {max} player. Unblock one first.",
            "You have blocked {max} players. Unblock one first.",
            max=MAX_BLOCKS,
        )
        raise Refused("too_many_blocks", detail)
    player.blocks.create(blocked=other)
    matches.part(player, other_id)
    lobby.kick_everywhere(player, other)
    signals.player_blocked.send(Player, player=player, blocked=other)
    # A rematch at which one of them sits leaves the other's inbox.
    topics.announce([player.id, other_id])


@transaction.atomic
def remove(player: Player, other_id: UUID) -> None:
    deleted, _ = player.blocks.filter(blocked=other_id).delete()
    if deleted:
        topics.announce([player.id, other_id])


def of(player: Player, before: int | None, limit: int) -> list[Block]:
    """Newest first."""
    blocks = player.blocks.select_related("blocked").order_by("-id")
    return list((blocks if before is None else blocks.filter(id__lt=before))[:limit])


@receiver(signals.player_deleted)
def forget(player: Player, **_: Any) -> None:
    Block.objects.filter(Q(player=player) | Q(blocked=player)).delete()
