"""A change to one game: worked out in memory, then saved whole or not at all."""

import datetime as dt
from collections.abc import Sequence
from contextlib import nullcontext
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games import bots, elo, seating
from games.bots import Level
from games.engine import table as engine
from games.engine.events import GameFinished, Record, SeatJoined, SeatLeft, SeatOut
from games.engine.moves import Move
from games.engine.state import Table, with_seat
from games.engine.view import view
from games.models import Game, Person, Player, Seat, statements
from games.models.statements import Entry
from games.services import ratings, seats, signals

ABANDONED_AFTER = dt.timedelta(days=30)


class Update(NamedTuple):
    game: Game
    entries: Sequence[Entry] = ()


class Overtaken(Exception):
    """The game changed after this draft read it. Nothing was saved."""


class Draft:
    """It needs no lock, even while computers think: `save` checks that nothing has changed."""

    def __init__(self, game: Game, now: dt.datetime | None = None) -> None:
        self.game = game
        self.now = now or timezone.now()
        self._dice = game.dice
        self._records: list[Record] = []
        self._was_waiting = game.status == "waiting"
        self._people_as_read = game.people

    @property
    def table(self) -> Table:
        assert self.game.table, "the game has not started"
        return self.game.table

    def log(self, *records: Record) -> None:
        self._records += records

    def seat(self, player: Player) -> None:
        """The game starts once no seat is open."""
        self._arrange([*self.game.people, Person(0, player.id, player.name, player.tied)])
        if not self.game.open_seats:
            self.start()
        elif self.game.kind.rated:
            self._arrange(ratings.as_of_now(self.game.people))

    def admit(self, player: Player) -> None:
        """Give an open seat to a guest."""
        self.log(SeatJoined(self.game.seats_taken))
        self.game.open_seats -= 1
        self.seat(player)

    def unseat(self, seat: int) -> None:
        """Open a seat again. A table closes when its last person has gone."""
        self.log(SeatLeft(seat))
        self.game.open_seats += 1
        self._arrange([person for person in self.game.people if person.seat != seat])
        if not self.game.people:
            self.finish()

    def start(self, fill: Level | None = None) -> None:
        """Computers of level `fill` take the open seats. In a rated game, the ratings choose it."""
        game, people = self.game, self.game.people
        if game.kind.rated:
            people = ratings.as_of_now(people)
            if game.open_seats:
                fill = elo.nearest_level([person.rating or 0 for person in people])
                game.bot_rating = elo.computers()[fill]
        if fill:
            game.bots += (fill,) * game.open_seats
        self._arrange(people)
        game.status, game.open_seats, game.timeouts = "playing", 0, (0,) * game.seats_taken
        seated = [person.seat for person in game.people]
        self._take(engine.start(game.rules, game.seats_taken, seated, self._dice))

    def play(self, move: Move) -> None:
        self._take(engine.play(self.table, move, self._dice))

    def play_turn_as(self, level: Level) -> None:
        """Have a computer play the whole turn: a show, look or reroll does not end it."""
        while True:
            round = self.table.round
            stream = self._dice.stream(round.decision)
            self.play(bots.choose(level, view(self.table, round.turn), stream))
            if not self.table.round.mid_turn:
                return

    def resign(self, seat: int) -> None:
        self._take(engine.resign(self.table, seat, self._dice))

    def finish(self) -> None:
        """End the game as it stands. A table that never started gives no points."""
        if self.game.table:
            self._take(engine.finish(self.table))
        else:
            self.game.status, self.game.open_seats = "finished", 0
            self.log(GameFinished(winner=None, points=()))

    def set_timeouts(self, seat: int, timeouts: int) -> None:
        self.game.timeouts = with_seat(self.game.timeouts, seat, timeouts)

    def save(self) -> Update:
        """Play the computers up to a person's turn, and store it all."""
        game = self.game
        while game.status == "playing" and (level := game.bot_at(self.table.round.turn)):
            self.play_turn_as(level)

        numbered = enumerate(self._records, start=game.version + 1)
        entries = [Entry(seq, self.now, record) for seq, record in numbered]
        game.version += len(entries)
        game.updated_at, game.due_at, game.packed = self.now, self._due_at(), False

        # Most moves write nothing else, and then the one statement needs no transaction around it.
        scored, topics = self._scored(), self._topics()
        tied = len(game.people) > 1 and any(person.tied for person in game.people)
        reseated = game.people != self._people_as_read
        with transaction.atomic(savepoint=False) if scored or tied or reseated else nullcontext():
            saved = statements.advance(game, self._records, topics)
            if saved and reseated:
                seats.store(game, self._people_as_read)
            if saved and scored:
                self._store_points(scored)
            if saved and tied:
                signals.tied_table_saved.send(Game, game=game, records=self._records)
        if not saved:
            raise Overtaken
        transaction.on_commit(lambda: signals.game_changed.send(Game, topics=topics))
        return Update(game, entries)

    def _arrange(self, people: Sequence[Person]) -> None:
        self.game.people = [
            person._replace(seat=seating.seat_of_person(place, self.game.bots))
            for place, person in enumerate(people)
        ]

    def _take(self, step: engine.Step) -> None:
        self.game.table = step.table
        if step.table.finished:
            self.game.status, self.game.winner = "finished", step.table.winner
        self.log(*step.records)

    def _due_at(self) -> dt.datetime | None:
        game = self.game
        if not game.kind.live or game.status == "finished":
            return None
        if game.status == "waiting" and game.starts_at:
            return game.starts_at
        if game.status == "waiting" or not game.turn_seconds:
            return self.now + ABANDONED_AFTER
        if self.table.round.mid_turn:
            return game.due_at
        return self.now + dt.timedelta(seconds=game.turn_seconds)

    def _topics(self) -> set[UUID]:
        """The game, and each player whose inbox this may change."""
        game = self.game
        if not game.kind.live:
            return {game.id}
        topics = {game.id, *(person.player_id for person in game.people)}
        if game.rematch_of_id and self._was_waiting:
            topics.update(
                Seat.objects.filter(game=game.rematch_of_id).values_list("player", flat=True)
            )
        return topics

    def _scored(self) -> set[int]:
        """The people whose points this draft fixes."""
        people = {person.seat for person in self.game.people}
        if any(isinstance(record, GameFinished) and record.points for record in self._records):
            return people
        return people & {record.seat for record in self._records if isinstance(record, SeatOut)}

    def _store_points(self, scored: set[int]) -> None:
        for seat in scored:
            Seat.objects.filter(game=self.game, number=seat).update(points=self.table.points[seat])
        if self.table.finished:
            if self.game.kind.rated:
                ratings.settle(self.game)
            signals.game_finished.send(Game, game=self.game)
