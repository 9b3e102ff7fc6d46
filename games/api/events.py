"""Following a game: by long poll or as a stream, from a seat or as a watcher."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any
from uuid import UUID

from django.http import HttpResponse, QueryDict
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import updates
from games.api.http import following, limits, media, strict
from games.api.http.base import PublicEndpoint, SeatEndpoint
from games.api.http.following import Follower, Reading, Source
from games.api.openapi.schema import documented
from games.api.updates import Update
from games.errors import Invalid, Refused
from games.language import Language, say
from games.models import Game, Player, stamps
from games.services.play import clocks, drafts, event_log, lookup
from games.services.tables import reactions
from games.services.tables.reactions import Reaction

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


class SeatEventsQuery(EventsQuery, ReactionsQuery):
    pass


class EventStream(media.JSONRenderer):
    media_type = "text/event-stream"
    format = "stream"


_STREAM_PARAMETERS = [
    StreamQuery,
    OpenApiParameter(_RESUME, int, "header", description="Overrides `after`."),
]


class EventsView(SeatEndpoint):
    @documented("get_events", {200: Update}, parameters=[SeatEventsQuery])
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Catch up, or wait for the next thing to happen."""
        query = _events_query(request.META.get("QUERY_STRING", ""))
        return _poll(self, self.player, self.game, **query)


class WatchView(PublicEndpoint):
    @documented("watch_events", {200: Update}, parameters=[EventsQuery])
    def get(self, request: Request, code: str) -> HttpResponse:
        """Follow a table as a watcher, who sees no hidden die."""
        query = EventsQuery.read(request.query_params)
        return _poll(self, None, _invited_to(self, code), **query)


class StreamView(SeatEndpoint):
    renderer_classes = [EventStream]
    content_negotiation_class = media.AnyAccept

    @documented(
        "stream_events", {200: OpenApiTypes.ANY}, parameters=[*_STREAM_PARAMETERS, ReactionsQuery]
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Server-sent events. Each `data` is an update, and each `id` its version."""
        after, query = _resume_after(request), ReactionsQuery.read(request.query_params)
        return _stream(self, self.player, self.game, after, **query)


class WatchStreamView(PublicEndpoint):
    renderer_classes = [EventStream]
    content_negotiation_class = media.AnyAccept

    @documented("watch_stream", {200: OpenApiTypes.ANY}, parameters=_STREAM_PARAMETERS)
    def get(self, request: Request, code: str) -> HttpResponse:
        """A table's stream as a watcher, who sees no hidden die."""
        after = _resume_after(request)
        return _stream(self, None, _invited_to(self, code), after)


@lru_cache(maxsize=512)
def _events_query(text: str) -> Mapping[str, Any]:
    """Every table counts its versions from 0, so most polls ask what another just has."""
    return SeatEventsQuery.read(QueryDict(text))


def _invited_to(view: PublicEndpoint, code: str) -> Game:
    with limits.guessing(view.address):
        game_id = lookup.invited_to(code)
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
) -> HttpResponse:
    game = lookup.watched(game) if wait else game
    reacted = _reactions(viewer, game, reactions_after)
    if wait and view.can_wait and game.version <= after and not reacted:
        _follow(view, viewer, game, wait, reactions_after, rewound=after > game.version)
        # The reading that ends the wait makes the body.
        return HttpResponse(content_type=media.JSONRenderer.media_type)
    return Response(_first_update(view, viewer, game, after, reacted))


def _stream(
    view: PublicEndpoint,
    viewer: Player | None,
    game: Game,
    after: int,
    reactions_after: int | None = None,
) -> HttpResponse:
    game = lookup.watched(game)
    reacted = _reactions(viewer, game, reactions_after)
    first = media.encode(_first_update(view, viewer, game, after, reacted))
    if view.request.method == "GET":
        _follow(view, viewer, game, None, reactions_after, rewound=False)
    return HttpResponse(
        _message(game, first),
        content_type=EventStream.media_type,
        # nginx would otherwise hold messages back until its buffer is full.
        headers={"X-Accel-Buffering": "no"},
    )


def _follow(
    view: PublicEndpoint,
    viewer: Player | None,
    game: Game,
    seconds: int | None,
    reactions_after: int | None,
    *,
    rewound: bool,
) -> None:
    place = game.version, stamps.of(game), game.changes_at
    heard = _heard(game, reactions_after)
    view.follow(game.id, _GAMES, viewer, *place, seconds, heard, rewound=rewound)


def _message(game: Game, update: bytes) -> bytes:
    return b"id: %d\ndata: %s\n\n" % (game.version, update)


def _reactions(viewer: Player | None, game: Game, after: int | None) -> list[Reaction]:
    return reactions.Recent(game, after).told(viewer, after)


def _first_update(
    view: PublicEndpoint, viewer: Player | None, game: Game, after: int, reacted: list[Reaction]
) -> Update:
    entries, rewound = event_log.read(game, after), after > game.version
    return updates.update(view.request, viewer, game, entries, reacted, rewound=rewound)


def _heard(game: Game, reactions_after: int | None) -> int | None:
    """Never more than the game has had: after a restore, later numbers are given out again."""
    return None if reactions_after is None else game.last_reaction or 0


def _read(game_id: UUID, followers: Sequence[Follower], saved: drafts.Update | None) -> Reading:
    game = saved.game if saved else clocks.current(game_id)
    asked = [each.last_reaction for each in followers if each.last_reaction is not None]
    recent = reactions.Recent(game, min(asked, default=None))
    due = [
        each
        for each in followers
        if each.position != game.version
        or each.impatient
        or recent.told(each.caller.viewer, each.last_reaction)
    ]
    oldest = min((each.position for each in due), default=game.version)
    entries = saved.entries if saved else event_log.read(game, oldest)
    news: dict[Follower, bytes | Refused] = dict(following.shut_out(due))
    audience = updates.Audience(game)

    @cache
    def told(
        site: str,
        language: Language,
        viewer: Player | None,
        after: int,
        heard: int | None,
        streams: bool,
        rewound: bool,
    ) -> bytes | Refused:
        if viewer and game.seat_of(viewer) is None:
            return clocks.no_such_game()
        later = [entry for entry in entries if entry.seq > after]
        reacted = recent.told(viewer, heard)
        update = updates.update_of(audience.shape(site, language, viewer), later, reacted, rewound)
        return _message(game, media.encode(update)) if streams else media.encode(update)

    for each in due:
        if each not in news:
            site, language, viewer = each.caller.site, each.caller.language, each.caller.viewer
            # A failover to a standby that lagged takes a game back under those who follow it.
            rewound = each.rewound or each.position > game.version
            news[each] = told(
                site, language, viewer, each.position, each.last_reaction, each.streams, rewound
            )
            each.position, each.rewound = game.version, False
    for each in followers:
        each.last_reaction, each.stamp = _heard(game, each.last_reaction), stamps.of(game)
    return Reading(game.changes_at, news)


def _query(follower: Follower) -> dict[str, object]:
    heard = follower.last_reaction
    return {"after": follower.position} | ({} if heard is None else {"reactions_after": heard})


_GAMES = Source(_read, stamps.of_games, _query)
