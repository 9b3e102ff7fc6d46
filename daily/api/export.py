"""A player's export. It is here because it takes in both games and the daily game."""

import datetime as dt
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import F, QuerySet
from django.http import HttpRequest
from msgspec import Struct
from rest_framework.request import Request

from daily.services import leagues
from games import codes, models
from games.api import players, updates
from games.api.apps import AppPlayerQuery
from games.api.http import limits
from games.api.http.base import AppEndpoint, Endpoint
from games.api.http.downloads import Download
from games.api.moderation import BlockedPlayer
from games.api.openapi.schema import documented
from games.models.invitations import Answer
from games.models.moderation import Complaint
from games.services.moderation import blocks
from games.services.play import lookup
from games.services.players import apps
from games.tables import shapes

ROWS_AT_ONCE = 100

S = TypeVar("S", bound=Struct)


class ExportedTie(Struct):
    app: str
    external_id: str


class ExportedAttempt(Struct):
    """A ranked attempt. `game_id` is null once its game has been removed."""

    date: dt.date
    game_id: UUID | None
    points: int | None
    finished_at: shapes.Time | None
    disqualified: bool


class ExportedLeague(Struct):
    id: UUID
    name: str
    owner_id: UUID


class ExportedReport(Struct):
    player_id: UUID
    reason: Complaint
    game_id: UUID | None
    created_at: shapes.Time


class ExportedReplay(Struct):
    game_id: UUID
    code: str


class ExportedInvitation(Struct):
    """It has `lapsed` if its table started or closed with no answer.

    `declined` says only that no seat was kept any longer: the host may have taken it back.
    """

    game_id: UUID
    sender_id: UUID
    answer: Answer


class ExportedResult(Struct):
    game_id: UUID
    finished_at: shapes.Time


class Export(Struct):
    """From `games` on, each list has the newest first. The reports are their own."""

    player: players.Player
    last_seen: dt.date
    banned_at: shapes.Time | None
    stats: players.Stats
    apps: list[ExportedTie]
    leagues: list[ExportedLeague]
    blocks: list[BlockedPlayer]
    games: list[shapes.Game] = []
    daily: list[ExportedAttempt] = []
    reports: list[ExportedReport] = []
    replays: list[ExportedReplay] = []
    invitations: list[ExportedInvitation] = []
    unseen_results: list[ExportedResult] = []


def download(player: models.Player, shape: Callable[[models.Game], shapes.Game]) -> Download:
    document = Export(
        player=players.shape(player),
        last_seen=player.seen_at.date(),
        banned_at=player.banned_at,
        stats=players.stats_of(player),
        apps=[ExportedTie(*tie) for tie in player.ties.values_list("app__name", "external_id")],
        leagues=[ExportedLeague(each.id, each.name, each.owner_id) for each in leagues.of(player)],
        blocks=[
            BlockedPlayer(block.blocked_id, str(block.blocked))
            for block in blocks.of(player, None, blocks.MAX_BLOCKS)
        ],
    )
    attempts = player.attempts.annotate(date=F("day"))
    reports = models.Report.objects.filter(reporter=player).annotate(player_id=F("case__player"))
    replays = models.Replay.objects.filter(game__seats__player=player)
    invitations = player.invitations.exclude(sender__blocked_by__player=player)
    return Download(
        f"liars-dice-{player.id}.json",
        document,
        games=([*map(shape, page)] for page in lookup.all_games_of(player, ROWS_AT_ONCE)),
        daily=_pages(attempts, "day", ExportedAttempt),
        reports=_pages(reports, "id", ExportedReport),
        replays=([*map(_spelled, page)] for page in _pages(replays, "game_id", ExportedReplay)),
        invitations=_pages(invitations, "id", ExportedInvitation),
        unseen_results=_pages(player.seats.filter(unseen=True), "game_id", ExportedResult),
    )


def _pages(rows: QuerySet[Any], key: str, shape: type[S]) -> Iterator[list[S]]:
    left = ordered = rows.order_by(f"-{key}").values_list(key, *shape.__struct_fields__)
    while page := list(left[:ROWS_AT_ONCE]):
        yield [shape(*row[1:]) for row in page]
        left = ordered.filter(**{f"{key}__lt": page[-1][0]})


def _spelled(stored: ExportedReplay) -> ExportedReplay:
    return ExportedReplay(stored.game_id, codes.spelled(stored.code))


def _as_they_see_it(request: HttpRequest, player: models.Player) -> Download:
    limits.EXPORTS.charge(str(player.id))
    return download(player, partial(updates.game_shape, request, player))


class ExportView(Endpoint):
    open_to_banned = ("GET", "HEAD")

    @documented("export_player", {200: Export})
    def get(self, request: Request) -> Download:
        """Your data, without the games' logs, as one file. It works for a banned player too."""
        return _as_they_see_it(request, self.player)


class AppExportView(AppEndpoint):
    @documented(
        "export_app_player", {200: Export}, parameters=[AppPlayerQuery], errors=["not_found"]
    )
    def get(self, request: Request) -> Download:
        """With an app's key, the export of one of its users, banned or not."""
        player = apps.player_of(self.app, **AppPlayerQuery.read(request.query_params))
        return _as_they_see_it(request, player)
