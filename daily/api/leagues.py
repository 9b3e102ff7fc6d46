from uuid import UUID

from django.conf import settings
from django.db.models import Count
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from daily import models
from daily.services import leagues, standings
from games import codes, names
from games.api.http import idempotency, limits, paging, strict
from games.api.http.base import Endpoint, PublicEndpoint
from games.api.openapi.schema import documented
from games.models import Player

_EXAMPLE = {"name": "The Night Shift"}


class LeagueRank(Struct):
    """For this week. `rank` is null until you have a result in it."""

    rank: int | None
    points: int


class League(Struct):
    """`members` is a count. Whoever has the `code`, which is also in the `url`, can join."""

    id: UUID
    name: str
    owner_id: UUID
    members: int
    code: str
    url: str
    you: LeagueRank


class LeaguePage(Struct):
    results: list[League]
    next: str | None


class LeagueInvite(Struct):
    name: str
    members: int


class LeagueName(strict.Body):
    name = strict.Text(
        help_text="By the rules for a player's name.", error_messages={"blank": names.BLANK}
    )


def _shape(request: Request, player: Player, league: models.League) -> League:
    return _shapes(request, player, {league: league.memberships.count()})[0]


def _shapes(request: Request, player: Player, sizes: dict[models.League, int]) -> list[League]:
    ranks = standings.this_week(player, sizes)
    template = settings.LEAGUE_URL or request.build_absolute_uri("/") + "#/league-invite/{code}"

    def shape(league: models.League) -> League:
        code = codes.spelled(league.code)
        url = template.replace("{code}", code)
        # They may have been put out since the league was read.
        you = LeagueRank(*ranks.get(league.id, (None, 0)))
        return League(league.id, league.name, league.owner_id, sizes[league], code, url, you)

    return [*map(shape, sizes)]


class LeaguesView(Endpoint):
    @documented("list_leagues", {200: LeaguePage}, parameters=[paging.PageQuery])
    def get(self, request: Request) -> Response:
        """Your leagues, the one that you joined last first. Without a `limit`, all of them."""
        query = paging.PageQuery.read(request.query_params)
        yours = self.player.memberships.select_related("league").order_by("-id")
        if after := paging.position(query, paging.IdKey):
            yours = yours.filter(id__lt=after.id)
        rows = list(yours.annotate(members=Count("league__memberships")))
        page, next_url = paging.page(request, rows, query["limit"], lambda row: (row.id,))
        results = _shapes(request, self.player, {row.league: row.members for row in page})
        return Response(LeaguePage(results, next_url))

    @documented(
        "create_league",
        {201: League},
        body=LeagueName,
        parameters=[idempotency.parameter("league")],
        errors=["too_many_leagues", "idempotency_key_reused"],
        example=_EXAMPLE,
    )
    def post(self, request: Request) -> Response:
        """Make a private board, of which you are the owner and first member."""
        name = LeagueName.read(request.data)["name"]
        league = leagues.create(self.player, name, idempotency.key(request))
        return Response(_shape(request, self.player, league), 201)


class LeagueView(Endpoint):
    @documented("get_league", {200: League})
    def get(self, request: Request, id: UUID) -> Response:
        return Response(_shape(request, self.player, leagues.own(self.player, id)))

    @documented(
        "rename_league", {200: League}, body=LeagueName, errors=["forbidden"], example=_EXAMPLE
    )
    def patch(self, request: Request, id: UUID) -> Response:
        """As the owner."""
        league = leagues.rename(self.player, id, **LeagueName.read(request.data))
        return Response(_shape(request, self.player, league))

    @documented(
        "put_league", {200: League}, body=LeagueName, errors=["forbidden"], example=_EXAMPLE
    )
    def put(self, request: Request, id: UUID) -> Response:
        """The same as `PATCH`, which some clients cannot send."""
        return self.patch(request, id)

    @documented("delete_league", {204: None}, errors=["forbidden"])
    def delete(self, request: Request, id: UUID) -> Response:
        """As the owner. Its members keep their results."""
        leagues.delete(self.player, id)
        return Response(status=204)


class CodeView(Endpoint):
    @documented("replace_league_code", {200: League}, errors=["forbidden"])
    def post(self, request: Request, id: UUID) -> Response:
        """As the owner, make the old code and link useless."""
        strict.Body.read(request.data)
        return Response(_shape(request, self.player, leagues.replace_code(self.player, id)))


class MemberView(Endpoint):
    @documented("remove_league_member", {204: None}, errors=["forbidden"])
    def delete(self, request: Request, id: UUID, player_id: UUID) -> Response:
        """Leave, or as the owner remove someone, which replaces the code.

        If the owner leaves, the longest-standing member takes over. The last to leave deletes it.
        """
        leagues.remove(self.player, id, player_id)
        return Response(status=204)


class InviteView(PublicEndpoint):
    @documented("get_league_invite", {200: LeagueInvite})
    def get(self, request: Request, code: str) -> Response:
        with limits.guessing(self.address):
            league = leagues.invited_to(self.caller, code)
        return Response(LeagueInvite(league.name, league.memberships.count()))


class JoinView(Endpoint):
    @documented("join_league", {200: League}, errors=["league_full", "too_many_leagues"])
    def post(self, request: Request, code: str) -> Response:
        """Safe to repeat."""
        strict.Body.read(request.data)
        with limits.guessing(self.address):
            league = leagues.join(self.player, code)
        return Response(_shape(request, self.player, league))
