"""Making, joining and leaving leagues.

A player's lock guards how many leagues they are in, and a league's guards its members, owner and
code. Whoever needs both takes the player's first.
"""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.lookups import IsNull
from django.dispatch import receiver

from daily.models import League, Membership
from games import codes
from games.errors import Refused
from games.language import plural, say
from games.models import Player
from games.services import signals
from games.services.players import naming, players

MAX_MEMBERS = 200
MAX_LEAGUES = 20
_FULL = plural(
    "This league is full, with {max} member.",
    "This league is full, with {max} members.",
    max=MAX_MEMBERS,
)
_TOO_MANY = plural(
    "You are in {max} league. Leave one first.",
    "You are in {max} leagues. Leave one first.",
    max=MAX_LEAGUES,
)


def of(player: Player) -> QuerySet[League]:
    return League.objects.filter(memberships__player=player)


def own(player: Player, league_id: UUID) -> League:
    """To anyone who is not a member, a league does not exist."""
    league = of(player).filter(id=league_id).first()
    if league is None:
        raise Refused("not_found", say("You are in no such league."))
    return league


def invited_to(
    player: Player | None, typed_code: str, among: QuerySet[League] | None = None
) -> League:
    leagues = League.objects.all() if among is None else among
    league = leagues.filter(code=codes.read(typed_code)).first()
    if league is None or (player and _is_kept_out(player, league)):
        raise Refused("not_found", say("No league has that code. Its owner may have replaced it."))
    return league


@transaction.atomic
def create(player: Player, name: str, key: str | None = None) -> League:
    name = naming.allowed(name)
    players.lock(player)
    if key and (earlier := player.memberships.filter(key=key).select_related("league").first()):
        if earlier.founded_as != name:
            raise Refused(
                "idempotency_key_reused", say("That Idempotency-Key made a different league.")
            )
        return earlier.league

    _require_under_league_limit(player)
    league = League(owner=player, code=codes.new_code())
    league.set_name(name)
    league.save(force_insert=True)
    league.memberships.create(player=player, key=key or "", founded_as=name if key else "")
    return league


@transaction.atomic
def join(player: Player, typed_code: str) -> League:
    players.lock(player)
    # Found and locked at once, so that a code which is being replaced lets nobody in.
    league = invited_to(player, typed_code, _locking())
    members = set(league.memberships.values_list("player", flat=True))
    if player.id not in members:
        if len(members) >= MAX_MEMBERS:
            raise Refused("league_full", _FULL)
        _require_under_league_limit(player)
        league.memberships.create(player=player)
    return league


@transaction.atomic
def rename(owner: Player, league_id: UUID, name: str) -> League:
    league = _owned(owner, league_id)
    _store_name(league, naming.allowed(name))
    return league


def reset_name(league: League) -> None:
    _store_name(league, naming.made_up(unlike=league.name))


@transaction.atomic
def replace_code(owner: Player, league_id: UUID) -> League:
    league = _owned(owner, league_id)
    _store_new_code(league)
    return league


@transaction.atomic
def delete(owner: Player, league_id: UUID) -> None:
    _owned(owner, league_id).delete()


@transaction.atomic
def remove(player: Player, league_id: UUID, member_id: UUID) -> None:
    """Leave, or as the owner put someone out, with a new code so that they cannot come back."""
    if member_id == player.id:
        _leave(player, _locked(player, league_id))
        return
    if not _put_out(_owned(player, league_id), member_id):
        raise Refused("not_found", say("That player is not in this league."))


@receiver(signals.finding_acquaintances)
def fellow_members(player: Player, among: QuerySet[Player], **_: Any) -> list[UUID]:
    fellows = among.filter(memberships__league__in=player.memberships.values("league"))
    return list(fellows.values_list("id", flat=True))


@receiver(signals.player_blocked)
def put_out_blocked(player: Player, blocked: Player, **_: Any) -> None:
    for league in _locking().filter(memberships__player=player, owner=player).order_by("id"):
        _put_out(league, blocked.id)


@receiver(signals.player_deleted)
def leave_all(player: Player, **_: Any) -> None:
    # In one order, or two members who are deleted at once could each wait for the other.
    for league in _locking().filter(memberships__player=player).order_by("id"):
        _leave(player, league)


def _is_kept_out(player: Player, league: League) -> bool:
    """To someone whom its owner blocks, a league's code looks replaced.

    An heir may block a member, who can read the code and so would learn of the block.
    """
    blocks = player.blocked_by.filter(player=league.owner_id)
    return blocks.exists() and not league.memberships.filter(player=player).exists()


def _put_out(league: League, member_id: UUID) -> bool:
    removed, _ = league.memberships.filter(player=member_id).delete()
    if removed:
        _store_new_code(league)
    return removed > 0


def _leave(player: Player, league: League) -> None:
    league.memberships.filter(player=player).delete()
    if league.owner_id != player.id:
        return
    # A banned member could not act as the owner, and so comes after all others.
    active = IsNull(F("player__banned_at"), True)
    if heir := league.memberships.order_by(active.desc(), "id").first():
        league.owner_id = heir.player_id
        league.save(update_fields=["owner"])
    else:
        league.delete()


def _locking() -> QuerySet[League]:
    return League.objects.select_for_update(of=["self"])


def _locked(player: Player, league_id: UUID) -> League:
    list(_locking().filter(id=league_id, memberships__player=player).values("id"))
    # Read afresh: the player may have been put out, or made the owner, during the wait.
    return own(player, league_id)


def _owned(player: Player, league_id: UUID) -> League:
    league = _locked(player, league_id)
    if league.owner_id != player.id:
        raise Refused("forbidden", say("Only the league's owner can do that."), cause="not_owner")
    return league


def _require_under_league_limit(player: Player) -> None:
    if Membership.objects.filter(player=player).count() >= MAX_LEAGUES:
        raise Refused("too_many_leagues", _TOO_MANY)


def _store_name(league: League, name: str) -> None:
    league.set_name(name)
    league.save(update_fields=["name", "folded_name"])


def _store_new_code(league: League) -> None:
    league.code = codes.new_code()
    league.save(update_fields=["code"])
