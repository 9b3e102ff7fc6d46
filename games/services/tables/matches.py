"""Seating strangers together. A match that has waited long enough is started by `clocks`."""

import datetime as dt
from contextlib import suppress
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.engine.presets import CLASSIC
from games.engine.rules import InvalidRules, Rules, check_seats
from games.errors import Invalid, Refused
from games.language import say
from games.models import Game, Player, Walkout, pool, statements
from games.services import allowances, sweeps
from games.services.play import clocks
from games.services.play.drafts import Draft, Update
from games.services.players import players
from games.services.tables import opening
from games.tables import kinds

USUAL_SEATS = 4
TURN_SECONDS = 30
# Leaving is never refused, since that would hold a player to a rated game. Coming back is.
WALKOUTS = allowances.Allowance(
    5, dt.timedelta(minutes=10), say("You have left too many matches before they started.")
)


@transaction.atomic
def enter(
    player: Player,
    preset: str = CLASSIC,
    seats: int | None = None,
    *,
    any_seats: bool = False,
    against_computers: bool = False,
) -> tuple[Update, bool]:
    """The player's match, and whether the seat is new."""
    players.lock(player)
    if game := _match_of(player):
        return Update(game), False

    chosen = opening.offered_preset(preset)
    seats = min(USUAL_SEATS, chosen.rules.max_seats) if seats is None else seats
    try:
        check_seats(chosen.rules, seats)
    except InvalidRules as error:
        raise Invalid("seats", error.detail, cause=error.cause) from None
    opening.require_under_game_limit(player)
    if against_computers:
        return _start_alone(player, chosen.slug, chosen.rules, seats), True
    _require_few_walkouts(player)
    pool.lock(chosen.slug)
    return _seat(player, chosen.slug, chosen.rules, seats, any_seats=any_seats), True


def part(player: Player, other_id: UUID) -> None:
    """Under a player's lock, move them to another table if they wait at one with this other."""
    game = _match_of(player)
    if game is None or game.started:
        return
    # Whoever joins after this sees the block, and whoever joined before is seen here.
    pool.lock(game.preset)
    game = clocks.locked(game.id)
    seat, together = game.seat_of(player), game.seat_of(Player(id=other_id)) is not None
    if game.status == "waiting" and together and seat is not None:
        seats = game.seats_taken + game.open_seats
        draft = Draft(game)
        draft.unseat(seat)
        draft.save()
        with suppress(Refused):
            _require_few_walkouts(player)
            _seat(player, game.preset, game.rules, seats)


def clear_old_walkouts() -> None:
    sweeps.delete(Walkout.objects.filter(at__lt=timezone.now() - WALKOUTS.within))


def _require_few_walkouts(player: Player) -> None:
    WALKOUTS.check(Walkout.objects.filter(player=player.id), "at")


def _match_of(player: Player) -> Game | None:
    if (game_id := pool.match_of(player)) is None:
        return None
    # Reading it may fire the timeout that puts them out.
    game = clocks.current(game_id)
    seat = game.seat_of(player)
    return game if seat is not None and game.is_in(seat) else None


def _seat(
    player: Player, preset: str, rules: Rules, seats: int, *, any_seats: bool = False
) -> Update:
    now = timezone.now()
    game_id = pool.oldest_open_to(player, preset, None if any_seats else seats, now)
    if game_id and (waiting := statements.game_with_people(game_id)):
        draft = Draft(waiting, now)
        draft.admit(player)
        return draft.save()
    wait = dt.timedelta(seconds=settings.MATCH_WAIT)
    return opening.open_table(player, _table(preset, rules, seats, now, wait))


def _start_alone(player: Player, preset: str, rules: Rules, seats: int) -> Update:
    now = timezone.now()
    opened = opening.open_table(player, _table(preset, rules, seats, now, dt.timedelta()))
    draft = Draft(opened.game, now)
    draft.start()
    return draft.save()


def _table(preset: str, rules: Rules, seats: int, now: dt.datetime, wait: dt.timedelta) -> Game:
    return Game(
        kind=kinds.MATCH,
        created_at=now,
        preset=preset,
        rules=rules,
        bots=(),
        open_seats=seats - 1,
        turn_seconds=TURN_SECONDS,
        starts_at=now + wait,
        match_seats=seats,
    )
