"""Telling whoever follows a game or an inbox of a change that is no event."""

from collections.abc import Collection
from uuid import UUID

from django.db import transaction

from games.models import Game, statements
from games.services import signals


def announce(topics: Collection[UUID]) -> None:
    """They hear once the transaction commits."""
    statements.notify(topics)
    transaction.on_commit(lambda: signals.game_changed.send(Game, topics=topics))
