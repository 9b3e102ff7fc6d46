"""Computer players against each other, with no server and no database."""

import datetime as dt
import hashlib
import importlib
import reprlib
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from pathlib import Path
from typing import Any, NamedTuple
from uuid import UUID

import msgspec

from games import bots
from games.engine import table as engine
from games.engine.dice import Seed
from games.engine.moves import Move
from games.engine.presets import CLASSIC
from games.engine.refusals import IllegalMove
from games.engine.rules import Rules, check_seats
from games.engine.state import Table
from games.engine.view import view
from games.tables import shapes

OutsideBot = Callable[[dict[str, Any]], object]

# A fixed time, so that one seed shows an outside bot the very same games.
CREATED_AT = dt.datetime(2000, 1, 1, tzinfo=dt.UTC)


class BotError(Exception):
    """A bot could not be found, crashed, or answered with something other than a legal move."""


class Player(NamedTuple):
    name: str
    bot: bots.Level | OutsideBot

    @classmethod
    def named(cls, name: str) -> "Player":
        """A level, or `module:function` from the current folder or the import path."""
        if name in bots.LEVELS:
            return cls(name, name)
        module, _, function = name.partition(":")
        if not (module and function):
            raise BotError(f"{name!r} is not {', '.join(bots.LEVELS)} or module:function.")
        if (here := str(Path.cwd())) not in sys.path:
            sys.path.insert(0, here)
        try:
            bot = getattr(importlib.import_module(module), function)
        except (Exception, SystemExit) as error:
            raise BotError(f"Cannot load {name}: {type(error).__name__}: {error}") from error
        if not callable(bot):
            raise BotError(f"Cannot load {name}: it is not a function.")
        return cls(name, bot)


@dataclass
class Score:
    name: str
    games: int = 0
    wins: int = 0
    moves: int = 0
    cpu_seconds: float = 0

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        z, games, wins = 1.96, self.games, self.wins
        middle = (wins + z**2 / 2) / (games + z**2)
        half = z * sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
        return max(middle - half, 0), min(middle + half, 1)

    @property
    def ms_per_move(self) -> float:
        return 1000 * self.cpu_seconds / max(self.moves, 1)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.win_rate:6.1%} ({low:.1%} to {high:.1%})  {self.ms_per_move:.3f} ms a move"


def play(
    players: Sequence[Player], rules: Rules, games: Iterable[int], seed: int, preset: str = CLASSIC
) -> list[Score]:
    """Play each numbered game to its last seat. The players move one seat along every game."""
    check_seats(rules, len(players))
    scores = [Score(player.name) for player in players]
    for number in games:
        order = [(seat - number) % len(players) for seat in range(len(players))]
        secret = hashlib.sha256(f"arena:{seed}:{number}".encode()).digest()
        game = _Game([players[at] for at in order], rules, preset, Seed(secret))
        try:
            game.play([scores[at] for at in order])
        except BotError as error:
            raise BotError(f"In game {number + 1} of seed {seed}, {error}") from error
    return scores


class _Game:
    def __init__(self, players: list[Player], rules: Rules, preset: str, seed: Seed) -> None:
        self.players, self.preset, self.seed = players, preset, seed
        # Counting every seat as a person keeps the game going until one is left.
        self.table, records = engine.start(rules, len(players), range(len(players)), seed)
        self.version = len(records)

    def play(self, scores: list[Score]) -> None:
        while not self.table.finished:
            seat = self.table.round.turn
            move = self._ask(self.players[seat], scores[seat])
            try:
                self.table, records = engine.play(self.table, seat, move, self.seed)
            except IllegalMove as refusal:
                sent = msgspec.json.encode(move).decode()
                name = self.players[seat].name
                raise BotError(f"{name} made an illegal move, {sent}: {refusal}") from refusal
            self.version += len(records)
        for seat, score in enumerate(scores):
            score.games += 1
            score.wins += seat == self.table.winner

    def _ask(self, player: Player, score: Score) -> Move:
        table = self.table
        if isinstance(player.bot, str):
            seen, stream = view(table, table.round.turn), self.seed.stream(table.round.decision)
            started = time.process_time()
            move = bots.choose(player.bot, seen, stream)
        else:
            game = self._json(table)
            started = time.process_time()
            move = _ask_outside(player.name, player.bot, game)
        score.cpu_seconds += time.process_time() - started
        score.moves += 1
        return move

    def _json(self, table: Table) -> dict[str, Any]:
        commitment = self.seed.commitment
        game = shapes.game(
            id=UUID(commitment[:32], version=4),
            mode="solo",
            status="playing",
            version=self.version,
            created_at=CREATED_AT,
            preset=self.preset,
            rules=table.rules,
            occupants=[
                shapes.Occupant(name, bot if isinstance(bot, str) else None)
                for name, bot in self.players
            ],
            table=table,
            viewer=table.round.turn,
            fairness=shapes.Fairness(commitment, seed=None),
        )
        return msgspec.json.decode(msgspec.json.encode(game), type=dict[str, Any])


def _ask_outside(name: str, bot: OutsideBot, game: dict[str, Any]) -> Move:
    try:
        answer = bot(game)
    except (Exception, SystemExit) as error:
        raise BotError(f"{name} crashed:\n{traceback.format_exc().rstrip()}") from error
    try:
        move: Move = msgspec.convert(answer, Move)
    except msgspec.ValidationError as error:
        said = reprlib.repr(answer)
        raise BotError(
            f"{name} returned {said}, an illegal move as it is malformed: {error}"
        ) from error
    return move
