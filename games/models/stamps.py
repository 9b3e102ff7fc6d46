"""Telling cheaply whether many topics have changed, since an announcement may be lost.

A topic's stamp is two numbers that every change to it alters. They mean nothing else.
"""

from collections.abc import Collection
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.utils import timezone
from msgspec import json

from games.models.games import Game
from games.models.statements import fetch

Stamp = tuple[int, int]


class InboxChange(models.Model):
    """A change to an inbox that the versions of its player's running games do not show.

    It is a row and no counter, so that whoever changes another's inbox takes no lock of theirs.
    """

    player = models.UUIDField(db_index=True)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Change {self.pk}"


# One parameter holds any number of ids, so there is one statement to prepare.
_WANTED = {
    "postgresql": "(SELECT CAST(value AS uuid) id FROM json_array_elements_text(%s)) wanted",
    "sqlite": "(SELECT value id FROM json_each(%s)) wanted",
}
_OF_GAMES = """
    SELECT CAST(g.id AS text), g.version, coalesce(g.last_reaction, 0)
    FROM {wanted} JOIN games_game g ON g.id = wanted.id"""
# Exactly the unfinished games among people have a time at which they are due.
_OF_INBOXES = """
    SELECT CAST(wanted.id AS text),
        (SELECT coalesce(sum(g.version + 1), 0)
            FROM games_seat s JOIN games_game g ON g.id = s.game_id
            WHERE s.player_id = wanted.id AND s.points IS NULL AND g.due_at IS NOT NULL),
        (SELECT CAST(coalesce(sum(c.id), 0) AS bigint)
            FROM games_inboxchange c WHERE c.player = wanted.id)
    FROM {wanted}"""


def of(game: Game) -> Stamp:
    return game.version, game.last_reaction or 0


def of_games(ids: Collection[UUID]) -> dict[UUID, Stamp]:
    """One that has been removed is left out."""
    return _stamps(_OF_GAMES, ids)


def of_inboxes(player_ids: Collection[UUID]) -> dict[UUID, Stamp]:
    return _stamps(_OF_INBOXES, player_ids)


def _stamps(statement: str, ids: Collection[UUID]) -> dict[UUID, Stamp]:
    db = connections[DEFAULT_DB_ALIAS]
    by_hex = {id.hex: id for id in ids}
    listed = json.encode(list(by_hex)).decode()
    rows = fetch(db, statement.format(wanted=_WANTED[db.vendor]), [listed])
    return {by_hex[id.replace("-", "")]: (first, second) for id, first, second in rows}
