"""A stored game, as the caller may see it."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import msgspec
from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from msgspec import Meta, Struct

from games import codes, models, shapes
from games.api.addresses import site_of
from games.api.media import language_of
from games.engine.dice import Seed
from games.engine.events import seen_by
from games.language import Language
from games.models.statements import Entry
from games.services import clocks, reading, seats
from games.services.reactions import Reaction

# An event's own fields beside its `seq` and `at`. `schema.add_shapes` describes the result.
StampedEvent = Annotated[Any, Meta(extra_json_schema={"$ref": "#/components/schemas/Event"})]


class Update(Struct):
    """The game now, and the events that were caused or asked for.

    `reactions` is empty unless the request named `reactions_after`.
    """

    game: shapes.Game
    events: list[StampedEvent]
    reactions: Sequence[Reaction]


def update(
    request: HttpRequest,
    viewer: models.Player | None,
    game: models.Game,
    entries: Iterable[Entry],
    reactions: Sequence[Reaction] = (),
) -> Update:
    return update_at(site_of(request), language_of(request), viewer, game, entries, reactions)


def update_at(
    site: str,
    language: Language,
    viewer: models.Player | None,
    game: models.Game,
    entries: Iterable[Entry],
    reactions: Sequence[Reaction],
) -> Update:
    shape = _shape_at(site, language, viewer, game)
    seat = shape.you.seat if shape.you else None
    told = events(entries, seat, seed_published=shape.fairness.published)
    return Update(shape, told, reactions)


def events(
    entries: Iterable[Entry], seat: int | None, *, seed_published: bool
) -> list[StampedEvent]:
    return [
        {"seq": seq, "at": at}
        | msgspec.to_builtins(seen_by(record, seat, seed_published=seed_published))
        for seq, at, record in entries
    ]


def game_shape(
    request: HttpRequest, viewer: models.Player | None, game: models.Game
) -> shapes.Game:
    return _shape_at(site_of(request), language_of(request), viewer, game)


def _shape_at(
    site: str, language: Language, viewer: models.Player | None, game: models.Game
) -> shapes.Game:
    now, deadline = timezone.now(), game.deadline
    return shapes.game(
        id=game.id,
        mode=game.mode,
        status=game.status,
        version=game.version,
        created_at=game.created_at,
        preset=game.preset,
        rules=game.rules,
        occupants=game.occupants,
        table=game.table,
        viewer=game.seat_of(viewer),
        fairness=_fairness_of(game),
        site=site,
        language=language,
        turn_seconds=game.turn_seconds,
        deadline=deadline,
        seconds_left=max(0.0, round((deadline - now).total_seconds(), 3)) if deadline else None,
        timeouts_left=clocks.timeouts_left(game),
        invite=_invite(site, game),
        match=shapes.Match(game.starts_at, game.open_seats) if game.starts_at else None,
        daily=shapes.DailyAttempt(game.day, game.ranked, game.deal) if game.day else None,
    )


def fairness(seed: bytes | memoryview, *, published: bool) -> shapes.Fairness:
    return shapes.Fairness(Seed(bytes(seed)).commitment, seed.hex() if published else None)


def _fairness_of(game: models.Game) -> shapes.Fairness:
    published = reading.seed_is_published(game)
    first = fairness(game.seed, published=published)
    if game.attempt_seed is None:
        return first
    own = fairness(game.attempt_seed, published=published)
    attempt = shapes.AttemptFairness(own.commitment, own.seed, day_seed=first.seed)
    return shapes.Fairness(first.commitment, None, attempt)


def _invite(site: str, game: models.Game) -> shapes.Invite | None:
    if game.invite_code is None:
        return None
    code = codes.spelled(game.invite_code)
    # Ours has it in the fragment, which a browser sends to no proxy, log or other site.
    template = settings.INVITE_URL or site + "#/invite/{code}"
    url = template.replace("{code}", code)
    return shapes.Invite(code, url, game.open_seats, seats.kept_at(game))
