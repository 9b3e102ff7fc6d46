"""Anonymous players: making them, letting them in, their names and bans."""

from collections.abc import Collection
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games import codes, names
from games.errors import Refused
from games.language import say
from games.models import Player, Tie, Visit, statements
from games.services import signals
from games.services.play import turns
from games.services.players import naming, tokens


@transaction.atomic
def create(name: str | None = None) -> tuple[Player, str]:
    player = register(name)
    return player, tokens.issue(player)


def register(name: str | None) -> Player:
    player = Player()
    player.set_name(naming.allowed(name) if name and names.trimmed(name) else naming.made_up())
    player.save(force_insert=True)
    return player


def authenticate(token: str) -> Player:
    return player_of(codes.digest(token))


def player_of(token_digest: str) -> Player:
    return admitted(tokens.bearer_of(token_digest).player)


def admitted(player: Player | None) -> Player:
    if player is None or player.name is None:
        raise tokens.unknown()
    if player.banned_at:
        raise Refused("banned", say("This player has been banned."))
    return player


def note_use(player: Player) -> None:
    """It writes once in a UTC day, however many requests race."""
    now, last_came = timezone.now(), player.seen_at.date()
    if last_came < now.date():
        with transaction.atomic():
            if Player.objects.filter(id=player.id, seen_at=player.seen_at).update(seen_at=now):
                joined = player.created_at.date()
                Visit.objects.create(date=now.date(), last_came=last_came, joined=joined)
        player.seen_at = now


def lock(player: Player) -> None:
    """Hold off a player's other requests, and a ban or deletion, until the transaction ends."""
    admitted(statements.locked_player(player.id))


def rename(player: Player, name: str) -> None:
    store_name(player, naming.allowed(name))


def reset_name(player: Player) -> None:
    store_name(player, naming.made_up(unlike=player.name))


@transaction.atomic
def set_banned(player: Player, banned: bool) -> None:
    player.banned_at = timezone.now() if banned else None
    player.save(update_fields=["banned_at"])
    if banned:
        # Friends must not be left waiting. Other games can wait for the ban to be lifted.
        turns.resign_all(player, only_live=True)
    signals.ban_changed.send(Player, player=player)


def untie(player_ids: Collection[UUID], ties: QuerySet[Tie]) -> None:
    """With these players locked, delete those of the ties that are theirs."""
    deleted, _ = ties.filter(player__in=player_ids).delete()
    if deleted:
        Player.objects.filter(id__in=player_ids, ties=None).update(tied=False)


@transaction.atomic
def store_name(player: Player, name: str | None) -> bool:
    """False if the player had been deleted."""
    player.set_name(name)
    # A rename that races a deletion must not bring the player back.
    living = Player.objects.filter(id=player.id, name__isnull=False)
    if not living.update(name=player.name, folded_name=player.folded_name):
        return False
    signals.name_changed.send(Player, player=player)
    return True
