"""A stored game, as the caller may see it."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import msgspec
from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from msgspec import Meta, Struct

from games import codes, models
from games.api.http.addresses import site_of
from games.api.http.media import language_of
from games.engine.dice import Seed
from games.engine.events import seen_by
from games.language import Language
from games.models.statements import Entry
from games.services.play import clocks, invitations, seeds
from games.services.tables.reactions import Reaction
from games.tables import shapes

# An event's own fields beside its `seq` and `at`. `schema.add_shapes` describes the result.
StampedEvent = Annotated[Any, Meta(extra_json_schema={"$ref": "#/components/schemas/Event"})]


class Update(Struct):
    """The game now, and the events that were caused or asked for.

    `reactions` is empty unless the request named `reactions_after`.

    `rewound` says that the request's `after` was past the game's `version`, as it may be once the
    server has been restored from a backup. Drop what you hold of the game, and read it from 0.
    """

    game: shapes.Game
    events: list[StampedEvent]
    reactions: Sequence[Reaction]
    rewound: bool


def update(
    request: HttpRequest,
    viewer: models.Player | None,
    game: models.Game,
    entries: Iterable[Entry],
    reactions: Sequence[Reaction] = (),
    *,
    rewound: bool = False,
) -> Update:
    return update_of(game_shape(request, viewer, game), entries, reactions, rewound)


class Audience:
    """One game for many viewers. What they all see is worked out once."""

    def __init__(self, game: models.Game) -> None:
        self._game = game
        self._shared: dict[tuple[str, Language, bool], shapes.Game] = {}

    def shape(self, site: str, language: Language, viewer: models.Player | None) -> shapes.Game:
        game, seat = self._game, self._game.seat_of(viewer)
        alike = site, language, seat is not None
        if alike not in self._shared:
            self._shared[alike] = _shared_shape(game, *alike)
        return shapes.from_seat(self._shared[alike], game.table, seat)


def update_of(
    shape: shapes.Game, entries: Iterable[Entry], reactions: Sequence[Reaction], rewound: bool
) -> Update:
    seat = shape.you.seat if shape.you else None
    told = events(entries, seat, seed_published=shape.fairness.published)
    return Update(shape, told, reactions, rewound)


def events(
    entries: Iterable[Entry], seat: int | None, *, seed_published: bool, every_cup: bool = False
) -> list[StampedEvent]:
    return [
        {"seq": seq, "at": at}
        | msgspec.to_builtins(
            seen_by(record, seat, seed_published=seed_published, every_cup=every_cup)
        )
        for seq, at, record in entries
    ]


def game_shape(
    request: HttpRequest, viewer: models.Player | None, game: models.Game
) -> shapes.Game:
    return Audience(game).shape(site_of(request), language_of(request), viewer)


def _shared_shape(game: models.Game, site: str, language: Language, seated: bool) -> shapes.Game:
    now, deadline = timezone.now(), game.deadline
    return shapes.game(
        id=game.id,
        mode=game.kind.mode,
        status=game.status,
        version=game.version,
        created_at=game.created_at,
        finished_at=game.finished_at,
        preset=game.preset,
        rules=game.rules,
        occupants=game.occupants,
        table=game.table,
        viewer=None,
        fairness=_fairness_of(game),
        site=site,
        language=language,
        turn_seconds=game.turn_seconds,
        deadline=deadline,
        seconds_left=max(0.0, round((deadline - now).total_seconds(), 3)) if deadline else None,
        timeouts_left=clocks.timeouts_left(game),
        invite=_invite(site, game, seated=seated),
        match=_match(game),
        daily=shapes.DailyAttempt(game.day, game.kind.ranked, game.deal) if game.day else None,
    )


def fairness(seed: bytes | memoryview, *, published: bool) -> shapes.Fairness:
    return shapes.Fairness(Seed(bytes(seed)).commitment, seed.hex() if published else None)


def _fairness_of(game: models.Game) -> shapes.Fairness:
    published = seeds.is_published(game)
    first = fairness(game.seed, published=published)
    if game.attempt_seed is None:
        return first
    own = fairness(game.attempt_seed, published=published)
    attempt = shapes.AttemptFairness(own.commitment, own.seed, day_seed=first.seed)
    return shapes.Fairness(first.commitment, None, attempt)


def _match(game: models.Game) -> shapes.Match | None:
    if not game.kind.matched:
        return None
    assert game.starts_at
    return shapes.Match(game.starts_at, game.open_seats)


def _invite(site: str, game: models.Game, *, seated: bool) -> shapes.Invite | None:
    if game.invite_code is None:
        return None
    code = codes.spelled(game.invite_code)
    # Ours has it in the fragment, which a browser sends to no proxy, log or other site.
    template = settings.INVITE_URL or site + "#/invite/{code}"
    url = template.replace("{code}", code)
    # A ban that is lifted brings back a kept seat, which somebody may have taken meanwhile.
    reserved = min(len(invitations.kept_for(game)), game.open_seats)
    invited = invitations.invitees(game) if seated else None
    return shapes.Invite(code, url, game.open_seats, reserved, invited)
