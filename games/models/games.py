import datetime as dt
import secrets
import time
from functools import cached_property
from typing import NamedTuple, get_args
from uuid import UUID

from django.db import models
from django.utils import timezone

from games import codes, names
from games.bots import Level
from games.engine.dice import SEED_BYTES, DailyDeal, OwnCup, Seed, seeded
from games.models.fields import (
    CountsField,
    IdsField,
    KindField,
    LevelsField,
    RecordField,
    RulesField,
    TableField,
)
from games.models.players import Player
from games.tables import seating
from games.tables.shapes import Invitee, Occupant, Status


def time_ordered_id() -> UUID:
    """A version 7 UUID. Live games then share the last few pages of every index."""
    millis = time.time_ns() // 1_000_000
    return UUID(
        int=millis << 80 | 7 << 76 | secrets.randbits(12) << 64 | 2 << 62 | secrets.randbits(62)
    )


def first_id_at(moment: dt.datetime) -> UUID:
    """Every game made from this moment on has at least this id."""
    return UUID(int=int(moment.timestamp() * 1000) << 80)


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


class Person(NamedTuple):
    seat: int
    player_id: UUID
    name: str | None
    # To an app, which then hears of this game.
    tied: bool
    # Only in a match: see `Seat`.
    rating: int | None = None
    provisional: bool | None = None
    rating_change: int | None = None
    rating_cause: str | None = None


class Game(models.Model):
    id = models.UUIDField(primary_key=True, default=time_ordered_id, editable=False)
    kind = KindField()
    status: models.CharField[Status, Status] = models.CharField(
        max_length=10, choices=[(status, status) for status in get_args(Status)], default="waiting"
    )
    # The `seq` of the last event. A write must name the version that it read.
    version = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    # Not always its last event: a rematch is logged after it.
    finished_at = models.DateTimeField(null=True)

    preset = models.CharField(max_length=50)
    rules = RulesField()
    bots = LevelsField()
    seed = models.BinaryField(default=new_seed)
    table = TableField(null=True, db_column="snapshot")
    winner = models.PositiveSmallIntegerField(null=True)
    # Whether a request may be waiting for events, so that other processes must be told of them.
    watched = models.BooleanField(default=False)
    # Whether the whole log is in its `PackedLog`.
    packed = models.BooleanField(default=False, db_default=False)

    invite_code = models.CharField(max_length=codes.CODE_LENGTH, null=True)  # noqa: DJ001
    open_seats = models.PositiveSmallIntegerField(default=0)
    turn_seconds = models.PositiveIntegerField(default=0)
    # By seat, the timeouts that count towards resigning it.
    timeouts = CountsField(default=tuple)
    # The turn's deadline, a match's start or else when the table counts as abandoned.
    due_at = models.DateTimeField(null=True)
    rematch_of = models.ForeignKey(
        "self", models.PROTECT, null=True, related_name="rematches", db_index=False
    )
    # Who was asked to it. Kept here so that a move knows if there is any `Invitation` to read.
    invited = IdsField(default=tuple, db_default=())

    # The number of its newest reaction, so that a reader knows when there is none to fetch.
    last_reaction = models.IntegerField(null=True)

    # Only for a match: when computers fill it, its size, and what they were rated if they did.
    starts_at = models.DateTimeField(null=True)
    match_seats = models.SmallIntegerField(null=True)
    bot_rating = models.IntegerField(null=True)

    day = models.DateField(null=True)
    # Only on an `own_cup` day. `seed` is then the day's.
    attempt_seed = models.BinaryField(null=True)
    # A shared seed stays secret at least until then, and a ranked game still open is resigned.
    closes_at = models.DateTimeField(null=True)

    # What its `Invitation` rows say, once they have been read.
    answers: list[Invitee] | None = None

    class Meta:
        # Partial, so that a move in a solo or daily game changes none of them.
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="games_due"
            ),
            models.Index(
                fields=["id"],
                condition=models.Q(status="finished", packed=False),
                name="games_to_pack",
            ),
            models.Index(
                fields=["id"],
                condition=models.Q(packed=False) & ~models.Q(status="finished"),
                name="open_games_to_pack",
            ),
            models.Index(
                fields=["id"],
                condition=models.Q(status="finished", kind="match", table__isnull=True),
                name="matches_unplayed",
            ),
            models.Index(
                fields=["starts_at"],
                condition=models.Q(status="waiting", kind="match"),
                name="matches_waiting",
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["invite_code"],
                condition=models.Q(invite_code__isnull=False),
                name="one_game_per_invite",
            ),
            models.UniqueConstraint(
                fields=["rematch_of"],
                condition=models.Q(rematch_of__isnull=False),
                name="one_rematch_per_game",
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @cached_property
    def people(self) -> list[Person]:
        return sorted(seat.person for seat in self.seats.all())

    @property
    def started(self) -> bool:
        return self.table is not None

    @property
    def dice(self) -> Seed | OwnCup:
        return seeded(bytes(self.seed), bytes(self.attempt_seed or b""))

    @property
    def deal(self) -> DailyDeal:
        return "own_cup" if self.attempt_seed else "shared"

    @property
    def seats_taken(self) -> int:
        return len(self.bots) + len(self.people)

    @property
    def absent(self) -> set[UUID]:
        """Those of the invited who do not sit here."""
        return set(self.invited) - {person.player_id for person in self.people}

    @property
    def occupants(self) -> list[Occupant]:
        people = [
            Occupant(name, None, player_id if name else None, rating, change, cause)
            for _, player_id, name, _, rating, _, change, cause in self.people
        ]
        unmoved = 0 if self.bot_rating is not None and self.status == "finished" else None
        bots = [
            Occupant(name, level, None, self.bot_rating, unmoved)
            for name, level in zip(names.of_bots(self.bots), self.bots, strict=True)
        ]
        return seating.in_order(people, bots)

    @property
    def deadline(self) -> dt.datetime | None:
        return self.due_at if self.turn_seconds and self.status == "playing" else None

    @property
    def forfeit_at(self) -> dt.datetime | None:
        return self.closes_at if self.kind.ranked and self.status == "playing" else None

    @property
    def changes_at(self) -> dt.datetime | None:
        """When time alone will next change the game."""
        return self.due_at or self.forfeit_at

    def bot_at(self, seat: int) -> Level | None:
        return seating.bot_at(seat, self.bots)

    def is_in(self, seat: int) -> bool:
        return self.status != "finished" and (self.table is None or self.table.lives[seat] > 0)

    def seat_of(self, player: Player | None) -> int | None:
        seats = (person.seat for person in self.people if player and person.player_id == player.id)
        return next(seats, None)


class SeatManager(models.Manager["Seat"]):
    def still_in(self, player: Player) -> models.QuerySet["Seat"]:
        return self.filter(player=player, points=None).exclude(game__status="finished")


class Seat(models.Model):
    """A person's place at a game. Computer players need no row."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, related_name="seats", db_index=False)
    # Null while the seat is in, and for a table that never started.
    points = models.PositiveSmallIntegerField(null=True)
    # Copied here so that one index lists a player's games in order.
    game_created_at = models.DateTimeField()
    # When its player turned down this game's rematch, before anybody had opened it.
    declined_at = models.DateTimeField(null=True)
    # Only in a match: the player's rating as it started, and what its finish added.
    rating = models.IntegerField(null=True)
    provisional = models.BooleanField(null=True)
    rating_change = models.SmallIntegerField(null=True)
    # An `elo.Cause`, if that was nothing or was cut short.
    rating_cause = models.CharField(max_length=20, null=True)  # noqa: DJ001
    # Whether its game is in its player's `PlayerTotals`.
    counted = models.BooleanField(default=False, db_default=False)
    # The rest is set as a game with people, or a match, finishes: for rivals and the inbox.
    with_people = models.BooleanField(default=False, db_default=False)
    unseen = models.BooleanField(default=False, db_default=False)
    place = models.PositiveSmallIntegerField(null=True)
    finished_at = models.DateTimeField(null=True)

    objects = SeatManager()

    class Meta:
        indexes = [
            models.Index(
                fields=["player", "with_people", "finished_at"],
                condition=models.Q(finished_at__isnull=False),
                name="results_of_player",
            ),
            models.Index(fields=["player"], condition=models.Q(points=None), name="seats_still_in"),
            models.Index(
                fields=["player"],
                condition=models.Q(points__isnull=False, counted=False),
                name="seats_to_count",
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_person_per_seat"),
            # The time makes no difference to the rule, and lets its index list a player's games.
            models.UniqueConstraint(
                fields=["player", "game_created_at", "game"], name="one_seat_per_person"
            ),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number} of {self.game_id}"

    @property
    def person(self) -> Person:
        player = self.player
        rated = self.rating, self.provisional, self.rating_change, self.rating_cause
        return Person(self.number, player.id, player.name, player.tied, *rated)


class Event(models.Model):
    """One line of a game's log, hidden dice included."""

    pk = models.CompositePrimaryKey("game", "seq")
    game = models.ForeignKey(Game, models.CASCADE, related_name="events", db_index=False)
    seq = models.PositiveIntegerField()
    at = models.DateTimeField()
    record = RecordField()

    def __str__(self) -> str:
        return f"Event {self.seq} of {self.game_id}"


class PackedLog(models.Model):
    """A game's first events, in place of their rows: see `packing`."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"The log of {self.game_id}"


class IdempotencyKey(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    key = models.CharField(max_length=255)
    request_digest = models.CharField(max_length=64)
    game = models.ForeignKey(Game, models.CASCADE)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="one_game_per_key")]

    def __str__(self) -> str:
        return f"The key of {self.game_id}"


class Replay(models.Model):
    """A link by which anyone may watch a finished game, with every cup lifted."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    code = models.CharField(max_length=codes.CODE_LENGTH, unique=True)

    def __str__(self) -> str:
        return f"The replay of {self.game_id}"
