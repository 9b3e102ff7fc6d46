"""Creating a game."""

import datetime as dt
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

from games import codes
from games.bots import Level
from games.engine.presets import CLASSIC
from games.engine.rules import InvalidRules, amend, check_seats
from games.errors import Invalid, Refused
from games.language import plural, say
from games.models import Game, IdempotencyKey, Player, Preset, pool
from games.services import clocks, logs, players, sweeps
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
        raise Refused("idempotency_key_reused", say("That Idempotency-Key made a different game."))
    if earlier:
        game = clocks.current(earlier.game_id)
        return Update(game, logs.read(game))

    game = _as_requested(request)
    require_room(player)
    update = open_table(player, game)
    if key:
        IdempotencyKey.objects.create(
            player=player, key=key, request_digest=request.digest, game=game
        )
    return update


def open_table(creator: Player, game: Game) -> Update:
    """Inside a transaction, store a new game. It starts at once if no seat is open."""
    game.invite_code = codes.new_code() if game.kind.hosted else None
    game.watched, game.people = game.kind.live, []
    game.save(force_insert=True)
    draft = Draft(game, game.created_at)
    draft.seat(creator)
    return draft.save()


def offered_preset(slug: str) -> Preset:
    preset = pool.offered_preset(slug)
    if preset is None:
        detail = say("There is no preset called {preset}.", preset=slug)
        raise Invalid("preset", detail, cause="not_found")
    return preset


def require_room(player: Player) -> None:
    if pool.unfinished_games(player) >= MAX_UNFINISHED_GAMES:
        raise Refused(
            "too_many_games",
            plural(
                "You have {max} unfinished game. Finish or resign one first.",
                "You have {max} unfinished games. Finish or resign one first.",
                max=MAX_UNFINISHED_GAMES,
            ),
        )


def clear_old_keys() -> None:
    sweeps.delete(IdempotencyKey.objects.filter(created_at__lt=timezone.now() - KEYS_KEPT_FOR))


def _as_requested(request: NewGame) -> Game:
    preset = offered_preset(request.preset)
    try:
        rules = amend(preset.rules, request.rules)
    except InvalidRules as error:
        raise Invalid(f"rules.{error.option}", error.detail, cause=error.cause) from None

    friends = request.open_seats
    default_bots: list[Level] = [] if friends else ["normal"]
    bots = default_bots if request.bots is None else request.bots
    try:
        check_seats(rules, 1 + len(bots) + friends)
    except InvalidRules as error:
        raise Invalid(
            "open_seats" if friends else "bots", error.detail, cause=error.cause
        ) from None

    if request.turn_seconds and not friends:
        raise Invalid(
            "turn_seconds", say("Only a game with friends has a clock."), cause="no_clock"
        )
    default_seconds = DEFAULT_TURN_SECONDS if friends else 0
    return Game(
        mode="friends" if friends else "solo",
        preset=preset.slug,
        rules=rules,
        bots=tuple(bots),
        open_seats=friends,
        turn_seconds=default_seconds if request.turn_seconds is None else request.turn_seconds,
    )
