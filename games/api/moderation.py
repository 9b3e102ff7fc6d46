from typing import get_args
from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.http import paging, strict
from games.api.http.base import Endpoint
from games.api.openapi.schema import documented
from games.models.moderation import Complaint
from games.services.moderation import blocks, reports


class BlockedPlayer(Struct):
    player_id: UUID
    name: str


class BlockPage(Struct):
    results: list[BlockedPlayer]
    next: str | None


class BlocksQuery(paging.PageQuery):
    limit = strict.Digits(min_value=1, max_value=blocks.MAX_BLOCKS, default=blocks.MAX_BLOCKS)


class NewReport(strict.Body):
    player_id = strict.Id()
    reason = strict.Choice(get_args(Complaint))
    game_id = strict.Id(**strict.OPTIONAL, help_text="A game in which you both have a seat.")


class BlocksView(Endpoint):
    @documented("list_blocks", {200: BlockPage}, parameters=[BlocksQuery])
    def get(self, request: Request) -> Response:
        """The players whom you block, newest first. Without a `limit`, one page holds them all."""
        query = BlocksQuery.read(request.query_params)
        after = paging.position(query, paging.IdKey)
        rows = blocks.of(self.player, after.id if after else None, query["limit"] + 1)
        page, next_url = paging.page(request, rows, query["limit"], lambda block: (block.id,))
        results = [BlockedPlayer(block.blocked_id, str(block.blocked)) for block in page]
        return Response(BlockPage(results, next_url))


class BlockView(Endpoint):
    @documented("block_player", {204: None}, errors=["invalid", "too_many_blocks"])
    def put(self, request: Request, player_id: UUID) -> Response:
        """You are not matched with them, they cannot join your tables, and you get no reactions."""
        blocks.add(self.player, player_id)
        return Response(status=204)

    @documented("unblock_player", {204: None})
    def delete(self, request: Request, player_id: UUID) -> Response:
        blocks.remove(self.player, player_id)
        return Response(status=204)


class ReportsView(Endpoint):
    @documented(
        "report_player",
        {204: None},
        body=NewReport,
        errors=["not_found"],
        example={"player_id": "0193f9a0-5c00-7000-8000-000000000000", "reason": "name"},
    )
    def post(self, request: Request) -> Response:
        """Ask a moderator to look at a player. Safe to repeat, and it punishes nobody by itself."""
        reports.make(self.player, **NewReport.read(request.data))
        return Response(status=204)
