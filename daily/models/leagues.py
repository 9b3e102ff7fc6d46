import datetime as dt
import uuid
from collections.abc import Collection
from typing import Any

from django.db import connection, models
from django.utils import timezone

from games import codes, names
from games.models import Player, statements
from games.models.fields import CodePointTextField

# The days are compared as a pair with the player, which only the index of a player's attempts can
# serve. Given them alone, PostgreSQL reads a whole day that its statistics take to be empty.
_RESULTS_OF_MEMBERS = """
    FROM daily_membership m
    JOIN games_player p ON p.id = m.player_id
    LEFT JOIN daily_attempt a ON a.player_id = m.player_id AND a.listed
        AND (a.player_id, a.day_id) BETWEEN (m.player_id, %s) AND (m.player_id, %s)
    WHERE p.banned_at IS NULL"""
_SCORE = "COALESCE(SUM(a.points), 0) AS points, COUNT(a.id) AS played"
_RECOUNT = f"""
    SELECT p.id, p.name, m.id AS joined, {_SCORE} {_RESULTS_OF_MEMBERS} AND m.league_id = %s
    GROUP BY m.id, p.id ORDER BY points DESC, m.id"""
_RANKS = f"""
    SELECT CAST(league_id AS text), CASE WHEN played > 0 THEN place END, points FROM (
        SELECT m.league_id, m.player_id, {_SCORE},
            RANK() OVER (PARTITION BY m.league_id ORDER BY COALESCE(SUM(a.points), 0) DESC) AS place
        {_RESULTS_OF_MEMBERS} AND m.league_id IN ({{leagues}})
        GROUP BY m.id) members
    WHERE player_id = %s"""


class League(models.Model):
    """It stores no points: standings are counted from the results, and so cannot drift."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=names.MAX_CODE_POINTS)
    folded_name = CodePointTextField(editable=False)
    # Always a member.
    owner = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    code = models.CharField(max_length=codes.CODE_LENGTH, unique=True)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        indexes = [
            models.Index(fields=["folded_name", "id"], name="leagues_by_name"),
            models.Index(fields=["created_at", "id"], name="leagues_by_age"),
        ]
        permissions = [("moderate_league", "Can reset a league's name")]

    def __str__(self) -> str:
        return self.name

    def set_name(self, name: str) -> None:
        self.name, self.folded_name = name, names.fold(name)


class Membership(models.Model):
    """The lower its id, the longer its standing."""

    league = models.ForeignKey(League, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="memberships", db_index=False)
    # Only for a founder who sent an `Idempotency-Key`: that key, and the name that came with it.
    key = models.CharField(max_length=255, blank=True)
    founded_as = models.CharField(max_length=names.MAX_CODE_POINTS, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "league"], name="one_membership_a_league")
        ]
        indexes = [models.Index(fields=["league", "id"], name="members_by_standing")]

    def __str__(self) -> str:
        return f"{self.player_id} in {self.league_id}"


def recount(league: League, first: dt.date, last: dt.date) -> list[Any]:
    """The members who are not banned, best first.

    Each has their `points`, their days `played`, and `joined`, which orders them as they joined.
    """
    league_id = statements.prepared_id(connection, league.id)
    return list(Player.objects.raw(_RECOUNT, [first, last, league_id]))


def ranks(
    player: Player, leagues: Collection[League], first: dt.date, last: dt.date
) -> dict[uuid.UUID, tuple[int | None, int]]:
    """By league, one member's rank and points as `recount` has them. No result gives no rank."""
    ids = [statements.prepared_id(connection, each.pk) for each in (*leagues, player)]
    with connection.cursor() as cursor:
        cursor.execute(_RANKS.format(leagues=statements.marks(leagues)), [first, last, *ids])
        return {uuid.UUID(league_id): (rank, points) for league_id, rank, points in cursor}
