"""Putting results on the board and taking them off, in step with the tallies."""

from typing import Any

from django.db import transaction
from django.db.models import F
from django.dispatch import receiver

from daily.models import Attempt, Tally
from games.models import Game, Player
from games.services import signals


@receiver(signals.game_finished)
def record(game: Game, **_: Any) -> None:
    if game.kind.ranked and game.table:
        # A game that was broken when its day closed, and mended later, leaves the board alone.
        in_time = Attempt.objects.filter(game=game, day__final=False)
        for attempt in in_time.select_for_update(of=["self"]):
            attempt.points, attempt.finished_at = game.table.points[0], game.updated_at
            _save(attempt)


@receiver(signals.ban_changed)
def follow_ban(player: Player, **_: Any) -> None:
    for attempt in player.attempts.select_for_update().order_by("day"):
        _save(attempt)


@transaction.atomic
def set_disqualified(attempt_id: int, disqualified: bool, reason: str) -> None:
    attempt = Attempt.objects.select_for_update().get(id=attempt_id)
    attempt.disqualified, attempt.reason = disqualified, reason
    _save(attempt)


def _save(attempt: Attempt) -> None:
    # Read under the attempt's lock: of a ban and a finish that race, the later sees the earlier.
    banned = Player.objects.filter(id=attempt.player_id, banned_at__isnull=False).exists()
    listed = attempt.points is not None and not attempt.disqualified and not banned
    change, attempt.listed = listed - attempt.listed, listed
    attempt.save(update_fields=["points", "finished_at", "listed", "disqualified", "reason"])
    if change and attempt.points is not None:
        tally, _ = Tally.objects.get_or_create(day_id=attempt.day_id, points=attempt.points)
        Tally.objects.filter(id=tally.id).update(players=F("players") + change)
