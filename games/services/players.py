"""Anonymous players: their tokens, names, link and recovery codes, bans and deletion."""

import datetime as dt
from collections.abc import Callable, Collection
from uuid import UUID

from django.db import transaction
from django.db.models import Count, F, Q, QuerySet, Sum
from django.utils import timezone

from games import codes, names
from games.errors import Refused
from games.language import say
from games.models import LinkCode, Player, RecoveryCode, Tie, Token, statements
from games.models.statements import Bearer
from games.services import clocks, naming, play, signals, sweeps

LINK_CODE_LIFE = dt.timedelta(minutes=10)


@transaction.atomic
def create(name: str | None = None) -> tuple[Player, str]:
    player = register(name)
    return player, issue_token(player)


def register(name: str | None) -> Player:
    player = Player()
    player.set_name(naming.allowed(name) if name and names.trimmed(name) else naming.made_up())
    player.save(force_insert=True)
    return player


def authenticate(token: str) -> Player:
    return holder_of(codes.digest(token))


def holder_of(token_digest: str) -> Player:
    return admitted(bearer_of(token_digest).player)


def bearer_of(token_digest: str) -> Bearer:
    """Whose token it is, be they banned or not."""
    bearer = statements.bearer_of(token_digest)
    if bearer is None:
        raise _unknown_token()
    return bearer


def admitted(player: Player | None) -> Player:
    if player is None or player.name is None:
        raise _unknown_token()
    if player.banned_at:
        raise Refused("banned", say("This player has been banned."))
    return player


def lock(player: Player) -> None:
    """Hold off a player's other requests, and a ban or deletion, until the transaction ends."""
    admitted(statements.locked_player(player.id))


def rename(player: Player, name: str) -> None:
    _store_name(player, naming.allowed(name))


def reset_name(player: Player) -> None:
    _store_name(player, naming.made_up(unlike=player.name))


def stats(player: Player) -> dict[str, int]:
    clocks.catch_up(player)
    return player.seats.filter(game__status="finished", points__isnull=False).aggregate(
        games=Count("id"),
        wins=Count("id", filter=Q(game__winner=F("number"))),
        points=Sum("points", default=0),
    )


@transaction.atomic
def delete(player: Player) -> None:
    _store_name(player, None)
    player.tokens.all().delete()
    _void_codes(player)
    untie([player.id], Tie.objects.all())
    play.resign_all(player)
    signals.player_deleted.send(Player, player=player)


@transaction.atomic
def set_banned(player: Player, banned: bool) -> None:
    player.banned_at = timezone.now() if banned else None
    player.save(update_fields=["banned_at"])
    if banned:
        # Friends must not be left waiting. Other games can wait for the ban to be lifted.
        play.resign_all(player, only_live=True)
    signals.ban_changed.send(Player, player=player)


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
def redeem_code(typed: str, on_found: Callable[[Player], None]) -> tuple[Player, str]:
    """A new token, for a recovery code or a link code. If `on_found` refuses, no code is spent."""
    player = _recovered(typed) or spend_link_code(typed)
    on_found(player)
    return player, issue_token(player)


def spend_link_code(typed: str) -> Player:
    """Inside a transaction, use up a link code and lock its player."""
    live = LinkCode.objects.filter(
        digest=codes.digest(codes.read(typed)), expires_at__gt=timezone.now()
    )
    if link := live.select_related("player").first():
        lock(link.player)
        # Of two devices that race for one code, only one deletes it.
        deleted, _ = live.delete()
        if deleted:
            return link.player
    raise Refused("not_found", say("That code is wrong, used or expired."))


def issue_token(player: Player, **columns: object) -> str:
    token = codes.new_token()
    Token.objects.create(digest=codes.digest(token), player=player, **columns)
    return token


def revoke_token(token: str) -> None:
    Token.objects.filter(digest=codes.digest(token)).delete()


@transaction.atomic
def revoke_other_tokens(player: Player, token: str) -> None:
    # Two devices that sign each other out at once must not leave the player with neither.
    _lock_signed_in(player, token)
    player.tokens.exclude(digest=codes.digest(token)).delete()
    # Or a lost device could come back with a code that it made earlier, or through an app.
    _void_codes(player)
    its_maker = player.tokens.filter(app__isnull=False).values("app")
    untie([player.id], Tie.objects.exclude(app__in=its_maker))


def untie(player_ids: Collection[UUID], ties: QuerySet[Tie]) -> None:
    """With these players locked, delete those of the ties that are theirs."""
    deleted, _ = ties.filter(player__in=player_ids).delete()
    if deleted:
        Player.objects.filter(id__in=player_ids, ties=None).update(tied=False)


def clear_expired_codes() -> None:
    sweeps.delete(LinkCode.objects.filter(expires_at__lte=timezone.now()))


def _lock_signed_in(player: Player, token: str) -> None:
    """Refuses a device that was signed out while its request waited for the lock."""
    lock(player)
    authenticate(token)


def _unknown_token() -> Refused:
    return Refused("not_authenticated", say("That token is not known here."))


def _recovered(typed: str) -> Player | None:
    code = codes.read(typed, codes.RECOVERY_CODE_LENGTH)
    kept = RecoveryCode.objects.filter(digest=codes.digest(code))
    if code and (recovery := kept.select_related("player").first()):
        lock(recovery.player)
        # It may have been voided while this waited for the lock.
        if kept.exists():
            return recovery.player
    return None


def _void_codes(player: Player) -> None:
    player.link_codes.all().delete()
    RecoveryCode.objects.filter(player=player).delete()


def _store_name(player: Player, name: str | None) -> None:
    player.set_name(name)
    # A rename that races a deletion must not bring the player back.
    living = Player.objects.filter(id=player.id, name__isnull=False)
    living.update(name=player.name, folded_name=player.folded_name)
