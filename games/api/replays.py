from uuid import UUID

from django.conf import settings
from django.http import HttpRequest
from msgspec import Struct, structs
from rest_framework.request import Request
from rest_framework.response import Response

from games import codes
from games.api import updates
from games.api.http import limits, strict
from games.api.http.addresses import site_of
from games.api.http.base import Endpoint, PublicEndpoint
from games.api.openapi.schema import documented
from games.engine import summary
from games.services.play import event_log, replays


class ReplayLink(Struct):
    code: str
    url: str


class SeatSummary(summary.Play, frozen=True, kw_only=True):
    """A claim counts as a bid. A bluff is a bid that was false when it was made.

    It is caught if the next move is a call, of liar or exact.
    """

    seat: int


class Summary(Struct):
    """`rounds` counts the deals. `replay` is the game's link, if one of its players has made one.

    It is `complete` once the seed is published. Until then only a lifted cup shows a bluff.
    """

    rounds: int
    seats: list[SeatSummary]
    complete: bool
    replay: ReplayLink | None


class Replay(updates.Update):
    """A watcher's update with every event and every cup, and no invite or player id."""

    bids: list[summary.JudgedBid]


def link(request: HttpRequest, stored_code: str) -> ReplayLink:
    code = codes.spelled(stored_code)
    template = settings.REPLAY_URL or site_of(request) + "#/replay/{code}"
    return ReplayLink(code, template.replace("{code}", code))


class SummaryView(Endpoint):
    @documented("get_summary", {200: Summary}, errors=["not_finished"])
    def get(self, request: Request, id: UUID) -> Response:
        """Who bluffed, who was caught and who called well, in a game that has finished."""
        rounds, plays, complete, code = replays.summary_of(self.player, id)
        seats = [SeatSummary(seat=seat, **structs.asdict(play)) for seat, play in enumerate(plays)]
        return Response(Summary(rounds, seats, complete, link(request, code) if code else None))


class ReplayLinkView(Endpoint):
    @documented("share_replay", {200: ReplayLink, 201: ReplayLink}, errors=["not_finished"])
    def post(self, request: Request, id: UUID) -> Response:
        """Make a link that anyone can open (201), or get the one there is (200).

        The game's seed must be published.
        """
        strict.Body.read(request.data)
        code, made = replays.share(self.player, id)
        return Response(link(request, code), 201 if made else 200)

    @documented("withdraw_replay", {204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Stop the link from working, whichever player made it. A new one has another code."""
        replays.withdraw(self.player, id)
        return Response(status=204)


class ReplayView(PublicEndpoint):
    @documented("get_replay", {200: Replay})
    def get(self, request: Request, code: str) -> Response:
        """A finished game with every cup lifted."""
        with limits.guessing(self.address):
            game = replays.shared_as(code)
        entries = event_log.read(game)
        shape = updates.game_shape(request, None, game)
        seats = [structs.replace(seat, player_id=None) for seat in shape.seats]
        return Response(
            Replay(
                game=structs.replace(shape, seats=seats, invite=None),
                events=updates.events(entries, None, seed_published=True, every_cup=True),
                reactions=(),
                rewound=False,
                bids=summary.judged_bids(game.rules, {seq: record for seq, _, record in entries}),
            )
        )
