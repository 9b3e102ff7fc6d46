"""Starting the day's game."""

from collections.abc import Callable

from django.db import transaction
from django.utils import timezone

from daily.models import Attempt, Day
from daily.services import scouting
from games.errors import Refused
from games.language import say
from games.models import Game, Player, Seat
from games.models.games import new_seed
from games.services.play import clocks, event_log
from games.services.play.drafts import Update
from games.services.players import players
from games.services.tables import opening
from games.tables import kinds


@transaction.atomic
def start(
    player: Player, day: Day, address: str, on_new: Callable[[], None]
) -> tuple[Update, bool]:
    """The attempt to play, and whether it is new. `on_new` may refuse a new one."""
    players.lock(player)
    if (
        seat := Seat.objects.still_in(player)
        .filter(game__day=day.date, game__seed=day.seed)
        .first()
    ):
        game = clocks.current(seat.game_id)
        if game.status != "finished":
            return Update(game, event_log.read(game)), False

    now = timezone.now()
    first = not day.attempts.filter(player=player).exists()
    running = now < day.ends_at and not day.final
    if first and not running and not day.is_closed(now):
        raise Refused("not_finished", say("That day has ended. Practice opens when it closes."))
    on_new()
    game = Game(
        kind=kinds.RANKED if first and running else kinds.PRACTICE,
        preset=day.preset,
        rules=day.rules,
        bots=day.bots,
        seed=day.seed,
        attempt_seed=new_seed() if day.deal == "own_cup" else None,
        day=day.date,
        closes_at=day.closes_at,
    )
    shared = running and scouting.address_is_shared(day, player, address)
    if game.kind.ranked:
        # Stored first, so that a game which finishes as it opens still finds its attempt.
        Attempt.objects.create(day=day, player=player, game_id=game.id, shared_address=shared)
    return opening.open_table(player, game), True
