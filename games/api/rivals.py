import datetime as dt
from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games import codes
from games.api.http import paging, strict
from games.api.http.base import Endpoint
from games.api.openapi.schema import documented
from games.engine.rules import MAX_SEATS
from games.models.history import RIVAL_GAMES
from games.services.tables import challenges
from games.tables.shapes import Time

MAX_RIVALS = RIVAL_GAMES * (MAX_SEATS - 1)


class Rival(Struct):
    """Of your `games` together, you scored more in `ahead`, and they did in `behind`."""

    player_id: UUID
    name: str
    games: int
    ahead: int
    behind: int
    last_played_at: Time


class RivalPage(Struct):
    results: list[Rival]
    next: str | None


class RivalsQuery(paging.PageQuery):
    limit = strict.Digits(min_value=1, max_value=MAX_RIVALS, default=MAX_RIVALS)


def _key(rival: Rival) -> tuple[dt.datetime, UUID]:
    return rival.last_played_at, rival.player_id


class RivalsView(Endpoint):
    @documented("list_rivals", {200: RivalPage}, parameters=[RivalsQuery])
    def get(self, request: Request) -> Response:
        """The people in your last 200 finished games with people, the latest first.

        Without a `limit`, one page holds them all.
        """
        query = RivalsQuery.read(request.query_params)
        rows = [Rival(*each) for each in challenges.rivals(self.player)]
        if after := paging.position(query, tuple[dt.datetime, UUID]):
            rows = [rival for rival in rows if _key(rival) < after]
        page, next_url = paging.page(request, rows, query["limit"], _key)
        return Response(RivalPage([*page], next_url))


class KeptSeat(Struct):
    """Join by its `code`, or decline by its `game_id`."""

    game_id: UUID
    code: str


class InvitationView(Endpoint):
    @documented("get_invitation", {200: KeptSeat})
    def get(self, request: Request, id: UUID) -> Response:
        """The seat that a challenge or a rematch keeps for you, or 404.

        The inbox lists only the newest, so ask this of a table that you reach by its link.
        The `cause` is `kicked` if its host has removed you.
        """
        game = challenges.awaiting(self.player, id)
        assert game.invite_code
        return Response(KeptSeat(game.id, codes.spelled(game.invite_code)))

    @documented("decline_invitation", {204: None}, errors=["forbidden"])
    def delete(self, request: Request, id: UUID) -> Response:
        """Turn down the seat that is kept for you. It opens to anyone with the link."""
        challenges.decline(self.player, id)
        return Response(status=204)
