"""Following a game: by long poll or as a stream, from a seat or as a watcher."""

from collections.abc import Sequence
from functools import cache
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import following, limits, media, strict, updates
from games.api.base import Endpoint, PublicEndpoint
from games.api.following import Follower, Reading
from games.api.schema import documented
from games.api.updates import Update
from games.errors import Invalid, Refused
from games.models import Game, Player
from games.services import clocks, logs, reading

_RESUME = "Last-Event-ID"


class StreamQuery(strict.Query):
    after = strict.Digits(
        min_value=0, max_value=strict.MAX_INTEGER, default=0, help_text="The last `seq` you have."
    )


class EventsQuery(StreamQuery, following.WaitQuery):
    pass


class EventStream(media.JSONRenderer):
    media_type = "text/event-stream"
    format = "stream"


_STREAM_PARAMETERS = [
    StreamQuery,
    OpenApiParameter(_RESUME, int, "header", description="Overrides `after`."),
]


class EventsView(Endpoint):
    @documented("get_events", {200: Update}, parameters=[EventsQuery])
    def get(self, request: Request, id: UUID) -> Response:
        """Catch up, or wait for the next thing to happen."""
        query = EventsQuery.read(request.query_params)
        return _poll(self, self.player, reading.own_game(self.player, id), **query)


class WatchView(PublicEndpoint):
    @documented("watch_events", {200: Update}, parameters=[EventsQuery])
    def get(self, request: Request, code: str) -> Response:
        """Follow a table as a watcher, who sees no hidden die."""
        query = EventsQuery.read(request.query_params)
        return _poll(self, None, _invited_to(self, code), **query)


class StreamView(Endpoint):
    renderer_classes = [EventStream]
    content_negotiation_class = media.AnyAccept

    @documented("stream_events", {200: OpenApiTypes.STR}, parameters=_STREAM_PARAMETERS)
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Server-sent events. Each `data` is an update, and each `id` its version."""
        after = _resume_after(request)
        return _stream(self, self.player, reading.own_game(self.player, id), after)


class WatchStreamView(PublicEndpoint):
    renderer_classes = [EventStream]
    content_negotiation_class = media.AnyAccept

    @documented("watch_stream", {200: OpenApiTypes.STR}, parameters=_STREAM_PARAMETERS)
    def get(self, request: Request, code: str) -> HttpResponse:
        """A table's stream as a watcher, who sees no hidden die."""
        after = _resume_after(request)
        return _stream(self, None, _invited_to(self, code), after)


def _invited_to(view: PublicEndpoint, code: str) -> Game:
    with limits.guessing(view.address):
        game_id = reading.invited_to(code)
    return clocks.current(game_id)


def _resume_after(request: Request) -> int:
    after: int = StreamQuery.read(request.query_params)["after"]
    if not (last_id := request.headers.get(_RESUME)):
        return after
    if not (last_id.isascii() and last_id.isdigit() and len(last_id) < 10):
        raise Invalid(_RESUME, f"A {_RESUME} is the id of the last message that you got.")
    return int(last_id)


def _poll(
    view: PublicEndpoint, viewer: Player | None, game: Game, after: int, wait: int
) -> Response:
    if wait and (game := reading.watched(game)).version <= after:
        view.follow(game.id, _read, viewer, after, game.changes_at, wait)
    return Response(updates.update(view.request, viewer, game, logs.read(game, after)))


def _stream(view: PublicEndpoint, viewer: Player | None, game: Game, after: int) -> HttpResponse:
    game = reading.watched(game)
    if view.request.method == "GET":
        view.follow(game.id, _read, viewer, max(after, game.version), game.changes_at, None)
    first = media.encode(updates.update(view.request, viewer, game, logs.read(game, after)))
    return HttpResponse(
        _message(game, first),
        content_type=EventStream.media_type,
        # nginx would otherwise hold messages back until its buffer is full.
        headers={"X-Accel-Buffering": "no"},
    )


def _message(game: Game, update: bytes) -> bytes:
    return b"id: %d\ndata: %s\n\n" % (game.version, update)


def _read(game_id: UUID, followers: Sequence[Follower]) -> Reading:
    game = clocks.current(game_id)
    due = [each for each in followers if each.position < game.version or each.impatient]
    entries = logs.read(game, min((each.position for each in due), default=game.version))
    news: dict[Follower, bytes | Refused] = dict(following.shut_out(due))

    @cache
    def told(site: str, viewer: Player | None, after: int, streams: bool) -> bytes | Refused:
        if viewer and game.seat_of(viewer) is None:
            return clocks.no_such_game()
        later = [entry for entry in entries if entry.seq > after]
        update = media.encode(updates.update_at(site, viewer, game, later))
        return _message(game, update) if streams else update

    for each in due:
        if each not in news:
            news[each] = told(each.caller.site, each.caller.viewer, each.position, each.streams)
            each.position = max(each.position, game.version)
    return Reading(game.changes_at, news)
