"""All that other people are waiting on one player for, and the results that they have not seen."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection
from typing import Any, Literal, NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone
from msgspec import Struct, field

from games import codes, names
from games.engine.rules import Rules
from games.models import Invitation, Player, Seat, history
from games.names import likeness
from games.services import signals, topics
from games.services.play import clocks, invitations, lookup
from games.tables import kinds, seating
from games.tables.shapes import Time

MAX_REMATCHES = 20
RESULTS_KEPT_FOR = dt.timedelta(weeks=1)


class InboxItem(Struct):
    """For a `rematch`, the game is the one that finished. `rivals` are the others' labels."""

    kind: Literal["your_turn", "rematch"]
    game_id: UUID
    version: int
    deadline: Time | None
    rivals: list[str] = []


class Challenger(Struct):
    player_id: UUID
    name: str


class InboxInvitation(Struct):
    """Join by its `code`, or decline by its `game_id`."""

    game_id: UUID
    code: str
    sender: Challenger = field(name="from")
    preset: str
    rules: Rules
    turn_seconds: int


class InboxResult(Struct):
    """Only a match has a `rating_change`. `rivals` are the other people's labels.

    `former_rivals` counts the deleted players, who have none.
    """

    game_id: UUID
    finished_at: Time
    place: int
    points: int
    rating_change: int | None
    rivals: list[str] = []
    former_rivals: int = 0


class Contents(NamedTuple):
    items: list[InboxItem]
    invitations: list[InboxInvitation]
    results: list[InboxResult]


def of(player: Player) -> tuple[Contents, dt.datetime | None]:
    """And when time alone will next change it: a clock runs out, or a result is a week old."""
    clocks.catch_up(player)
    live = Seat.objects.still_in(player).filter(game__kind__in=kinds.where(live=True))
    own = list(lookup.readable(live.order_by("game_created_at", "game_id")))
    turns = [
        InboxItem("your_turn", seat.game_id, seat.game.version, seat.game.deadline)
        for seat in own
        if seat.game.table and seat.game.table.round.turn == seat.number
    ]
    rematches, challenges = _invitations(player)
    unseen = history.unseen(player, since=timezone.now() - RESULTS_KEPT_FOR)
    contents = Contents(turns + rematches, challenges, [InboxResult(*each) for each in unseen])
    _name_rivals(player, [*contents.items, *contents.results])

    deadlines = [seat.game.due_at for seat in own if seat.game.due_at]
    expiries = [result.finished_at + RESULTS_KEPT_FOR for result in unseen]
    return contents, min(deadlines + expiries, default=None)


@transaction.atomic
def mark_seen(player: Player, game_id: UUID) -> None:
    """Before the game has finished it does nothing, so that result still comes."""
    game = lookup.own_game(player, game_id)
    if game.seats.filter(number=lookup.seat_in(game, player), unseen=True).update(unseen=False):
        topics.announce([player.id])


@receiver(signals.name_changed)
def tell_of_name(player: Player, **_: Any) -> None:
    """Wake the inboxes that may name this player: in a turn, a result or an invitation."""
    since = timezone.now() - RESULTS_KEPT_FOR
    # A seat is counted only once its game has finished.
    games = player.seats.filter(Q(counted=False) | Q(finished_at__gt=since)).values("game")
    met = Seat.objects.filter(
        Q(game__due_at__isnull=False) | Q(unseen=True, finished_at__gt=since), game__in=games
    )
    asked = Invitation.objects.filter(answer="open").values_list("player")
    readers = met.values_list("player").union(
        asked.filter(game__in=games), asked.filter(game__rematch_of__in=games)
    )
    if others := {id for (id,) in readers} - {player.id}:
        topics.announce(others)


def _invitations(player: Player) -> tuple[list[InboxItem], list[InboxInvitation]]:
    """The newest rematches, and the newest challenge from each player."""
    shown = invitations.shown().filter(player=player).order_by("-id")
    rows = shown.values_list(
        *("game__rematch_of", "game__rematch_of__version", "game", "game__invite_code"),
        *("sender", "sender__name", "sender__banned_at"),
        *("game__preset", "game__rules", "game__turn_seconds"),
    )
    rematches = []
    challenges: dict[UUID, InboxInvitation] = {}
    for last_id, version, game_id, code, sender_id, name, banned_at, *terms in rows:
        if last_id:
            rematches.append(InboxItem("rematch", last_id, version, None))
        elif name and not banned_at and sender_id not in challenges:
            sender = Challenger(sender_id, name)
            challenges[sender_id] = InboxInvitation(game_id, codes.spelled(code), sender, *terms)
    return rematches[:MAX_REMATCHES], [*challenges.values()]


def _name_rivals(player: Player, rows: Collection[InboxItem | InboxResult]) -> None:
    seats = Seat.objects.filter(game__in={row.game_id for row in rows}).order_by("number")
    people: dict[UUID, dict[UUID, tuple[int, str | None]]] = defaultdict(dict)
    computers = {}
    for game_id, bots, number, player_id, name in seats.values_list(
        "game", "game__bots", "number", "player", "player__name"
    ):
        people[game_id][player_id], computers[game_id] = (number, name), names.of_bots(bots)
    for row in rows:
        seated = people[row.game_id]
        called = [name for _, name in seated.values()]
        labels = likeness.labels(tuple(seating.in_order(called, computers.get(row.game_id, ()))))
        others = [labels[number] for id, (number, _) in seated.items() if id != player.id]
        row.rivals = [label for label in others if label]
        if isinstance(row, InboxResult):
            row.former_rivals = len(others) - len(row.rivals)
