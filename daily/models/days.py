import datetime as dt

from django.db import models

from games.bots import Level
from games.engine.dice import DailyDeal
from games.models import Game, Player, Preset
from games.models.fields import LevelsField, RulesField
from games.models.games import new_seed

DEALS: dict[DailyDeal, str] = {"shared": "Shared", "own_cup": "Own cup"}


def _deal_field() -> "models.CharField[DailyDeal, DailyDeal]":
    return models.CharField(max_length=10, choices=DEALS, default="shared", db_default="shared")


class DailySettings(models.Model):
    """One row: what the days to come are dealt from."""

    preset = models.ForeignKey(Preset, models.PROTECT, related_name="+")
    bots = LevelsField()
    deal = _deal_field()

    class Meta:
        verbose_name_plural = "daily settings"
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_daily_settings")]

    def __str__(self) -> str:
        return "Daily settings"

    @property
    def seated_bots(self) -> tuple[Level, ...]:
        """Those that fit: the preset may have become a smaller game since they were chosen."""
        return self.bots[: self.preset.rules.max_seats - 1]

    @property
    def possible_deal(self) -> DailyDeal:
        """Where one cup goes round the table, nobody has one of their own."""
        return "shared" if self.preset.rules.game == "one_set" else self.deal


class Day(models.Model):
    date = models.DateField(primary_key=True)
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()
    closes_at = models.DateTimeField()
    # By the clock of the process that dealt it. Null where that was not recorded.
    dealt_at = models.DateTimeField(null=True)
    # Set once the day has closed and no ranked attempt can move. Only then is its seed published.
    final = models.BooleanField(default=False)

    preset = models.CharField(max_length=50)
    rules = RulesField()
    bots = LevelsField()
    deal = _deal_field()
    seed = models.BinaryField(default=new_seed)

    def __str__(self) -> str:
        return self.date.isoformat()

    def is_closed(self, now: dt.datetime) -> bool:
        return self.final or self.closes_at <= now


class Attempt(models.Model):
    """A player's one ranked attempt at a day. Practice games need no row."""

    day = models.ForeignKey(Day, models.PROTECT, related_name="attempts", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="attempts", db_index=False)
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="+")
    # Only once its game has been removed: who won it, and how each round went for the share text.
    winner = models.PositiveSmallIntegerField(null=True)
    marks = models.TextField(blank=True, db_default="")
    points = models.PositiveSmallIntegerField(null=True)
    finished_at = models.DateTimeField(null=True)
    # On the board: finished, not disqualified and not banned. `Tally` counts exactly these.
    listed = models.BooleanField(default=False)
    disqualified = models.BooleanField(default=False)
    reason = models.CharField(
        max_length=200, blank=True, help_text="Why it was last disqualified or restored."
    )

    shared_address = models.BooleanField(
        default=False, help_text="Its network address had already played the day as someone else."
    )
    lucky_calls = models.BooleanField(
        null=True, help_text="Its bids and calls fit the hidden dice better than chance explains."
    )
    # When a moderator judged its flags. A later flag clears it.
    reviewed_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = "result"
        permissions = [("moderate_attempt", "Can disqualify and restore a result")]
        constraints = [
            models.UniqueConstraint(fields=["player", "day"], name="one_ranked_attempt_a_day"),
            models.CheckConstraint(
                condition=models.Q(listed=False)
                | models.Q(points__isnull=False, finished_at__isnull=False, disqualified=False),
                name="only_results_are_listed",
            ),
        ]
        indexes = [
            models.Index(fields=["day", "id"], name="attempts_of_day"),
            models.Index(
                fields=["day", "-points", "finished_at", "id"],
                condition=models.Q(listed=True),
                name="board_order",
            ),
            models.Index(
                fields=["day", "id"], condition=models.Q(points=None), name="attempts_open"
            ),
            models.Index(
                fields=["id"],
                condition=models.Q(points__isnull=False, lucky_calls=None),
                name="results_to_examine",
            ),
            models.Index(
                fields=["day", "id"],
                condition=models.Q(shared_address=True) | models.Q(lucky_calls=True),
                name="results_flagged",
            ),
            # Shared addresses are common enough to bury these in the index above.
            models.Index(
                fields=["day", "id"], condition=models.Q(lucky_calls=True), name="results_lucky"
            ),
            models.Index(
                fields=["day", "id"],
                condition=models.Q(disqualified=True),
                name="results_disqualified",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.day_id}"


class Tally(models.Model):
    """How many listed results a day has at one score. Every rank is a sum of these."""

    day = models.ForeignKey(Day, models.CASCADE, related_name="tallies", db_index=False)
    points = models.PositiveSmallIntegerField()
    players = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "points"], name="one_tally_a_score")]

    def __str__(self) -> str:
        return f"{self.players} at {self.points} points"


class AddressMark(models.Model):
    """Who first played a day from a network address, which is kept only as a keyed hash."""

    day = models.ForeignKey(Day, models.CASCADE, related_name="+", db_index=False)
    digest = models.CharField(max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "digest"], name="one_mark_a_day")]

    def __str__(self) -> str:
        return f"An address on {self.day_id}"
