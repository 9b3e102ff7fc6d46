"""Who may be asked to a new table, and turning an invitation down."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver

from games.errors import Invalid, Refused
from games.language import say
from games.models import Game, Invitation, Player, history
from games.services import signals, topics
from games.services.play import clocks, invitations


def rivals(player: Player) -> list[history.HeadToHead]:
    clocks.catch_up(player)
    return history.rivals(player)


def require_known(host: Player, guest_ids: Collection[UUID]) -> None:
    """Whether a guest blocks the host makes no difference here, nor to the time that it takes."""
    if host.id in guest_ids:
        raise Invalid("invite", say("You cannot invite yourself."), cause="yourself")
    strangers = set(guest_ids) - {rival.player_id for rival in history.rivals(host)}
    if strangers:
        others = Player.objects.filter(id__in=strangers, name__isnull=False, banned_at=None)
        welcome = others.exclude(blocked_by__player=host)
        answers = signals.finding_acquaintances.send(Player, player=host, among=welcome)
        strangers.difference_update(*(known or () for _, known in answers))
    if strangers:
        detail = say("You can invite only your rivals, and members of your leagues.")
        raise Refused("forbidden", detail, cause="stranger")


def awaiting(player: Player, game_id: UUID) -> Game:
    """The table, if it keeps the player a seat that they are told of."""
    if invitations.shown().filter(game=game_id, player=player).exists():
        game = clocks.current(game_id)
        if game.status == "waiting":
            return game
    invitations.refuse_if_kicked(player, game_id, "not_found")
    raise clocks.no_such_game()


@transaction.atomic
def decline(player: Player, game_id: UUID) -> None:
    """Safe to repeat, and once the table has started or closed."""
    game = clocks.locked(game_id)
    if game.seat_of(player) is not None:
        raise Refused("forbidden", say("You already have a seat at this table."), cause="seated")
    if player.id not in game.invited:
        raise clocks.no_such_game()
    invitations.decline(game, player.id)


@receiver([signals.ban_changed, signals.player_deleted])
def free_kept_seats(player: Player, **_: Any) -> None:
    """Free for good the seats kept for this player, and those that their challenges keep."""
    theirs = Q(player=player) | Q(sender=player, game__rematch_of=None)
    kept = Invitation.objects.filter(theirs, answer="open")
    # A locked one is being answered, by a request that may be waiting for a game locked here.
    locked = kept.select_for_update(of=["self"], skip_locked=True)
    if guests := dict(locked.values_list("id", "player")):
        Invitation.objects.filter(id__in=guests).update(answer="declined")
        topics.announce(set(guests.values()))


@receiver(signals.player_forgotten)
def forget(player: Player, **_: Any) -> None:
    player.invitations.all().delete()
