"""A change to one game: worked out in memory, then saved whole or not at all."""

import datetime as dt
from collections.abc import Sequence
from contextlib import nullcontext
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games import bots
from games.bots import Level
from games.engine import replay
from games.engine import table as engine
from games.engine.events import Departure, GameFinished, Record, SeatJoined, SeatLeft, SeatOut
from games.engine.moves import Move
from games.engine.state import Table, with_seat
from games.engine.view import view
from games.models import Game, Person, Player, statements
from games.models.statements import Entry
from games.services import signals, topics
from games.services.play import event_log, invitations, seats
from games.services.ratings import ratings
from games.tables import seating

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
        self._called_off = False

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
                fill, game.bot_rating = ratings.computers_for(game)
        if fill:
            game.bots += (fill,) * game.open_seats
        self._arrange(people)
        game.status, game.open_seats, game.timeouts = "playing", 0, (0,) * game.seats_taken
        seated = [person.seat for person in game.people]
        self._take(engine.start(game.rules, game.seats_taken, seated, self._dice))

    def play(self, seat: int, move: Move) -> None:
        self._take(engine.play(self.table, seat, move, self._dice))

    def play_turn_as(self, level: Level) -> None:
        """Have a computer play the whole turn: a show, look or reroll does not end it."""
        while True:
            round = self.table.round
            stream = self._dice.stream(round.decision)
            self.play(round.turn, bots.choose(level, view(self.table, round.turn), stream))
            if not self.table.round.mid_turn:
                return

    def resign(self, seat: int, cause: Departure) -> None:
        self._take(engine.resign(self.table, seat, self._dice, cause))

    def finish(self) -> None:
        """End the game as it stands. A table that never started gives no points."""
        if self.game.table:
            self._take(engine.finish(self.table))
        else:
            self.game.status, self.game.finished_at, self.game.open_seats = "finished", self.now, 0
            self.log(GameFinished(winner=None, points=()))

    def call_off(self) -> None:
        """`finish`, and move nobody's rating."""
        self._called_off = True
        self.finish()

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
        scored, bystanders = self._scored(), self._bystanders()
        tied = len(game.people) > 1 and any(person.tied for person in game.people)
        reseated = game.people != self._people_as_read
        more = scored or bystanders or tied or reseated
        with transaction.atomic(savepoint=False) if more else nullcontext():
            saved = statements.advance(game, self._records)
            if saved and reseated:
                seats.store(game, self._people_as_read)
            if saved and game.invited and self._was_waiting and game.status != "waiting":
                invitations.close(game)
            if saved and scored:
                self._store_points(scored)
            if saved and tied:
                signals.tied_table_saved.send(Game, game=game, records=self._records)
            if saved and bystanders:
                topics.announce(bystanders)
        if not saved:
            raise Overtaken
        if game.watched:
            self._announce(entries)
        return Update(game, entries)

    def _announce(self, entries: list[Entry]) -> None:
        game = self.game
        # The rest of a longer transaction may change what followers see, such as a name.
        saved = Update(game, entries) if transaction.get_autocommit() else None
        people = [*game.people, *self._people_as_read] if game.kind.live else []
        topics.announce_stamped({game.id, *(person.player_id for person in people)}, saved)

    def _arrange(self, people: Sequence[Person]) -> None:
        self.game.people = [
            person._replace(seat=seating.seat_of_person(place, self.game.bots))
            for place, person in enumerate(people)
        ]

    def _take(self, step: engine.Step) -> None:
        self.game.table = step.table
        if step.table.finished:
            self.game.status, self.game.finished_at = "finished", self.now
            self.game.winner = step.table.winner
        self.log(*step.records)

    def _due_at(self) -> dt.datetime | None:
        game = self.game
        if not game.kind.live or game.status == "finished":
            return None
        if game.status == "waiting" and game.kind.matched:
            return game.starts_at
        if game.status == "waiting" or not game.turn_seconds:
            return self.now + ABANDONED_AFTER
        if self.table.round.mid_turn:
            return game.due_at
        return self.now + dt.timedelta(seconds=game.turn_seconds)

    def _bystanders(self) -> set[UUID]:
        """Those whose inbox this may change though they are not in the game, or no longer."""
        game, players = self.game, set[UUID]()
        if game.kind.live and game.status == "finished":
            players.update(person.player_id for person in game.people)
        if self._was_waiting:
            players.update(game.invited)
        return players

    def _scored(self) -> set[int]:
        """The people whose points this draft fixes."""
        people = {person.seat for person in self.game.people}
        if any(isinstance(record, GameFinished) and record.points for record in self._records):
            return people
        return people & {record.seat for record in self._records if isinstance(record, SeatOut)}

    def _store_points(self, scored: set[int]) -> None:
        for seat in scored:
            seats.score(self.game, seat)
        if self.table.finished:
            if self.game.kind.rated and self._called_off:
                ratings.call_off(self.game)
            elif self.game.kind.rated:
                ratings.settle(self.game, replay.seats_that_chose(event_log.records(self.game)))
            signals.game_finished.send(Game, game=self.game)
