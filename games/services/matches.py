"""Seating strangers together. A match that has waited long enough is started by `clocks`."""

import datetime as dt
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games import kinds
from games.engine.presets import CLASSIC
from games.engine.rules import InvalidRules, Rules, check_seats
from games.errors import Invalid
from games.models import Game, Player, pool, statements
from games.services import clocks, players, tables
from games.services.drafts import Draft, Update

USUAL_SEATS = 4
WAIT = dt.timedelta(seconds=15)
TURN_SECONDS = 30


@transaction.atomic
def enter(player: Player, preset: str = CLASSIC, seats: int | None = None) -> tuple[Update, bool]:
    """The player's match, and whether the seat is new."""
    players.lock(player)
    if game := _match_of(player):
        return Update(game), False

    chosen = tables.offered_preset(preset)
    seats = min(USUAL_SEATS, chosen.rules.max_seats) if seats is None else seats
    try:
        check_seats(chosen.rules, seats)
    except InvalidRules as error:
        raise Invalid("seats", error.detail, cause=error.cause) from None
    tables.require_room(player)
    pool.lock(chosen.slug, seats)
    return _seat(player, chosen.slug, chosen.rules, seats), True


def part(player: Player, other_id: UUID) -> None:
    """Under a player's lock, move them to another table if they wait at one with this other."""
    game = _match_of(player)
    if game is None or game.started:
        return
    assert game.match_seats
    # Whoever joins after this sees the block, and whoever joined before is seen here.
    pool.lock(game.preset, game.match_seats)
    game = clocks.locked(game.id)
    seat, together = game.seat_of(player), game.seat_of(Player(id=other_id)) is not None
    if game.status == "waiting" and together and seat is not None:
        seats = game.seats_taken + game.open_seats
        draft = Draft(game)
        draft.unseat(seat)
        draft.save()
        _seat(player, game.preset, game.rules, seats)


def _match_of(player: Player) -> Game | None:
    if (game_id := pool.match_of(player)) is None:
        return None
    # Reading it may fire the timeout that puts them out.
    game = clocks.current(game_id)
    seat = game.seat_of(player)
    return game if seat is not None and game.is_in(seat) else None


def _seat(player: Player, preset: str, rules: Rules, seats: int) -> Update:
    now = timezone.now()
    game_id = pool.oldest_open_to(player, preset, seats, now)
    if game_id and (waiting := statements.game_with_people(game_id)):
        draft = Draft(waiting, now)
        draft.admit(player)
        return draft.save()
    game = Game(
        mode=kinds.MATCH.mode,
        created_at=now,
        preset=preset,
        rules=rules,
        bots=(),
        open_seats=seats - 1,
        turn_seconds=TURN_SECONDS,
        starts_at=now + WAIT,
        match_seats=seats,
    )
    return tables.open_table(player, game)
