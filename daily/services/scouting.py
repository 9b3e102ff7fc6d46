"""Signs that someone knew the deal. They are shown to moderators, and punish nobody."""

import datetime as dt
from uuid import UUID

from django.utils import timezone
from django.utils.crypto import salted_hmac

from daily import luck
from daily.models import AddressMark, Attempt, Day
from games.models import Game, Player
from games.services import learning, sweeps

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
    sweeps.sweep(waiting, "game_id", _examine)


def _examine(game_id: UUID) -> None:
    game = Game.objects.get(id=game_id)
    turns = ((table, move) for _, table, move in learning.choices_of(game, 0))
    # Where the rivals' dice were dealt for this attempt alone, luck is only luck.
    lucky = game.deal == "shared" and luck.evidence(turns) >= luck.SUSPICIOUS
    Attempt.objects.filter(game=game_id).update(lucky_calls=lucky)
