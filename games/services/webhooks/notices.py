"""What apps are told. A notice is stored inside the transaction of the change that causes it.

A player's external id is looked up as the notice is sent, so none outlives its tie. Only
`player.deleted` is stored with one.
"""

import datetime as dt
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from uuid import UUID

import msgspec
from django.db.models import Exists, OuterRef, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from games import codes
from games.engine.events import GameFinished, OpeningRoll, Record, RematchOpened
from games.models import App, Game, Invitation, Notice, Player, Tie, statements
from games.services import signals, sweeps
from games.services.play import invitations
from games.services.webhooks import shapes
from games.services.webhooks.shapes import Data, NoticePlayer


def tell_of_day(date: dt.date) -> None:
    _tell(App.objects.listening().values_list("id", flat=True), shapes.DayClosedData(date))


@receiver(signals.ban_changed)
def tell_of_ban(player: Player, **_: Any) -> None:
    if player.banned_at:
        app_ids = _heard_ties([player.id]).values_list("app", flat=True)
        _tell(app_ids, shapes.PlayerBannedData(NoticePlayer(player.id)))


@receiver(signals.player_deleted)
def tell_of_deletion(player: Player, **_: Any) -> None:
    for tie in _heard_ties([player.id]):
        _tell([tie.app_id], shapes.PlayerDeletedData(NoticePlayer(player.id, tie.external_id)))


@receiver(signals.challenged)
def tell_of_challenge(game: Game, sender_id: UUID, **_: Any) -> None:
    assert game.invite_code
    code, sender = codes.spelled(game.invite_code), NoticePlayer(sender_id)
    unblocked = _heard_ties(game.invited).exclude(player__blocks__blocked=sender_id)
    ties = set(unblocked.values_list("app", "player"))
    for app_id in {app_id for app_id, _ in ties}:
        own = [NoticePlayer(id) for id in game.invited if (app_id, id) in ties]
        _tell([app_id], shapes.InvitationMadeData(game.id, code, sender, own))


@receiver(signals.tied_table_saved)
def tell_of_table(game: Game, records: Sequence[Record], **_: Any) -> None:
    ties = _heard_ties([person.player_id for person in game.people])
    notices = []
    for app_id in set(ties.values_list("app", flat=True)):
        for data in _news(game, records, app_id):
            notice = _notice(app_id, data, game.updated_at)
            if isinstance(data, shapes.TurnStartedData):
                notice.game_id, notice.turn = game.id, _turn_of(game)
            notices.append(notice)
    Notice.objects.bulk_create(notices)


def bodies(app: App, notices: Sequence[Notice]) -> list[str]:
    """As they are sent: with the external id of each player who is the app's own now."""
    decoded = [json.loads(notice.body) for notice in notices]
    players = [player for body in decoded for player in _players_in(body["data"])]
    ties = app.ties.filter(player__in={player["id"] for player in players})
    external_ids = dict(ties.values_list("player", "external_id"))
    for player in players:
        player["external_id"] = external_ids.get(UUID(player["id"]), player["external_id"])
    return [_encoded(body) for body in decoded]


def is_stale(notice: Notice) -> bool:
    """Whether it tells of a turn that is over, or of a game that cannot be read."""
    if notice.game_id is None:
        return False
    with sweeps.surviving(notice.game_id):
        game = statements.game_with_people(notice.game_id)
        if game and _turn_of(game) == notice.turn:
            return game.due_at is not None and game.due_at <= timezone.now()
    return True


def _news(game: Game, records: Sequence[Record], app_id: int) -> Iterator[Data]:
    seated = {person.seat: NoticePlayer(person.player_id) for person in game.people}
    for record in records:
        match record:
            case OpeningRoll():
                yield shapes.GameStartedData(game.id, [*seated.values()])
            case GameFinished():
                result = msgspec.structs.asdict(shapes.result_of(game, external_ids={}))
                yield shapes.GameFinishedData(**result, players=[*seated.values()])
            case RematchOpened() if invited := _invited(game, app_id):
                yield shapes.RematchOfferedData(game.id, [*map(NoticePlayer, invited)])
    # A draft is saved only on a person's turn.
    if game.status == "playing" and game.table and not game.table.round.mid_turn:
        on_turn = seated[game.table.round.turn]
        yield shapes.TurnStartedData(game.id, game.version, game.deadline, on_turn)


def _invited(last: Game, app_id: int) -> list[UUID]:
    """A block hides only the app's own players. For anyone else, the gap would give it away."""
    asked = Invitation.objects.filter(game__rematch_of=last, answer="open")
    shown = invitations.shown().filter(id=OuterRef("id"))
    own = Tie.objects.filter(app=app_id, player=OuterRef("player"))
    named = asked.filter(Exists(shown) | ~Exists(own))
    return list(named.order_by("id").values_list("player", flat=True))


def _turn_of(game: Game) -> str:
    """A name for the turn being played. A show, look or reroll changes `version`, but not this."""
    if game.status != "playing" or game.table is None:
        return ""
    round = game.table.round
    return f"{round.number}:{len(round.bids) + len(round.claims)}"


def _heard_ties(player_ids: Sequence[UUID]) -> QuerySet[Tie]:
    return Tie.objects.filter(player__in=player_ids, app__in=App.objects.listening())


def _players_in(data: dict[str, Any]) -> list[dict[str, Any]]:
    holders = [data, *data.get("seats", ())]
    named = [each[key] for each in holders for key in ("player", "from") if each.get(key)]
    return [*named, *data.get("players", ())]


def _tell(app_ids: Iterable[int], data: Data) -> None:
    now = timezone.now()
    Notice.objects.bulk_create(_notice(app_id, data, now) for app_id in app_ids)


def _notice(app_id: int, data: Data, at: dt.datetime) -> Notice:
    body = msgspec.to_builtins({"type": data.type, "timestamp": at, "data": data})
    return Notice(app_id=app_id, type=data.type, body=_encoded(body))


def _encoded(body: object) -> str:
    """Pure ASCII, so that a receiver which decodes it wrongly still finds the signature right."""
    return json.dumps(body, separators=(",", ":"))
