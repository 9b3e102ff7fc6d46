"""Example answers for the API reference. The engine plays the game, so it is always true."""

import datetime as dt
from typing import Any
from uuid import UUID

import msgspec

from games import shapes
from games.api import problems, updates
from games.engine import table as engine
from games.engine.dice import SEED_BYTES, Seed
from games.engine.moves import Bid
from games.engine.presets import CLASSIC, PRESETS
from games.errors import Code
from games.models.statements import Entry

_ID = UUID("0193f9a0-5c00-7000-8000-000000000000")
_NOON = dt.datetime(2026, 1, 1, 12, tzinfo=dt.UTC)
_SEED = bytes(range(SEED_BYTES))
_RATING = {"value": 1524, "games": 1, "provisional": True}
_PLAYER = {"id": _ID, "name": "Brisk Otter", "created_at": _NOON, "rating": _RATING}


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
        occupants=[shapes.Occupant("Brisk Otter", None, _ID), shapes.Occupant("Marlow", "sharp")],
        table=table,
        viewer=0,
        fairness=updates.fairness(_SEED, published=False),
    )
    entries = [Entry(seq, _NOON, record) for seq, record in enumerate(records, start=1)]
    return updates.Update(game, updates.events(entries, seat=0, seed_published=False), [])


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
            "RecoveryCode": {"code": "7KQ2-M9XD-4HRT-W3BN-58ZC-PF6A"},
        }
    )
)

_DETAILS: dict[Code, str] = {
    "invalid": "typo: There is no such field.",
    "not_authenticated": "That token is not known here.",
    "banned": "This player has been banned.",
    "forbidden": "Only the host can start a table, and only while it waits.",
    "not_found": "There is nothing at this address.",
    "method_not_allowed": 'Method "TRACE" not allowed.',
    "not_acceptable": "This route cannot answer in a type that you accept.",
    "request_timeout": "The request's body did not arrive within 10 seconds.",
    "game_over": "The game is over.",
    "not_started": "The game has not started yet.",
    "stale_version": "The game has moved on. Catch up, then try again.",
    "not_your_turn": "It is not your turn.",
    "already_started": "The game has already started.",
    "table_full": "This game has already started.",
    "too_few_players": "A game needs two players. Wait for a friend to join.",
    "not_finished": "A game can be reviewed once it has finished.",
    "too_many_games": "You have 50 unfinished games. Finish or resign one first.",
    "too_many_blocks": "You have blocked 500 players. Unblock one first.",
    "too_many_leagues": "You are in 20 leagues. Leave one first.",
    "league_full": "This league is full, with 200 members.",
    "already_linked": "That id is already tied to another player.",
    "too_large": "A request's body is 16 KiB at most.",
    "unsupported_media_type": "Send JSON, as Content-Type: application/json.",
    "illegal_move": "There is no bid to call yet. Open with a bid.",
    "idempotency_key_reused": "That Idempotency-Key made a different game.",
    "throttled": "Too many requests. Try again in 12 seconds.",
    "server_error": "Something went wrong on our side.",
    "unavailable": "The server is busy. Try again soon.",
}
_EXTRAS: dict[Code, dict[str, Any]] = {
    "invalid": {"errors": [problems.FieldError("typo", "unknown", "There is no such field.")]},
    "table_full": {"cause": "started"},
    "illegal_move": {"reason": "must_open"},
}
PROBLEMS = {
    code: msgspec.to_builtins(problems.shape(code, detail, **_EXTRAS.get(code, {})))
    for code, detail in _DETAILS.items()
}
