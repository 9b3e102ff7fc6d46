"""Setting up a game: creating it, seating friends, starting, and the rematch."""

import datetime as dt
from typing import Any
from uuid import UUID

import msgspec
from django.db import transaction
from django.utils import timezone

from games import codes
from games.bots import Level
from games.engine.events import RematchOpened, SeatJoined
from games.engine.presets import CLASSIC
from games.engine.rules import MIN_SEATS, InvalidRules, amend, check_seats
from games.errors import Invalid, Refused
from games.models import Game, IdempotencyKey, Person, Player, Preset, Seat
from games.services import clocks, logs, players, reading, sweeps
from games.services.drafts import Draft, Update

MAX_UNFINISHED_GAMES = 50
DEFAULT_TURN_SECONDS = 120
KEYS_KEPT_FOR = dt.timedelta(hours=48)


class NewGame(msgspec.Struct, frozen=True):
    preset: str = CLASSIC
    rules: dict[str, Any] = {}
    bots: list[Level] | None = None
    open_seats: int = 0
    turn_seconds: int | None = None

    @property
    def digest(self) -> str:
        return codes.digest(msgspec.json.encode(self, order="sorted").decode())


@transaction.atomic
def create(player: Player, request: NewGame, key: str | None = None) -> Update:
    players.lock(player)
    earlier = IdempotencyKey.objects.filter(player=player, key=key).first() if key else None
    if earlier and earlier.request_digest != request.digest:
        raise Refused("idempotency_key_reused", "That Idempotency-Key made a different game.")
    if earlier:
        game = clocks.current(earlier.game_id)
        return Update(game, logs.read(game))

    game = _as_requested(request)
    _require_room(player)
    update = open_table(player, game)
    if key:
        IdempotencyKey.objects.create(
            player=player, key=key, request_digest=request.digest, game=game
        )
    return update


def open_table(creator: Player, game: Game) -> Update:
    """Inside a transaction, store a new game. It starts at once if no seat is open."""
    if game.mode == "friends":
        game.invite_code, game.watched = codes.new_code(), True
    game.save(force_insert=True)
    game.people = []
    _seat(game, creator, 0)
    draft = Draft(game, game.created_at)
    if not game.open_seats:
        draft.start()
    return draft.save()


@transaction.atomic
def join(player: Player, game_id: UUID) -> Update:
    players.lock(player)
    game = clocks.locked(game_id)
    if game.seat_of(player) is not None:
        return Update(game)
    if game.status != "waiting":
        raise Refused("table_full", "This table has no open seat.")
    if game.rematch_of_id and not player.seats.filter(game=game.rematch_of_id).exists():
        raise Refused("table_full", "The open seats are kept for the players of the last game.")
    _require_room(player)

    draft = Draft(game)
    draft.log(SeatJoined(game.seats_taken))
    _seat(game, player, game.seats_taken)
    game.open_seats -= 1
    if not game.open_seats:
        draft.start()
    return draft.save()


@transaction.atomic
def start(player: Player, game_id: UUID) -> Update:
    game = clocks.locked(game_id)
    if reading.seat_in(game, player) != 0 or game.status != "waiting":
        raise Refused("forbidden", "Only the host can start a table, and only while it waits.")
    if game.seats_taken < MIN_SEATS:
        raise Refused("too_few_players", "A game needs two players. Wait for a friend to join.")
    draft = Draft(game)
    draft.start()
    return draft.save()


@transaction.atomic
def rematch(player: Player, game_id: UUID) -> tuple[Update, bool]:
    """The next game, and whether this request made it."""
    players.lock(player)
    last = clocks.locked(game_id)
    reading.seat_in(last, player)
    if last.mode == "daily":
        raise Refused("forbidden", "The daily game has no rematch. Start a practice attempt.")
    if last.status != "finished":
        raise Refused("not_finished", "This game has not finished yet.")
    if next_id := last.rematches.values_list("id", flat=True).first():
        return join(player, next_id), False

    friends = last.seats.filter(player__name__isnull=False, player__banned_at=None).count() - 1
    if not friends and not last.bots:
        raise Refused("too_few_players", "Nobody from that game is left to play.")
    _require_room(player)
    game = Game(
        mode=last.mode,
        preset=last.preset,
        rules=last.rules,
        bots=last.bots,
        turn_seconds=last.turn_seconds,
        open_seats=friends,
        rematch_of=last,
    )
    update = open_table(player, game)
    draft = Draft(last)
    draft.log(RematchOpened(game.id))
    draft.save()
    return update, True


def clear_old_keys() -> None:
    sweeps.delete(IdempotencyKey.objects.filter(created_at__lt=timezone.now() - KEYS_KEPT_FOR))


def _as_requested(request: NewGame) -> Game:
    preset = Preset.objects.offered(request.preset)
    if preset is None:
        raise Invalid("preset", f"There is no preset called {request.preset}.")
    try:
        rules = amend(preset.rules, request.rules)
    except InvalidRules as error:
        raise Invalid(f"rules.{error.option}", error.detail) from None

    friends = request.open_seats
    default_bots: list[Level] = [] if friends else ["normal"]
    bots = default_bots if request.bots is None else request.bots
    try:
        check_seats(rules, 1 + len(bots) + friends)
    except InvalidRules as error:
        raise Invalid("open_seats" if friends else "bots", error.detail) from None

    if request.turn_seconds and not friends:
        raise Invalid("turn_seconds", "Only a game with friends has a clock.")
    default_seconds = DEFAULT_TURN_SECONDS if friends else 0
    return Game(
        mode="friends" if friends else "solo",
        preset=preset.slug,
        rules=rules,
        bots=tuple(bots),
        open_seats=friends,
        turn_seconds=default_seconds if request.turn_seconds is None else request.turn_seconds,
    )


def _require_room(player: Player) -> None:
    if Seat.objects.still_in(player).exclude(game__mode="daily").count() >= MAX_UNFINISHED_GAMES:
        raise Refused(
            "too_many_games",
            f"You have {MAX_UNFINISHED_GAMES} unfinished games. Finish or resign one first.",
        )


def _seat(game: Game, player: Player, number: int) -> None:
    Seat.objects.create(game=game, number=number, player=player, game_created_at=game.created_at)
    game.people.append(Person(number, player.id, player.name, player.tied))
