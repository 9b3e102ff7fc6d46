"""Hints during a game, and the review after it."""

from collections.abc import Iterator
from functools import lru_cache
from uuid import UUID

from msgspec import Struct, structs

from games.bots import coach
from games.bots.coach.verdicts import Verdict
from games.engine import replay
from games.engine.dice import Faces
from games.engine.moves import Move
from games.engine.refusals import OutOfTurn
from games.engine.view import view
from games.errors import Refused
from games.language import say
from games.models import Game, Player
from games.services.play import clocks, event_log, lookup, turns


class ReviewedMove(Struct):
    """`dice` are the hidden ones that you could see then.

    `chance` is that the bid or claim then standing held, as a hint gives it, and null when opening.
    `best` is what a hint would have advised. `played_chance` and `best_chance` are as its
    `advice_chance`. A call made `out_of_turn` had no alternative, and is its own `best`.
    """

    seq: int
    played: Move
    best: Move
    verdict: Verdict
    why: str
    chance: float | None
    round: int
    dice: Faces
    played_chance: float | None
    best_chance: float | None
    out_of_turn: bool


def hint(player: Player, game_id: UUID) -> coach.Hint:
    game = clocks.current(game_id)
    seat = lookup.seat_in(game, player)
    if not game.kind.hints:
        raise Refused(
            "forbidden",
            say("There are no hints against people or in a ranked attempt."),
            cause="no_hints",
        )
    table = turns.table_in_play(game, seat)
    if table.round.turn != seat:
        raise OutOfTurn
    return coach.hint(view(table, seat))


def review(player: Player, game_id: UUID) -> list[ReviewedMove]:
    game = clocks.current(game_id)
    seat = lookup.seat_in(game, player)
    if game.status != "finished":
        raise Refused("not_finished", say("A game can be reviewed once it has finished."))
    return _judged(game, seat)


# A finished game's moves never change, and a very long one takes a second to judge.
@lru_cache(maxsize=32)
def _judged(game: Game, seat: int) -> list[ReviewedMove]:
    return [_reviewed(choice) for choice in choices_of(game, seat)]


def _reviewed(choice: replay.Choice) -> ReviewedMove:
    seen = view(choice.table, choice.seat)
    return ReviewedMove(
        seq=choice.seq,
        played=choice.move,
        chance=coach.chance(seen),
        round=seen.round,
        dice=seen.dice,
        out_of_turn=choice.seat != choice.table.round.turn,
        **structs.asdict(coach.judge(seen, choice.move)),
    )


def choices_of(game: Game, seat: int) -> Iterator[replay.Choice]:
    if game.table is None:
        return iter(())
    log = event_log.records(game)
    choices = replay.choices(game.rules, len(game.table.lives), game.table.people, game.dice, log)
    return (choice for choice in choices if choice.seat == seat)
