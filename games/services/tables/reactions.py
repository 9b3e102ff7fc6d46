"""Reactions: a channel beside a game's log, which moves no version and no clock."""

import datetime as dt
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone
from msgspec import Struct

from games import models
from games.errors import Refused
from games.language import say
from games.models import Block, Game, Player, Report
from games.models.reactions import ReactionName
from games.services import allowances, sweeps, topics
from games.services.play import clocks, lookup
from games.tables.shapes import Time

MOST_TOLD = 20
OPEN_AFTER_FINISH = dt.timedelta(minutes=10)
KEPT_FOR = dt.timedelta(days=1)
ALLOWANCE = allowances.Allowance(5, dt.timedelta(seconds=10), say("You are reacting too quickly."))


class Reaction(Struct):
    """Ids rise within a game. `seat` is where its sender sits now."""

    id: int
    seat: int
    reaction: ReactionName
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
            Reaction(row.number, self._seats[row.player_id], row.name, row.at)
            for row in self._rows
            if row.number > after
            and row.player_id in self._seats
            and (viewer.id, row.player_id) not in self._blocks
        ]


def send(player: Player, game_id: UUID, reaction: ReactionName) -> None:
    _require_open(lookup.own_game(player, game_id))
    with transaction.atomic():
        # Under the game's lock they commit in the order of their numbers, so none is passed over.
        game = clocks.locked(game_id)
        lookup.seat_in(game, player)
        ALLOWANCE.check(game.reactions.filter(player=player), "at")
        number = (game.last_reaction or 0) + 1
        game.reactions.create(number=number, player=player, name=reaction, at=timezone.now())
        Game.objects.filter(id=game.id).update(last_reaction=number)
        topics.announce_stamped([game.id])


def clear_old() -> None:
    """Those of a game that an open report names stay, for the moderator to read."""
    reported = Report.objects.filter(game=OuterRef("game"), case__closed_at=None)
    old = models.Reaction.objects.filter(at__lt=timezone.now() - KEPT_FOR)
    sweeps.delete(old.exclude(Exists(reported)))


def _require_open(game: Game) -> None:
    if len(game.people) < 2:
        raise Refused("forbidden", say("There is nobody else at this table to see a reaction."))
    if game.finished_at and game.finished_at + OPEN_AFTER_FINISH <= timezone.now():
        raise Refused("game_over", say("This game finished too long ago for a reaction."))
