"""Deleting a player. The bare row stays, so that other people's games and past boards do."""

import datetime as dt
from typing import Any
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Erasure, IdempotencyKey, Player, Tie
from games.services import signals, sweeps
from games.services.play import turns
from games.services.players import devices, players

# A request that read the name just before it went, such as a report, has committed by then.
LOOK_AGAIN_AFTER = dt.timedelta(seconds=30)


@transaction.atomic
def erase(player: Player) -> None:
    """Banned or not. Of two requests that race, only the first does anything."""
    if not players.store_name(player, None):
        return
    player.tokens.all().delete()
    devices.void_codes(player)
    turns.resign_all(player)
    signals.player_deleted.send(Player, player=player)
    players.untie([player.id], Tie.objects.all())
    _forget(player)
    Erasure.objects.create(player=player, due_at=timezone.now() + LOOK_AGAIN_AFTER)


def look_again() -> None:
    sweeps.drain(Erasure.objects.filter(due_at__lte=timezone.now()), _forget_again)


def forget_in_admin_log(rows: QuerySet[Any]) -> None:
    """Keep what was done to a deleted player's rows, but not to what name, nor why."""
    kind = ContentType.objects.get_for_model(rows.model)
    ids = [str(pk) for pk in rows.values_list("pk", flat=True)]
    for entry in LogEntry.objects.filter(content_type=kind, object_id__in=ids):
        entry.object_repr = str(rows.get(pk=entry.object_id))
        entry.change_message = entry.change_message.partition(":")[0]
        entry.save(update_fields=["object_repr", "change_message"])


def _forget_again(player_ids: list[UUID]) -> None:
    for player in Player.objects.filter(id__in=player_ids):
        _forget(player)
    Erasure.objects.filter(player__in=player_ids).delete()


def _forget(player: Player) -> None:
    # Clients choose these, and an app may build them from its id for the player.
    IdempotencyKey.objects.filter(player=player).delete()
    forget_in_admin_log(Player.objects.filter(id=player.id))
    signals.player_forgotten.send(Player, player=player)
