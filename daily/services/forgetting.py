"""What becomes of an attempt when its player is deleted, or its game removed. The result stays."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db.models import F
from django.dispatch import receiver

from daily.models import Attempt
from daily.services import share
from games.models import Player
from games.services import signals
from games.services.players import erasure


@receiver(signals.player_forgotten)
def forget_reasons(player: Player, **_: Any) -> None:
    attempts = Attempt.objects.filter(player=player)
    attempts.exclude(reason="").update(reason="")
    erasure.forget_in_admin_log(attempts)


@receiver(signals.removing_games)
def outlive_games(game_ids: Collection[UUID], **_: Any) -> None:
    # In the order in which a ban locks them.
    attempts = Attempt.objects.filter(game__in=game_ids).order_by("day", "id")
    for attempt in attempts.select_for_update(of=["self"]).annotate(won_by=F("game__winner")):
        attempt.marks = " ".join(share.marks_of(attempt))
        attempt.winner, attempt.game = attempt.won_by, None
        attempt.save(update_fields=["winner", "marks", "game"])
