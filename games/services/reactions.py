"""Reactions: a channel beside a game's log, which moves no version and no clock."""

import datetime as dt
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from msgspec import Struct

from games import models
from games.engine.events import GameFinished
from games.errors import Refused
from games.language import say
from games.models import Block, Game, Player
from games.models.manners import Gesture
from games.services import allowances, clocks, logs, reading, sweeps, topics
from games.shapes import Time

MOST_TOLD = 20
OPEN_AFTER_FINISH = dt.timedelta(minutes=10)
KEPT_FOR = dt.timedelta(days=1)
ALLOWANCE = allowances.Allowance(5, dt.timedelta(seconds=10), say("You are reacting too quickly."))


class Reaction(Struct):
    """Ids rise within a game. `seat` is where its sender sits now."""

    id: int
    seat: int
    reaction: Gesture
    at: Time


class Recent:
    """A game's latest reactions, read once for all its viewers. With none new, it costs nothing."""

    def __init__(self, game: Game, after: int | None) -> None:
        self._seats = {person.player_id: person.seat for person in game.people}
        self._rows: list[models.Reaction] = []
        self._blocks: set[tuple[UUID, UUID]] = set()
        last = game.last_reaction or 0
        if after is not None and after < last:
            rows = game.reactions.filter(number__gt=max(after, last - MOST_TOLD), number__lte=last)
            self._rows = list(rows.order_by("number"))
            blocks = Block.objects.filter(player__in=self._seats, blocked__in=self._seats)
            self._blocks = set(blocks.values_list("player", "blocked"))

    def told(self, viewer: Player | None, after: int | None) -> list[Reaction]:
        if viewer is None or after is None:
            return []
        return [
            Reaction(row.number, self._seats[row.player_id], row.gesture, row.at)
            for row in self._rows
            if row.number > after
            and row.player_id in self._seats
            and (viewer.id, row.player_id) not in self._blocks
        ]


def send(player: Player, game_id: UUID, reaction: Gesture) -> None:
    _require_open(reading.own_game(player, game_id))
    with transaction.atomic():
        # Under the game's lock they commit in the order of their numbers, so none is passed over.
        game = clocks.locked(game_id)
        reading.seat_in(game, player)
        ALLOWANCE.check(game.reactions.filter(player=player), "at")
        number = (game.last_reaction or 0) + 1
        game.reactions.create(number=number, player=player, gesture=reaction, at=timezone.now())
        Game.objects.filter(id=game.id).update(last_reaction=number)
        topics.announce([game.id])


def clear_old() -> None:
    sweeps.delete(models.Reaction.objects.filter(at__lt=timezone.now() - KEPT_FOR))


def _require_open(game: Game) -> None:
    if len(game.people) < 2:
        raise Refused("forbidden", say("There is nobody else at this table to see a reaction."))
    if game.status == "finished" and _finished_at(game) + OPEN_AFTER_FINISH <= timezone.now():
        raise Refused("game_over", say("This game finished too long ago for a reaction."))


def _finished_at(game: Game) -> dt.datetime:
    """Not `updated_at`, which a rematch moves."""
    return next(at for _, at, record in logs.read(game) if isinstance(record, GameFinished))
