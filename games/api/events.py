from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from games.api import limits, strict, updates
from games.api.base import Endpoint, PublicEndpoint
from games.api.schema import documented
from games.api.updates import Update
from games.api.waiting import MAX_WAIT
from games.models import Player
from games.services import clocks, reading


class EventsQuery(strict.Query):
    after = strict.Digits(
        min_value=0, max_value=strict.MAX_INTEGER, default=0, help_text="The last `seq` you have."
    )
    wait = strict.Digits(
        min_value=0,
        max_value=MAX_WAIT,
        default=0,
        help_text="With nothing new, hold the request for up to this many seconds.",
    )


def _events(
    view: PublicEndpoint, viewer: Player | None, game_id: UUID, after: int, wait: int
) -> Response:
    waiter = view.waiter if wait else None
    if waiter:
        waiter.watch(game_id)
    game = reading.own_game(viewer, game_id) if viewer else clocks.current(game_id)
    if waiter:
        game = reading.watched(game)
        if game.version <= after:
            allowance = limits.WAITING_PER_TOKEN if view.caller else limits.WAITING_PER_ADDRESS
            waiter.hold(view.client, allowance, wait, game.due_at or game.forfeit_at)
    return Response(updates.update(view.request, viewer, game, reading.log(game, after)))


class EventsView(Endpoint):
    @documented("get_events", {200: Update}, parameters=[EventsQuery])
    def get(self, request: Request, id: UUID) -> Response:
        """Catch up, or wait for the next thing to happen."""
        return _events(self, self.player, id, **EventsQuery.read(request.query_params))


class WatchView(PublicEndpoint):
    @documented("watch_events", {200: Update}, parameters=[EventsQuery])
    def get(self, request: Request, code: str) -> Response:
        """Follow a table as a watcher, who sees no hidden die."""
        query = EventsQuery.read(request.query_params)
        with limits.guessing(self.address):
            game_id = reading.invited_to(code)
        return _events(self, None, game_id, **query)
