"""Telling whoever follows a game or an inbox that it has changed."""

import datetime as dt
from collections.abc import Collection
from functools import partial
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.models import Game, InboxChange
from games.services import signals, sweeps

# Far longer than any process goes between two checks of its stamps.
CHANGES_KEPT_FOR = dt.timedelta(minutes=5)


def announce(player_ids: Collection[UUID]) -> None:
    """Inside the transaction that changes these players' inboxes by anything but a move."""
    InboxChange.objects.bulk_create(InboxChange(player=each) for each in player_ids)
    announce_stamped(player_ids)


def announce_stamped(topics: Collection[UUID], saved: object = None) -> None:
    """For a change that alters its topics' stamps by itself. They hear once it has committed."""
    transaction.on_commit(partial(signals.game_changed.send, Game, topics=topics, saved=saved))


def clear_old() -> None:
    sweeps.delete(InboxChange.objects.filter(at__lt=timezone.now() - CHANGES_KEPT_FOR))
