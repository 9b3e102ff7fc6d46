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
from games.language import Language, say
from games.models import Game, Player
from games.services import clocks, logs, reactions, reading

_RESUME = "Last-Event-ID"


class StreamQuery(strict.Query):
    after = strict.Digits(
        min_value=0, max_value=strict.MAX_INTEGER, default=0, help_text="The last `seq` you have."
    )


class EventsQuery(StreamQuery, following.WaitQuery):
    pass


class ReactionsQuery(strict.Query):
    reactions_after = strict.Digits(
        min_value=0,
        max_value=strict.MAX_INTEGER,
        required=False,
        help_text="The last reaction `id` you have, or 0. Without it you get no reactions.",
    )


class EventStream(media.JSONRenderer):
    media_type = "text/event-stream"
    format = "stream"


_STREAM_PARAMETERS = [
    StreamQuery,
    OpenApiParameter(_RESUME, int, "header", description="Overrides `after`."),
]


class EventsView(Endpoint):
    @documented("get_events", {200: Update}, parameters=[EventsQuery, ReactionsQuery])
    def get(self, request: Request, id: UUID) -> Response:
        """Catch up, or wait for the next thing to happen."""
        query = EventsQuery.read(request.query_params) | ReactionsQuery.read(request.query_params)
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

    @documented(
        "stream_events", {200: OpenApiTypes.ANY}, parameters=[*_STREAM_PARAMETERS, ReactionsQuery]
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Server-sent events. Each `data` is an update, and each `id` its version."""
        after, query = _resume_after(request), ReactionsQuery.read(request.query_params)
        return _stream(self, self.player, reading.own_game(self.player, id), after, **query)


class WatchStreamView(PublicEndpoint):
    renderer_classes = [EventStream]
    content_negotiation_class = media.AnyAccept

    @documented("watch_stream", {200: OpenApiTypes.ANY}, parameters=_STREAM_PARAMETERS)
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
        detail = say("A Last-Event-ID is the id of the last message that you got.")
        raise Invalid(_RESUME, detail, cause="malformed")
    return int(last_id)


def _poll(
    view: PublicEndpoint,
    viewer: Player | None,
    game: Game,
    after: int,
    wait: int,
    reactions_after: int | None = None,
) -> Response:
    game = reading.watched(game) if wait else game
    update = _first_update(view, viewer, game, after, reactions_after)
    if wait and game.version <= after and not update.reactions:
        heard = _heard(game, reactions_after)
        view.follow(game.id, _read, viewer, after, game.changes_at, wait, heard)
    return Response(update)


def _stream(
    view: PublicEndpoint,
    viewer: Player | None,
    game: Game,
    after: int,
    reactions_after: int | None = None,
) -> HttpResponse:
    game = reading.watched(game)
    first = media.encode(_first_update(view, viewer, game, after, reactions_after))
    if view.request.method == "GET":
        position, heard = max(after, game.version), _heard(game, reactions_after)
        view.follow(game.id, _read, viewer, position, game.changes_at, None, heard)
    return HttpResponse(
        _message(game, first),
        content_type=EventStream.media_type,
        # nginx would otherwise hold messages back until its buffer is full.
        headers={"X-Accel-Buffering": "no"},
    )


def _message(game: Game, update: bytes) -> bytes:
    return b"id: %d\ndata: %s\n\n" % (game.version, update)


def _first_update(
    view: PublicEndpoint, viewer: Player | None, game: Game, after: int, reactions_after: int | None
) -> Update:
    told = reactions.Recent(game, reactions_after).told(viewer, reactions_after)
    return updates.update(view.request, viewer, game, logs.read(game, after), told)


def _heard(game: Game, reactions_after: int | None) -> int | None:
    return None if reactions_after is None else max(reactions_after, game.last_reaction or 0)


def _read(game_id: UUID, followers: Sequence[Follower]) -> Reading:
    game = clocks.current(game_id)
    asked = [each.last_reaction for each in followers if each.last_reaction is not None]
    recent = reactions.Recent(game, min(asked, default=None))
    due = [
        each
        for each in followers
        if each.position < game.version
        or each.impatient
        or recent.told(each.caller.viewer, each.last_reaction)
    ]
    entries = logs.read(game, min((each.position for each in due), default=game.version))
    news: dict[Follower, bytes | Refused] = dict(following.shut_out(due))

    @cache
    def told(
        site: str,
        language: Language,
        viewer: Player | None,
        after: int,
        heard: int | None,
        streams: bool,
    ) -> bytes | Refused:
        if viewer and game.seat_of(viewer) is None:
            return clocks.no_such_game()
        later = [entry for entry in entries if entry.seq > after]
        update = updates.update_at(site, language, viewer, game, later, recent.told(viewer, heard))
        return _message(game, media.encode(update)) if streams else media.encode(update)

    for each in due:
        if each not in news:
            site, language, viewer = each.caller.site, each.caller.language, each.caller.viewer
            news[each] = told(
                site, language, viewer, each.position, each.last_reaction, each.streams
            )
            each.position = max(each.position, game.version)
    for each in followers:
        each.last_reaction = _heard(game, each.last_reaction)
    return Reading(game.changes_at, news)
