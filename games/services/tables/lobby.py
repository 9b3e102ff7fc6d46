"""A table while it waits: joining, leaving, kicking, closing and starting."""

from uuid import UUID

from django.db import transaction
from django.db.models import Q

from games.bots import Level
from games.engine.rules import MIN_SEATS
from games.errors import Invalid, Refused
from games.language import say
from games.models import Block, Game, Kick, Player, Seat
from games.services.play import clocks, invitations, lookup
from games.services.play.drafts import Draft, Update
from games.services.players import players
from games.services.tables import opening
from games.tables import kinds, seating


@transaction.atomic
def join(player: Player, game_id: UUID) -> Update:
    players.lock(player)
    game = clocks.locked(game_id)
    if game.seat_of(player) is not None:
        return Update(game)
    _require_welcome(player, game)
    _require_open_seat(player, game)
    opening.require_under_game_limit(player)
    draft = Draft(game)
    draft.admit(player)
    return draft.save()


def leave(player: Player, game_id: UUID) -> Update:
    lookup.own_game(player, game_id)
    with transaction.atomic():
        game = clocks.locked(game_id)
        seat = lookup.seat_in(game, player)
        _require_waiting(game)
        draft = Draft(game)
        draft.unseat(seat)
        return draft.save()


@transaction.atomic
def kick(player: Player, game_id: UUID, guest_id: UUID) -> Update:
    game = clocks.locked(game_id)
    if not _hosts(player, game):
        raise Refused(
            "forbidden", say("Only the host of a table can remove a guest."), cause="not_host"
        )
    _require_waiting(game)
    if guest_id == player.id:
        raise Invalid(
            "player_id",
            say("You cannot remove yourself. Leave the table instead."),
            cause="yourself",
        )
    if not _is_guest(game, guest_id) and not game.kicks.filter(player=guest_id).exists():
        raise Refused("not_found", say("That player has no seat at this table."))
    return _remove(game, guest_id)


@transaction.atomic
def close(player: Player, game_id: UUID) -> Update:
    game = clocks.locked(game_id)
    if not _hosts(player, game):
        raise Refused("forbidden", say("Only the host of a table can close it."), cause="not_host")
    _require_waiting(game)
    draft = Draft(game)
    draft.finish()
    return draft.save()


def kick_everywhere(host: Player, guest: Player) -> None:
    """Inside a transaction, remove a guest from each table at which this host waits."""
    hosted = Seat.objects.still_in(host).filter(
        game__status="waiting", game__kind__in=kinds.where(hosted=True)
    )
    # Each is locked, so whoever is joining it is either seen here or sees this transaction.
    for game_id in hosted.order_by("game_created_at").values_list("game", flat=True):
        game = clocks.locked(game_id)
        hosting = game.status == "waiting" and game.seat_of(host) == seating.HOST
        if hosting and _is_guest(game, guest.id):
            _remove(game, guest.id)


@transaction.atomic
def start(player: Player, game_id: UUID, fill: Level | None = None) -> Update:
    game = clocks.locked(game_id)
    if not _hosts(player, game) or game.status != "waiting":
        raise Refused("forbidden", say("Only the host can start a table, and only while it waits."))
    if game.seats_taken < MIN_SEATS and not fill:
        raise Refused(
            "too_few_players", say("A game needs two players. Wait for a friend to join.")
        )
    draft = Draft(game)
    draft.start(fill)
    return draft.save()


def _is_guest(game: Game, player_id: UUID) -> bool:
    return player_id in game.invited or game.seat_of(Player(id=player_id)) is not None


def _remove(game: Game, guest_id: UUID) -> Update:
    """From their seat, or from the one that is kept for them."""
    Kick.objects.bulk_create([Kick(game=game, player_id=guest_id)], ignore_conflicts=True)
    seat = game.seat_of(Player(id=guest_id))
    if seat is None:
        invitations.decline(game, guest_id)
        return Update(game)
    draft = Draft(game)
    draft.unseat(seat)
    return draft.save()


def _hosts(player: Player, game: Game) -> bool:
    return lookup.seat_in(game, player) == seating.HOST and game.kind.hosted


def _require_waiting(game: Game) -> None:
    if game.started:
        raise Refused("already_started", say("The game has already started."))
    if game.status != "waiting":
        raise Refused("game_over", say("This table has closed."), cause="closed")


def _require_welcome(player: Player, game: Game) -> None:
    invitations.refuse_if_kicked(player, game.id, "forbidden")
    seated = [person.player_id for person in game.people]
    apart = Q(player__in=seated[:1], blocked=player)
    if game.rematch_of_id:
        # Its players were asked without choosing each other, as in a match.
        apart = Q(player__in=seated, blocked=player) | Q(player=player, blocked__in=seated)
    if Block.objects.filter(apart).exists():
        # The same words whoever blocks whom, and they name nobody.
        raise Refused("forbidden", say("You cannot join this table."))


def _require_open_seat(player: Player, game: Game) -> None:
    if game.started:
        raise Refused("table_full", say("This game has already started."), cause="started")
    if game.status != "waiting":
        raise Refused("table_full", say("This table closed before its game began."), cause="closed")
    kept = invitations.kept_for(game)
    if len(kept) >= game.open_seats and player.id not in kept:
        detail = say("The open seats are kept for players who were invited.")
        raise Refused("table_full", detail, cause="reserved")
