from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, get_args
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models

from games.models.games import Game
from games.models.players import Player
from games.models.statements import fetch, marks, prepared_id
from games.tables.shapes import Invitee

# One that is `open` keeps a seat. It has `lapsed` if its table started or closed with no answer.
Answer = Literal["open", "accepted", "declined", "lapsed"]

# By hand, since it runs at each move of a game that began without someone who was asked.
_ANSWERS = """
    SELECT CAST(i.game_id AS text), CAST(p.id AS text), p.name,
        i.answer = 'declined' OR p.banned_at IS NOT NULL
    FROM games_invitation i JOIN games_player p ON p.id = i.player_id
    WHERE p.name IS NOT NULL AND i.game_id IN"""


class Invitation(models.Model):
    """The answer of one of a game's `invited`. Those who play it need no row once it starts."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="invitations", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="invitations", db_index=False)
    sender = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    answer: models.CharField[Answer, Answer] = models.CharField(
        max_length=10, choices=[(answer, answer) for answer in get_args(Answer)]
    )

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["player", "answer"], name="invitations_of_player"),
            models.Index(
                fields=["sender"], condition=models.Q(answer="open"), name="open_invitations_sent"
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["game", "player"], name="one_invitation_each")
        ]

    def __str__(self) -> str:
        return f"{self.player_id}, asked to {self.game_id}"


def answers_at(games: Sequence[Game]) -> dict[UUID, list[Invitee]]:
    """By game. A deleted player is left out, and a banned one has as good as declined."""
    db = connections[DEFAULT_DB_ALIAS]
    rows = fetch(db, f"{_ANSWERS} ({marks(games)})", [prepared_id(db, game.id) for game in games])
    found = defaultdict(list)
    for game_id, player_id, name, declined in rows:
        found[UUID(game_id)].append(Invitee(UUID(player_id), name, bool(declined)))
    return found
