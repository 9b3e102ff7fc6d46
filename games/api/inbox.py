import hashlib
from collections.abc import Sequence
from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import following, media, strict
from games.api.base import Endpoint
from games.api.following import Follower, Reading
from games.api.schema import documented
from games.errors import Refused
from games.models import Player
from games.services import inbox


class Inbox(Struct):
    """`state` changes whenever the items do, and says nothing else."""

    state: str
    items: list[inbox.InboxItem]


class InboxQuery(following.WaitQuery):
    state = strict.Text(required=False, help_text="The `state` that you have.")


class InboxView(Endpoint):
    @documented("get_inbox", {200: Inbox}, parameters=[InboxQuery])
    def get(self, request: Request) -> Response:
        """What people are waiting on you for, at all of your tables."""
        query = InboxQuery.read(request.query_params)
        items, changes_at = inbox.of(self.player)
        digest = _digest(items)
        if query["wait"] and query.get("state") == _state(digest):
            self.follow(self.player.id, _read, self.player, digest, changes_at, query["wait"])
        return Response(Inbox(_state(digest), items))


def _digest(items: list[inbox.InboxItem]) -> int:
    return int.from_bytes(hashlib.blake2b(media.encode(items), digest_size=8).digest())


def _state(digest: int) -> str:
    return f"{digest:016x}"


def _read(player_id: UUID, followers: Sequence[Follower]) -> Reading:
    items, changes_at = inbox.of(Player(id=player_id))
    digest = _digest(items)
    due = [each for each in followers if each.position != digest or each.impatient]
    news: dict[Follower, bytes | Refused]
    news = dict.fromkeys(due, media.encode(Inbox(_state(digest), items)))
    return Reading(changes_at, news | dict(following.shut_out(due)))
