import datetime as dt
import uuid
from typing import Any

from django.db import connection, models
from django.utils import timezone

from games import codes, names
from games.models import Player, statements
from games.models.fields import CodePointTextField

# The days are compared as a pair with the player, which only the index of a player's attempts can
# serve. Given them alone, PostgreSQL reads a whole day that its statistics take to be empty.
_RECOUNT = """
    SELECT p.id, p.name, COALESCE(SUM(a.points), 0) AS points, COUNT(a.id) AS played
    FROM daily_membership m
    JOIN games_player p ON p.id = m.player_id
    LEFT JOIN daily_attempt a ON a.player_id = m.player_id AND a.listed
        AND (a.player_id, a.day_id) BETWEEN (m.player_id, %s) AND (m.player_id, %s)
    WHERE m.league_id = %s AND p.banned_at IS NULL
    GROUP BY m.id, p.id ORDER BY points DESC, m.id"""


class League(models.Model):
    """It stores no points: standings are counted from the results, and so cannot drift."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=names.MAX_LENGTH)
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
    founded_as = models.CharField(max_length=names.MAX_LENGTH, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "league"], name="one_membership_a_league")
        ]
        indexes = [models.Index(fields=["league", "id"], name="members_by_standing")]

    def __str__(self) -> str:
        return f"{self.player_id} in {self.league_id}"


def recount(league: League, first: dt.date, last: dt.date) -> list[Any]:
    """The members who are not banned, best first, each with their `points` and days `played`."""
    league_id = statements.prepared_id(connection, league.id)
    return list(Player.objects.raw(_RECOUNT, [first, last, league_id]))
