"""Creating a game."""

import datetime as dt
from collections.abc import Callable, Collection
from typing import Any
from uuid import UUID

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
from games.services import signals, sweeps
from games.services.play import clocks, event_log, invitations
from games.services.play.drafts import Draft, Update
from games.services.players import players
from games.services.tables import challenges
from games.tables import kinds

MAX_UNFINISHED_GAMES = 50
DEFAULT_TURN_SECONDS = 120
KEYS_KEPT_FOR = dt.timedelta(hours=48)


class NewGame(msgspec.Struct, frozen=True):
    preset: str = CLASSIC
    rules: dict[str, Any] = {}
    bots: list[Level] | None = None
    open_seats: int = 0
    turn_seconds: int | None = None
    # Unset is left out of the digest, which is then the one that earlier releases stored.
    invite: list[UUID] | msgspec.UnsetType = msgspec.UNSET

    @property
    def digest(self) -> str:
        return codes.digest(msgspec.json.encode(self, order="sorted").decode())


@transaction.atomic
def create(
    player: Player,
    request: NewGame,
    key: str | None = None,
    on_inviting: Callable[[int], None] = lambda guests: None,
) -> Update:
    """`on_inviting` may refuse a challenge that is otherwise sound. A repeat does not reach it."""
    players.lock(player)
    earlier = IdempotencyKey.objects.filter(player=player, key=key).first() if key else None
    if earlier and earlier.request_digest != request.digest:
        raise Refused("idempotency_key_reused", say("That Idempotency-Key made a different game."))
    if earlier:
        game = clocks.current(earlier.game_id)
        return Update(game, event_log.read(game))

    game = _as_requested(request)
    require_under_game_limit(player)
    if game.invited:
        challenges.require_known(player, game.invited)
        on_inviting(len(game.invited))
    update = open_table(player, game)
    if game.invited:
        signals.challenged.send(Game, game=game, sender_id=player.id)
    if key:
        IdempotencyKey.objects.create(
            player=player, key=key, request_digest=request.digest, game=game
        )
    return update


def open_table(creator: Player, game: Game, declined: Collection[UUID] = ()) -> Update:
    """Inside a transaction, store a new game. It starts at once if no seat is open.

    `declined` are those of its `invited` for whom no seat is kept.
    """
    game.invite_code = codes.new_code() if game.kind.hosted else None
    game.watched, game.people = game.kind.live, []
    game.save(force_insert=True)
    invitations.send(game, creator, declined)
    draft = Draft(game, game.created_at)
    draft.seat(creator)
    return draft.save()


def offered_preset(slug: str) -> Preset:
    preset = pool.offered_preset(slug)
    if preset is None:
        detail = say("There is no preset called {preset}.", preset=slug)
        raise Invalid("preset", detail, cause="not_found")
    return preset


def require_under_game_limit(player: Player) -> None:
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

    invited = tuple(dict.fromkeys(request.invite or ()))
    friends = request.open_seats + len(invited)
    default_bots: list[Level] = [] if friends else ["normal"]
    bots = default_bots if request.bots is None else request.bots
    try:
        check_seats(rules, 1 + len(bots) + friends)
    except InvalidRules as error:
        field = "invite" if invited else "open_seats" if friends else "bots"
        raise Invalid(field, error.detail, cause=error.cause) from None

    if request.turn_seconds and not friends:
        raise Invalid(
            "turn_seconds", say("Only a game with friends has a clock."), cause="no_clock"
        )
    default_seconds = DEFAULT_TURN_SECONDS if friends else 0
    return Game(
        kind=kinds.FRIENDS if friends else kinds.SOLO,
        preset=preset.slug,
        rules=rules,
        bots=tuple(bots),
        open_seats=friends,
        invited=invited,
        turn_seconds=default_seconds if request.turn_seconds is None else request.turn_seconds,
    )
