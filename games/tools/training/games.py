"""Whole games, a round at a time, so that every seat earns its reputation as it would in play."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.master.network import Array
from games.engine.rules import MAX_SEATS, MIN_SEATS, Rules
from games.tools.training.partners import Partners
from games.tools.training.rounds import SEATS, Rounds, Tables

# Who holds a seat. The student is a second network, which learns only how to beat Master.
MASTER, STUDENT, PARTNER = range(3)

# Moves in some of the rounds.
Player = Callable[[Rounds, Array], None]


class Practice(NamedTuple):
    """Games that can be played side by side, and the share of each kind."""

    rounds: type[Rounds]
    partners: type[Partners[Any]]
    at_once: int
    rules: Mapping[Rules, float]
    # Every game that is won ends between two seats, so they get the most practice.
    seats: Mapping[int, float] = {2: 0.78, 3: 0.06, 4: 0.13, 5: 0.015, 6: 0.015}


class Rivals(NamedTuple):
    """Who sits with Master, as shares of the games. Where these do not, partners do."""

    # Master itself, in every seat: between two, and at larger tables.
    self_play: tuple[float, float] = (0, 0)
    # Between two seats: the student.
    studied: float = 0
    # Of those, the games that keep no reputations. So Master plays safe when it knows nothing.
    forgetful: float = 0
    # The chance in each round that the student takes over from the last partner, and inherits its
    # reputation. So Master never trusts one altogether.
    hustled: float = 0


class Games:
    """A game that Master has won or lost gives way to a new one."""

    def __init__(self, practice: Practice, rivals: Rivals, rng: Generator) -> None:
        self.practice, self.rivals, self.rng = practice, rivals, rng
        self.rules = tuple(practice.rules)
        self._shares = np.array(list(practice.rules.values())) / sum(practice.rules.values())
        self._lives, self._most_seats = np.array([(r.lives, r.max_seats) for r in self.rules]).T
        self.tables = Tables.of(np.zeros((MAX_SEATS, practice.at_once), int))
        self.players = np.zeros_like(self.tables.lives)
        self._remembers = np.zeros(practice.at_once, bool)
        self._habits = np.zeros((len(practice.partners.HABITS), *self.players.shape), np.float32)
        self._start(np.arange(practice.at_once))

    def deal(self) -> Partners[Rounds]:
        rounds = self.practice.rounds.deal(self.rules, self.tables, self.rng)
        return self.practice.partners(rounds, self._habits, self.rng)

    def play_round(self, master: Player, student: Player) -> Array:
        """One of each game. Gives the results."""
        partners = self.deal()
        rounds = partners.rounds
        players: list[Player] = [master, student, lambda _, which: partners.play(which)]
        while not rounds.over.all():
            for number, player in enumerate(players):
                live = np.flatnonzero(~rounds.over)
                if len(which := live[self.players[rounds.on_turn[live], live] == number]):
                    player(rounds, which)
        self._move_on(rounds)
        return rounds.results()

    def _move_on(self, rounds: Rounds) -> None:
        order = (SEATS - rounds.next_opener) % MAX_SEATS + MAX_SEATS * (rounds.lives_after == 0)
        places = order.argsort(axis=0) * order.shape[1] + np.arange(order.shape[1])

        def reseated(by_seat: Array) -> Array:
            moved: Array = by_seat.reshape(*by_seat.shape[:-2], -1).take(places, -1)
            return moved

        self.players, self._habits = reseated(self.players), reseated(self._habits)
        self.tables = self.tables._replace(
            one_die=rounds.opens_one_die_round(),
            lives=reseated(rounds.lives_after),
            reputations=reseated(self.tables.reputations + rounds.marks() * self._remembers),
        )
        seated = self.tables.lives > 0
        goes_on = (seated & (self.players == MASTER)).any(axis=0) & seated[MIN_SEATS - 1]
        hustled = ~seated[MIN_SEATS] & (self.rng.random(len(goes_on)) < self.rivals.hustled)
        self.players[hustled & (self.players == PARTNER)] = STUDENT
        self._start(np.flatnonzero(~goes_on))

    def _start(self, which: Array) -> None:
        practice, tables, rng, size = self.practice, self.tables, self.rng, len(which)
        rules = rng.choice(len(self.rules), size, p=self._shares)
        seats = rng.choice(list(practice.seats), size, p=list(practice.seats.values()))
        seats = np.minimum(seats, self._most_seats[rules])
        tables.rules[which], tables.seats_at_start[which] = rules, seats
        tables.one_die[which], tables.reputations[..., which] = False, 0
        tables.lives[:, which] = self._lives[rules] * (seats > SEATS)

        self._habits[..., which] = practice.partners.with_extremes(size, rng)
        studied = (seats == MIN_SEATS) & (rng.random(size) < self.rivals.studied)
        self._remembers[which] = ~studied | (rng.random(size) >= self.rivals.forgetful)
        alone = rng.random(size) < np.where(seats == MIN_SEATS, *self.rivals.self_play)
        rival = np.select([studied, alone], [STUDENT, MASTER], PARTNER)
        self.players[:, which] = np.where(rng.integers(seats) == SEATS, MASTER, rival)
