"""Signing other devices in, by a link code or a recovery code, and signing them out."""

import datetime as dt
from collections.abc import Callable
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from games import codes
from games.errors import Refused
from games.language import say
from games.models import LinkCode, Player, RecoveryCode, Tie
from games.services import sweeps
from games.services.players import players, tokens

LINK_CODE_LIFE = dt.timedelta(minutes=10)


class WaysIn(NamedTuple):
    has_recovery_code: bool
    devices: int


def ways_in(player: Player) -> WaysIn:
    row = Player.objects.filter(id=player.id)
    counts = row.aggregate(codes=Count("recoverycode"), devices=Count("tokens"))
    return WaysIn(counts["codes"] > 0, counts["devices"])


@transaction.atomic
def create_link_code(player: Player, token: str) -> tuple[str, dt.datetime]:
    _lock_signed_in(player, token)
    code, expires_at = codes.new_code(), timezone.now() + LINK_CODE_LIFE
    LinkCode.objects.create(digest=codes.digest(code), player=player, expires_at=expires_at)
    return codes.spelled(code), expires_at


@transaction.atomic
def create_recovery_code(player: Player, token: str) -> str:
    """It replaces the one that the player had."""
    _lock_signed_in(player, token)
    code = codes.new_code(codes.RECOVERY_CODE_LENGTH)
    RecoveryCode(player=player, digest=codes.digest(code)).save()
    return codes.spelled(code)


@transaction.atomic
def redeem_code(
    typed: str, key: str | None, on_found: Callable[[Player], None]
) -> tuple[Player, str]:
    """A token, for a recovery code or a link code. If `on_found` refuses, no code is spent."""
    code = codes.read(typed, codes.RECOVERY_CODE_LENGTH)
    if (player := _recovered(code)) is None:
        code, player = codes.read(typed), spend_link_code(typed, key)
    on_found(player)
    return player, tokens.issue_once(player, f"{code} {key}") if key else tokens.issue(player)


def spend_link_code(typed: str, key: str | None = None) -> Player:
    """Inside a transaction, use up a link code and lock its player. The same key may repeat it."""
    code = codes.read(typed)
    spender = codes.digest(f"{code} {key}") if key else ""
    live = LinkCode.objects.filter(
        digest=codes.digest(code), expires_at__gt=timezone.now(), spent_by__in=["", spender]
    )
    if link := live.select_related("player").first():
        players.lock(link.player)
        # Of two devices that race for one code, only one still finds it.
        if live.update(spent_by=spender) if spender else live.delete()[0]:
            return link.player
    raise Refused("not_found", say("That code is wrong, used or expired."))


@transaction.atomic
def sign_out_others(player: Player, token: str) -> None:
    # Two devices that sign each other out at once must not leave the player with neither.
    _lock_signed_in(player, token)
    player.tokens.exclude(digest=codes.digest(token)).delete()
    # Or a lost device could come back with a code that it made earlier, or through an app.
    void_codes(player)
    its_maker = player.tokens.filter(app__isnull=False).values("app")
    players.untie([player.id], Tie.objects.exclude(app__in=its_maker))


def void_codes(player: Player) -> None:
    player.link_codes.all().delete()
    RecoveryCode.objects.filter(player=player).delete()


def clear_expired_codes() -> None:
    sweeps.delete(LinkCode.objects.filter(expires_at__lte=timezone.now()))


def _lock_signed_in(player: Player, token: str) -> None:
    """Refuses a device that was signed out while its request waited for the lock."""
    players.lock(player)
    players.authenticate(token)


def _recovered(code: str) -> Player | None:
    kept = RecoveryCode.objects.filter(digest=codes.digest(code))
    if code and (recovery := kept.select_related("player").first()):
        players.lock(recovery.player)
        # It may have been voided while this waited for the lock.
        if kept.exists():
            return recovery.player
    return None
