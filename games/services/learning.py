"""Hints during a game, and the review after it."""

from collections.abc import Iterator
from functools import lru_cache
from uuid import UUID

from msgspec import Struct

from games.bots import coach
from games.engine import replay
from games.engine.dice import Faces
from games.engine.moves import Move
from games.engine.view import view
from games.errors import Refused
from games.language import say
from games.models import Game, Player
from games.services import clocks, logs, play, reading


class ReviewedMove(Struct):
    """`dice` are the hidden ones that you could see then.

    `chance` is that the bid or claim then standing held, as a hint gives it, and null when opening.
    """

    seq: int
    played: Move
    best: Move
    verdict: coach.Verdict
    why: str
    chance: float | None
    round: int
    dice: Faces


def hint(player: Player, game_id: UUID) -> coach.Hint:
    game = clocks.current(game_id)
    seat = reading.seat_in(game, player)
    if not game.kind.hints:
        raise Refused(
            "forbidden",
            say("There are no hints against people or in a ranked attempt."),
            cause="no_hints",
        )
    table = play.table_on_turn(game, seat, game.version)
    return coach.hint(view(table, seat), game.dice.stream(table.round.decision))


def review(player: Player, game_id: UUID) -> list[ReviewedMove]:
    game = clocks.current(game_id)
    seat = reading.seat_in(game, player)
    if game.status != "finished":
        raise Refused("not_finished", say("A game can be reviewed once it has finished."))
    return _judged(game, seat)


# A finished game's moves never change, and a very long one takes a second to judge.
@lru_cache(maxsize=32)
def _judged(game: Game, seat: int) -> list[ReviewedMove]:
    dice = game.dice
    rows = []
    for seq, table, move in choices_of(game, seat):
        seen = view(table, seat)
        best, verdict = coach.judge(seen, move, dice.stream(table.round.decision))
        why, chance = coach.why(seen, move, best, verdict), coach.chance(seen)
        rows.append(ReviewedMove(seq, move, best, verdict, why, chance, seen.round, seen.dice))
    return rows


def choices_of(game: Game, seat: int) -> Iterator[replay.Choice]:
    if game.table is None:
        return iter(())
    log = {entry.seq: entry.record for entry in logs.read(game)}
    choices = replay.choices(game.rules, len(game.table.lives), game.table.people, game.dice, log)
    return (choice for choice in choices if choice.table.round.turn == seat)
