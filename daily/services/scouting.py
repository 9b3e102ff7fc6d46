"""Signs that someone knew the deal. They are shown to moderators, and punish nobody."""

import datetime as dt
from uuid import UUID

from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from daily import luck
from daily.models import AddressMark, Attempt, Day
from games.models import Game, Player
from games.services import sweeps
from games.services.play import coaching

ADDRESSES_KEPT_FOR = dt.timedelta(days=7)


def address_is_shared(day: Day, player: Player, address: str) -> bool:
    """Note that a player is playing from an address. Had someone else, that day?"""
    # Salted by the day, so that marks cannot follow an address from one day to the next.
    digest = salted_hmac(f"daily address {day.date}", address, algorithm="sha256").hexdigest()
    mark, _ = AddressMark.objects.get_or_create(day=day, digest=digest, defaults={"player": player})
    return mark.player_id != player.id


def forget_addresses() -> None:
    expired = Day.objects.filter(closes_at__lte=timezone.now() - ADDRESSES_KEPT_FOR)
    if latest := expired.order_by("date").last():
        sweeps.delete(AddressMark.objects.filter(day__lte=latest.date))


def examine_results() -> None:
    waiting = Attempt.objects.filter(points__isnull=False, lucky_calls=None).order_by("id")
    sweeps.sweep(waiting.exclude(game=None), "game_id", _examine)


def mark_reviewed(attempt: Attempt) -> None:
    Attempt.objects.filter(id=attempt.id).update(reviewed_at=timezone.now())


def _examine(game_id: UUID) -> None:
    game = Game.objects.get(id=game_id)
    turns = ((choice.table, choice.move) for choice in coaching.choices_of(game, 0))
    # Where the rivals' dice were dealt for this attempt alone, luck is only luck.
    lucky = game.deal == "shared" and luck.evidence(turns) >= luck.SUSPICIOUS
    reviewed_at = None if lucky else F("reviewed_at")
    Attempt.objects.filter(game=game_id).update(lucky_calls=lucky, reviewed_at=reviewed_at)
