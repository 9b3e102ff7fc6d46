"""Example answers for the API reference. The engine plays the game, so it is always true."""

import datetime as dt
from uuid import UUID

import msgspec

from games.api import updates
from games.api.http import problems
from games.engine import table as engine
from games.engine.dice import SEED_BYTES, Seed
from games.engine.moves import Bid
from games.engine.presets import CLASSIC, PRESETS
from games.engine.refusals import OutOfTurn
from games.engine.summary import Play
from games.errors import Code, Invalid, Refused, try_again
from games.language import ENGLISH, Sentence, plural, say
from games.models.statements import Entry
from games.services.players import tokens
from games.tables import shapes

_ID = UUID("0193f9a0-5c00-7000-8000-000000000000")
_NOON = dt.datetime(2026, 1, 1, 12, tzinfo=dt.UTC)
_SEED = bytes(range(SEED_BYTES))
_RATING = {"value": 1524, "games": 1, "provisional": True}
_PLAYER = {
    "id": _ID,
    "name": "Brisk Otter",
    "created_at": _NOON,
    "rating": _RATING,
    "has_recovery_code": False,
    "devices": 1,
}


def _first_turn() -> updates.Update:
    dealt = engine.start(PRESETS[CLASSIC], seats=2, people=[0], dice=Seed(_SEED))
    opened = engine.play(dealt.table, dealt.table.round.turn, Bid(3, 5), Seed(_SEED))
    table, records = opened.after(*dealt.records)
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
    events = updates.events(entries, seat=0, seed_published=False)
    return updates.Update(game, events, reactions=[], rewound=False)


_UPDATE = _first_turn()

EXAMPLES = msgspec.json.decode(
    msgspec.json.encode(
        {
            "Update": _UPDATE,
            "Game": _UPDATE.game,
            "Player": _PLAYER,
            "Credentials": {"player": _PLAYER, "token": "ld_..."},
            "Stats": {"games": 12, "wins": 5, "points": 148, "play": Play(41, 24, 97, 35, 14)},
            "LinkCode": {"code": "7KQ2-M9XD-4HRT", "expires_at": _NOON},
            "RecoveryCode": {"code": "7KQ2-M9XD-4HRT-W3BN-58ZC-PF6A"},
        }
    )
)

# Copied from where each is raised, some in layers above this one. A test holds them to those.
_DETAILS: dict[Code, Sentence] = {
    "banned": say("This player has been banned."),
    "forbidden": say("Only the host can start a table, and only while it waits."),
    "method_not_allowed": say('Method "{method}" not allowed.', method="TRACE"),
    "not_acceptable": say("This route cannot answer in a type that you accept."),
    "request_timeout": plural(
        "The request's body did not arrive within {seconds} second.",
        "The request's body did not arrive within {seconds} seconds.",
        seconds=10,
    ),
    "game_over": say("The game is over."),
    "not_started": say("The game has not started yet."),
    "stale_version": say("The game has moved on. Catch up, then try again."),
    "not_your_turn": OutOfTurn().detail,
    "already_started": say("The game has already started."),
    "too_few_players": say("A game needs two players. Wait for a friend to join."),
    "not_finished": say("A game can be reviewed once it has finished."),
    "too_many_games": plural(
        "You have {max} unfinished game. Finish or resign one first.",
        "You have {max} unfinished games. Finish or resign one first.",
        max=50,
    ),
    "too_many_blocks": plural(
        "You have blocked {max} player. Unblock one first.",
        "You have blocked {max} players. Unblock one first.",
        max=500,
    ),
    "too_many_leagues": plural(
        "You are in {max} league. Leave one first.",
        "You are in {max} leagues. Leave one first.",
        max=20,
    ),
    "league_full": plural(
        "This league is full, with {max} member.",
        "This league is full, with {max} members.",
        max=200,
    ),
    "already_linked": say("That id is already tied to another player."),
    "too_large": say("A request's body is {max_kib} KiB at most.", max_kib=16),
    "unsupported_media_type": say("Send JSON, as Content-Type: application/json."),
    "illegal_move": say("There is no bid to call yet. Open with a bid."),
    "idempotency_key_reused": say("That Idempotency-Key made a different game."),
}
_REFUSALS = [
    *(Refused(code, detail) for code, detail in _DETAILS.items()),
    tokens.unknown(),
    problems.NOTHING_HERE,
    problems.FAILED,
    problems.BUSY,
    Invalid(
        "name",
        plural(
            "A name has at most {max} character.", "A name has at most {max} characters.", max=24
        ),
        cause="too_long",
    ),
    Refused("table_full", say("This game has already started."), cause="started"),
    try_again(say("Too many requests."), 12),
]
PROBLEMS = {
    refused.code: msgspec.to_builtins(problems.shape(refused, ENGLISH)) for refused in _REFUSALS
}
PROBLEMS["illegal_move"]["reason"] = "must_open"
