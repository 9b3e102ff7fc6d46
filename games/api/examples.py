"""Example answers for the API reference. The engine plays them, so they are always true."""

import datetime as dt
from uuid import UUID

import msgspec

from games import shapes
from games.api import updates
from games.engine import table as engine
from games.engine.dice import SEED_BYTES, Seed
from games.engine.moves import Bid
from games.engine.presets import CLASSIC, PRESETS
from games.models.statements import Entry

_ID = UUID("0193f9a0-5c00-7000-8000-000000000000")
_NOON = dt.datetime(2026, 1, 1, 12, tzinfo=dt.UTC)
_SEED = bytes(range(SEED_BYTES))
_PLAYER = {"id": _ID, "name": "Brisk Otter", "created_at": _NOON}


def _first_turn() -> updates.Update:
    dealt = engine.start(PRESETS[CLASSIC], seats=2, people=[0], dice=Seed(_SEED))
    table, records = engine.play(dealt.table, Bid(3, 5), Seed(_SEED)).after(*dealt.records)
    game = shapes.game(
        id=_ID,
        mode="solo",
        status="playing",
        version=len(records),
        created_at=_NOON,
        preset=CLASSIC,
        rules=table.rules,
        occupants=[shapes.Occupant("Brisk Otter", None), shapes.Occupant("Marlow", "sharp")],
        table=table,
        viewer=0,
        fairness=updates.fairness(_SEED, published=False),
    )
    entries = [Entry(seq, _NOON, record) for seq, record in enumerate(records, start=1)]
    return updates.Update(game, updates.events(entries, seat=0, seed_published=False))


_UPDATE = _first_turn()

EXAMPLES = msgspec.json.decode(
    msgspec.json.encode(
        {
            "Update": _UPDATE,
            "Game": _UPDATE.game,
            "Player": _PLAYER,
            "Credentials": {"player": _PLAYER, "token": "ld_..."},
            "Stats": {"games": 12, "wins": 5, "points": 148},
            "LinkCode": {"code": "7KQ2-M9XD-4HRT", "expires_at": _NOON},
        }
    )
)
