from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.http import paging, strict
from games.api.http.base import AppEndpoint
from games.api.openapi.schema import documented
from games.services.webhooks import feed
from games.services.webhooks.shapes import GameResult


class _Cursor(NamedTuple):
    # One app's cursor would skip another's results.
    app_id: int
    position: Annotated[int, Meta(ge=0, le=2**63 - 1)]


class ResultsPage(Struct):
    """`cursor` is never null: keep it, and send it to get what follows, now or later."""

    results: list[GameResult]
    cursor: str


class ResultsQuery(paging.PageQuery):
    cursor = strict.Text(
        required=False, help_text="From the last answer. Without it, the feed starts over."
    )


class ResultsView(AppEndpoint):
    @documented("list_app_results", {200: ResultsPage}, parameters=[ResultsQuery])
    def get(self, request: Request) -> Response:
        """With an app's key, its players' finished games of the last 30 days, each once."""
        query = ResultsQuery.read(request.query_params)
        app_id, after = paging.position(query, _Cursor) or _Cursor(self.app.id, 0)
        if app_id != self.app.id:
            raise paging.not_from_this_list()
        results, position = feed.read(self.app, after, query["limit"])
        return Response(ResultsPage(results, paging.cursor(_Cursor(app_id, position))))
