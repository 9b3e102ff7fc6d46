"""Reading a game as of now. Whoever reads it first, a request or a sweep, fires what is due."""

import datetime as dt
from contextlib import suppress
from uuid import UUID

from django.utils import timezone

from games.engine.events import TimedOut
from games.errors import Refused
from games.language import say
from games.models import Game, Player, statements
from games.services import sweeps
from games.services.play.drafts import ABANDONED_AFTER, Draft, Overtaken
from games.tables import kinds

TIMEOUTS_TO_RESIGN = 3


def current(game_id: UUID) -> Game:
    return as_of_now(statements.game_with_people(game_id))


def as_of_now(game: Game | None) -> Game:
    """`current`, of a game that has just been read."""
    while game:
        draft = _overdue(game, timezone.now())
        if draft is None:
            return game
        # Of all who find the same deadline, the version lets exactly one fire it.
        with suppress(Overtaken):
            return draft.save().game
        game = statements.game_with_people(game.id)
    raise no_such_game()


def lock(game_id: UUID) -> None:
    """Nobody else can change it until the transaction ends. It is not read, so may be damaged."""
    list(Game.objects.select_for_update(no_key=True).filter(id=game_id).values("id"))


def locked(game_id: UUID) -> Game:
    lock(game_id)
    return current(game_id)


def no_such_game() -> Refused:
    return Refused("not_found", say("There is no such game."))


def catch_up(player: Player) -> None:
    """Fire whatever is due in the games of a player."""
    now, games = timezone.now(), player.seats.values_list("game_id", flat=True)
    forfeited = games.filter(points=None, game__kind=kinds.RANKED, game__closes_at__lte=now)
    # A table of friends goes on after this player is out, so here every seat counts.
    for game_id in forfeited.union(games.filter(game__due_at__lte=now)):
        with sweeps.surviving(game_id):
            current(game_id)


def sweep() -> None:
    """Fire every deadline that has passed, start matches, and finish abandoned tables."""
    due = Game.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    sweeps.sweep(due, "id", current)


def timeouts_left(game: Game) -> list[int]:
    """By seat, how many more would resign it. A game with no clock has none."""
    used = game.timeouts or (0,) * game.seats_taken
    return [TIMEOUTS_TO_RESIGN - each for each in used] if game.turn_seconds else []


def _overdue(game: Game, now: dt.datetime) -> Draft | None:
    if game.forfeit_at and game.forfeit_at <= now:
        draft = Draft(game, game.forfeit_at)
        draft.resign(0, "day_closed")
        return draft
    if game.due_at is None or now < game.due_at:
        return None

    # The next clock starts now, not at the missed deadline: an outage costs one turn at most.
    draft = Draft(game, now)
    if game.kind.matched and not game.started:
        draft.start()
    elif game.deadline is None or game.updated_at + ABANDONED_AFTER <= now:
        draft.finish()
    else:
        _time_out(draft)
    return draft


def _time_out(draft: Draft) -> None:
    seat = draft.table.round.turn
    timeouts = draft.game.timeouts[seat] + 1
    draft.set_timeouts(seat, timeouts)
    draft.log(TimedOut(seat))
    if timeouts < TIMEOUTS_TO_RESIGN:
        draft.play_turn_as("normal")
    else:
        draft.resign(seat, "timed_out")
