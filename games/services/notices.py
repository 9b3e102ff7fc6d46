"""What apps are told. A notice is stored inside the transaction of the change that causes it."""

import datetime as dt
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

import msgspec
from django.dispatch import receiver
from django.utils import timezone

from games.engine.events import GameFinished, OpeningRoll, Record, RematchOpened
from games.models import App, Game, Notice, Tie, statements
from games.services import seats, signals, sweeps

_TURN_STARTED = "turn.started"

Data = dict[str, Any]


def tell_every_app(type: str, data: Data) -> None:
    listening = App.objects.exclude(webhook_url="").values_list("id", flat=True)
    now = timezone.now()
    Notice.objects.bulk_create(_notice(app_id, type, now, data) for app_id in listening)


@receiver(signals.tied_table_saved)
def tell_of_table(game: Game, records: Sequence[Record], **_: Any) -> None:
    news = list(_news(game, records))
    notices = []
    for app_id, external_ids in _apps_at(game).items() if news else ():
        for type, data in news:
            notice = _notice(app_id, type, game.updated_at, _as_known_by(external_ids, data))
            if type == _TURN_STARTED:
                notice.game_id, notice.turn = game.id, _turn_of(game)
            notices.append(notice)
    Notice.objects.bulk_create(notices)


def is_stale(notice: Notice) -> bool:
    """Whether it tells of a turn that is over, or of a game that cannot be read."""
    if notice.game_id is None:
        return False
    with sweeps.surviving(notice.game_id):
        game = statements.game_with_people(notice.game_id)
        if game and _turn_of(game) == notice.turn:
            return game.due_at is not None and game.due_at <= timezone.now()
    return True


def _news(game: Game, records: Sequence[Record]) -> Iterator[tuple[str, Data]]:
    """With each player as a bare id."""
    seated = {person.seat: person.player_id for person in game.people}
    for record in records:
        match record:
            case OpeningRoll():
                yield "game.started", {"game_id": game.id, "players": [*seated.values()]}
            case GameFinished():
                yield "game.finished", {"game_id": game.id, "players": [*seated.values()]}
            case RematchOpened() if invited := _invited(game):
                yield "rematch.offered", {"game_id": game.id, "players": invited}
    # A draft is saved only on a person's turn.
    if game.status == "playing" and game.table and not game.table.round.mid_turn:
        turn = {"game_id": game.id, "version": game.version, "deadline": game.deadline}
        yield _TURN_STARTED, turn | {"player": seated[game.table.round.turn]}


def _invited(last: Game) -> list[UUID]:
    return list(seats.kept().filter(game=last).order_by("number").values_list("player", flat=True))


def _turn_of(game: Game) -> str:
    """A name for the turn being played. A show, look or reroll changes `version`, but not this."""
    if game.status != "playing" or game.table is None:
        return ""
    round = game.table.round
    return f"{round.number}:{len(round.bids) + len(round.claims)}"


def _apps_at(game: Game) -> dict[int, dict[UUID, str]]:
    """For each app that listens, the external ids of its players here."""
    ties = Tie.objects.filter(player__in=[person.player_id for person in game.people])
    apps: dict[int, dict[UUID, str]] = defaultdict(dict)
    rows = ties.exclude(app__webhook_url="").values_list("app", "player", "external_id")
    for app_id, player_id, external_id in rows:
        apps[app_id][player_id] = external_id
    return apps


def _as_known_by(external_ids: dict[UUID, str], data: Data) -> Data:
    def player(id: UUID) -> Data:
        return {"id": id, "external_id": external_ids.get(id)}

    if "player" in data:
        return data | {"player": player(data["player"])}
    return data | {"players": [player(id) for id in data["players"]]}


def _notice(app_id: int, type: str, at: dt.datetime, data: Data) -> Notice:
    body = msgspec.to_builtins({"type": type, "timestamp": at, "data": data})
    # Pure ASCII, so that a receiver which decodes it wrongly still finds the signature right.
    return Notice(app_id=app_id, type=type, body=json.dumps(body, separators=(",", ":")))
