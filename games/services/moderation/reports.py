"""Players' reports about each other. They only ever reach a moderator."""

import datetime as dt
from typing import Any
from uuid import UUID

from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from games.errors import Invalid
from games.language import plural, say
from games.models import Case, Player, Report
from games.models.moderation import Complaint
from games.services import allowances, signals
from games.services.play import lookup
from games.services.players import players

_MOST = 20
ALLOWANCE = allowances.Allowance(
    _MOST,
    dt.timedelta(days=1),
    plural("You can make {max} report a day.", "You can make {max} reports a day.", max=_MOST),
)


def make(reporter: Player, player_id: UUID, reason: Complaint, game_id: UUID | None = None) -> None:
    if player_id == reporter.id:
        raise Invalid("player_id", say("You cannot report yourself."), cause="yourself")
    player = lookup.living_player(player_id)
    game = lookup.own_game(reporter, game_id) if game_id else None
    # At a table that never started, they may have sat and left.
    if game and game.started and game.seat_of(player) is None:
        raise Invalid("game_id", say("That player has no seat in that game."), cause="not_seated")

    with transaction.atomic():
        players.lock(reporter)
        # Locked, so that a moderator cannot close it over a report that they have not seen.
        cases = Case.objects.select_for_update(no_key=True)
        case, _ = cases.get_or_create(player=player, closed_at=None)
        same = case.reports.filter(reporter=reporter, reason=reason)
        if same.exists():
            same.filter(game=None).update(game=game_id)
            # Only a name that stands reported can be reset from the queue.
            same.filter(reason="name").update(name=str(player))
            return
        ALLOWANCE.check(Report.objects.filter(reporter=reporter), "created_at")
        case.reports.create(reporter=reporter, reason=reason, game_id=game_id, name=str(player))


def close(case: Case, outcome: str) -> None:
    Case.objects.filter(id=case.id).update(closed_at=timezone.now(), outcome=outcome)


@transaction.atomic
def close_those_of(reason: Complaint, case: Case, outcome: str) -> None:
    """Any other reports stay open, and keep their place in the queue."""
    if not case.reports.exclude(reason=reason).exists():
        close(case, outcome)
        return
    closed = Case.objects.create(
        player=case.player, opened_at=case.opened_at, closed_at=timezone.now(), outcome=outcome
    )
    case.reports.filter(reason=reason).update(case=closed)


@receiver(signals.player_forgotten)
def forget_names(player: Player, **_: Any) -> None:
    Report.objects.filter(case__player=player).update(name="")
