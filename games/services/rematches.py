"""The next game of a finished table. `seats.kept` says who is expected at it."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.engine.events import RematchOpened
from games.errors import Refused
from games.language import say
from games.models import Game, Player
from games.services import clocks, lobby, players, reading, seats, tables, topics
from games.services.drafts import Draft, Update


@transaction.atomic
def accept(player: Player, game_id: UUID) -> tuple[Update, bool]:
    """The next game, and whether this request made it."""
    players.lock(player)
    last = _finished(player, game_id)
    if next_id := last.rematches.values_list("id", flat=True).first():
        offered = clocks.locked(next_id)
        if offered.started or offered.status == "waiting":
            return lobby.join(player, next_id), False
        # It closed unplayed, and a game has one rematch at a time.
        last.rematches.update(rematch_of=None)
    return _open(player, last), True


@transaction.atomic
def decline(player: Player, game_id: UUID) -> None:
    last = _finished(player, game_id)
    last.seats.filter(player=player).update(declined_at=timezone.now())
    topics.announce([player.id])


def _finished(player: Player, game_id: UUID) -> Game:
    last = clocks.locked(game_id)
    reading.seat_in(last, player)
    if not last.kind.rematch:
        raise Refused(
            "forbidden",
            say("The daily game has no rematch. Start a practice attempt."),
            cause="no_rematch",
        )
    if last.status != "finished":
        raise Refused("not_finished", say("This game has not finished yet."))
    return last


def _open(player: Player, last: Game) -> Update:
    others = seats.willing().filter(game=last).exclude(player=player)
    friends = others.exclude(player__blocks__blocked=player)
    open_seats = friends.exclude(player__blocked_by__player=player).count()
    if not open_seats and not last.bots:
        raise Refused("too_few_players", say("Nobody from that game is left to play."))
    tables.require_room(player)
    if last.kind.live:
        last.seats.filter(player=player).update(declined_at=None)
    game = Game(
        mode=last.mode,
        preset=last.preset,
        rules=last.rules,
        bots=last.bots,
        turn_seconds=last.turn_seconds,
        open_seats=open_seats,
        rematch_of=last,
    )
    update = tables.open_table(player, game)
    draft = Draft(last)
    draft.log(RematchOpened(game.id))
    draft.save()
    return update
