"""Starting the day's game."""

from django.db import transaction
from django.utils import timezone

from daily.models import Attempt, Day
from daily.services import scouting
from games.errors import Refused
from games.models import Game, Player, Seat
from games.services import clocks, players, reading, tables
from games.services.drafts import Update


@transaction.atomic
def start(player: Player, day: Day, address: str) -> tuple[Update, bool]:
    """The attempt to play, and whether it is new."""
    players.lock(player)
    if seat := Seat.objects.still_in(player).filter(game__day=day.date).first():
        game = clocks.current(seat.game_id)
        if game.status != "finished":
            return Update(game, reading.log(game)), False

    now = timezone.now()
    first = not day.attempts.filter(player=player).exists()
    if first and day.ends_at <= now < day.closes_at:
        raise Refused("not_finished", "That day has ended. Practice opens when it closes.")
    game = Game(
        mode="daily",
        preset=day.preset,
        rules=day.rules,
        bots=day.bots,
        seed=day.seed,
        day=day.date,
        ranked=first and now < day.ends_at,
        closes_at=day.closes_at,
    )
    shared = now < day.ends_at and scouting.address_is_shared(day, player, address)
    if game.ranked:
        # Stored first, so that a game which finishes as it opens still finds its attempt.
        Attempt.objects.create(day=day, player=player, game_id=game.id, shared_address=shared)
    return tables.open_table(player, game), True
