"""A table while it waits: joining, leaving, kicking and starting."""

from uuid import UUID

from django.db import transaction

from games import seating
from games.bots import Level
from games.engine.rules import MIN_SEATS
from games.errors import Invalid, Refused
from games.language import say
from games.models import Block, Game, Player
from games.services import clocks, players, reading, seats, tables
from games.services.drafts import Draft, Update


@transaction.atomic
def join(player: Player, game_id: UUID) -> Update:
    players.lock(player)
    game = clocks.locked(game_id)
    if game.seat_of(player) is not None:
        return Update(game)
    _require_welcome(player, game)
    _require_open_seat(player, game)
    tables.require_room(player)
    if game.rematch_of_id:
        player.seats.filter(game=game.rematch_of_id).update(declined_at=None)
    draft = Draft(game)
    draft.admit(player)
    return draft.save()


def leave(player: Player, game_id: UUID) -> Update:
    reading.own_game(player, game_id)
    with transaction.atomic():
        game = clocks.locked(game_id)
        seat = reading.seat_in(game, player)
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
    seat = game.seat_of(Player(id=guest_id))
    if seat is None and game.kicks.filter(player=guest_id).exists():
        return Update(game)
    if seat is None:
        raise Refused("not_found", say("That player has no seat at this table."))
    game.kicks.create(player_id=guest_id)
    draft = Draft(game)
    draft.unseat(seat)
    return draft.save()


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


def _hosts(player: Player, game: Game) -> bool:
    return reading.seat_in(game, player) == seating.HOST and game.kind.hosted


def _require_waiting(game: Game) -> None:
    if game.started:
        raise Refused("already_started", say("The game has already started."))
    if game.status != "waiting":
        raise Refused("game_over", say("This table has closed."), cause="closed")


def _require_welcome(player: Player, game: Game) -> None:
    if game.kicks.filter(player=player).exists():
        raise Refused("forbidden", say("The host has removed you from this table."), cause="kicked")
    hosts = [person.player_id for person in game.people if person.seat == seating.HOST]
    if Block.objects.filter(player__in=hosts, blocked=player).exists():
        # Nobody is told in so many words that they are blocked.
        raise Refused("forbidden", say("You cannot join this table."))


def _require_open_seat(player: Player, game: Game) -> None:
    if game.started:
        raise Refused("table_full", say("This game has already started."), cause="started")
    if game.status != "waiting":
        raise Refused("table_full", say("This table closed before its game began."), cause="closed")
    if seats.kept_at(game) == game.open_seats and not (
        seats.kept().filter(game=game.rematch_of_id, player=player).exists()
    ):
        detail = say("The open seats are kept for the players of the last game.")
        raise Refused("table_full", detail, cause="reserved")
