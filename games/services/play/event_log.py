"""A game's log: rows while it is played, and one pack once it finishes or lies idle."""

import datetime as dt
from uuid import UUID

from django.db import transaction
from django.db.models import TextField
from django.db.models.functions import Cast
from django.utils import timezone

from games.engine.events import Record
from games.models import Event, Game, PackedLog, packing, statements
from games.models.fields import RecordField
from games.models.games import first_id_at
from games.models.statements import Entry
from games.services import signals, sweeps

# Long enough for everybody at the table to have heard the end.
PACKED_AFTER = dt.timedelta(seconds=15)
IDLE_AFTER = dt.timedelta(hours=1)


def read(game: Game, after: int = 0) -> list[Entry]:
    """The log up to the version that was read, so that the two always agree."""
    if after >= game.version:
        return []
    rows = statements.entries(game, after)
    # Rows first: whichever are gone went into the pack, in the transaction that deleted them.
    packed_until = game.version - len(rows)
    if packed_until == after:
        return rows
    lines = enumerate(_packed_lines(game.id)[after:packed_until], start=after + 1)
    return [Entry(seq, at, RecordField.decoder.decode(json)) for seq, (at, json) in lines] + rows


def records(game: Game) -> dict[int, Record]:
    """The whole log, by `seq`."""
    return {entry.seq: entry.record for entry in read(game)}


def pack_finished() -> None:
    """Newest first, so that a backlog of old games does not delay those that just finished."""
    settled = timezone.now() - PACKED_AFTER
    due = Game.objects.filter(status="finished", packed=False, updated_at__lte=settled)
    sweeps.sweep(due.order_by("-id"), "id", pack)


def pack_idle() -> None:
    """Such a game plays on: its new events are rows again, which follow the pack."""
    now = timezone.now()
    unfinished = Game.objects.filter(packed=False).exclude(status="finished")
    idle = unfinished.filter(id__lt=first_id_at(now - IDLE_AFTER), updated_at__lt=now - IDLE_AFTER)
    # One whose deadline has passed is about to have an event.
    sweeps.sweep(idle.exclude(due_at__lte=now).order_by("-id"), "id", pack)


@transaction.atomic
def pack(game_id: UUID) -> None:
    # This locks the game too. A later event, such as a move or a rematch, clears the mark again.
    if not Game.objects.filter(id=game_id, packed=False).update(packed=True):
        return
    events = Event.objects.filter(game=game_id)
    rows = events.order_by("seq").values_list("at", Cast("record", TextField()))
    lines = _packed_lines(game_id) + [packing.Line(*row) for row in rows]
    data = packing.pack(lines)
    if packing.unpack(data) != lines:
        raise ValueError("The log would not read back as it is.")
    PackedLog.objects.bulk_create(
        [PackedLog(game_id=game_id, data=data)],
        update_conflicts=True,
        unique_fields=["game"],
        update_fields=["data"],
    )
    events.delete()
    signals.game_packed.send(Game, game_id=game_id)


def _packed_lines(game_id: UUID) -> list[packing.Line]:
    stored = PackedLog.objects.filter(game=game_id).first()
    return packing.unpack(stored.data) if stored else []
