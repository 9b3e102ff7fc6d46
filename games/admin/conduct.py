"""What a report of stalling or of reactions is judged by. It shows no move and no die."""

import datetime as dt
from collections import Counter, defaultdict
from statistics import median
from typing import NamedTuple

from django.utils import timezone

from games.engine import replay
from games.engine import table as engine
from games.engine.events import Deal, TimedOut
from games.models import Game, Player, Reaction
from games.models.statements import Entry
from games.services.play import event_log

_REACTIONS_SHOWN = 50


class Row(NamedTuple):
    player: Player
    waits: int
    usual: str
    longest: str
    timeouts: int
    on_turn: bool
    reactions: str


class Conduct(NamedTuple):
    game: Game
    rows: list[Row]
    latest_reactions: list[Reaction]
    reactions_cleared: int


def of(game: Game) -> Conduct:
    log = event_log.read(game)
    waits = _waits(game, log)
    timeouts = Counter(record.seat for _, _, record in log if isinstance(record, TimedOut))
    sent = list(game.reactions.values_list("player", "name").order_by("number"))
    turn = game.table.round.turn if game.table and game.status == "playing" else None

    def row(seat: int, player: Player) -> Row:
        own, tally = waits[seat], Counter(name for sender, name in sent if sender == player.id)
        return Row(
            player,
            len(own),
            _duration(median(own)) if own else "",
            _duration(max(own)) if own else "",
            timeouts[seat],
            seat == turn,
            ", ".join(f"{name}\N{NBSP}{count:,}" for name, count in tally.most_common()),
        )

    rows = [row(each.seat, Player(id=each.player_id, name=each.name)) for each in game.people]
    latest = game.reactions.select_related("player").order_by("-number")[:_REACTIONS_SHOWN]
    return Conduct(game, rows, list(latest), max(0, (game.last_reaction or 0) - len(sent)))


def _waits(game: Game, log: list[Entry]) -> dict[int, list[float]]:
    """By seat, the seconds of each pause on its turn, even one that a rival ended by resigning."""
    waits: dict[int, list[float]] = defaultdict(list)
    if game.table is None:
        return waits
    table = engine.start(game.rules, len(game.table.lives), game.table.people, game.dice).table
    since = next(at for _, at, record in log if isinstance(record, Deal))
    for _, at, record in log:
        if at > since and not table.finished:
            waits[table.round.turn].append((at - since).total_seconds())
            since = at
        if step := replay.advance(table, record, game.dice):
            table = step.table
    if game.status == "playing" and (pause := (timezone.now() - since).total_seconds()) > 0:
        waits[table.round.turn].append(pause)
    return waits


def _duration(seconds: float) -> str:
    return str(dt.timedelta(seconds=round(seconds)))
