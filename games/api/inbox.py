import hashlib
from collections.abc import Sequence
from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.http import following, media, strict
from games.api.http.base import Endpoint
from games.api.http.following import Follower, Reading, Source
from games.api.openapi.schema import documented
from games.errors import Refused
from games.models import Player, stamps
from games.models.stamps import Stamp
from games.services.tables import inbox


class Inbox(Struct):
    """`state` changes whenever any of the lists does, and says nothing else."""

    state: str
    items: list[inbox.InboxItem]
    invitations: list[inbox.InboxInvitation]
    results: list[inbox.InboxResult]


class InboxQuery(following.WaitQuery):
    state = strict.Text(required=False, help_text="The `state` that you have.")


class InboxView(Endpoint):
    @documented("get_inbox", {200: Inbox}, parameters=[InboxQuery])
    def get(self, request: Request) -> Response:
        """What people are waiting on you for, and the results that you have not seen."""
        query = InboxQuery.read(request.query_params)
        stamp = _stamp(self.player.id) if query["wait"] else None
        contents, changes_at = inbox.of(self.player)
        digest = _digest(contents)
        if stamp and query.get("state") == _state(digest):
            self.follow(
                self.player.id, _INBOXES, self.player, digest, stamp, changes_at, query["wait"]
            )
        return Response(Inbox(_state(digest), *contents))


class SeenView(Endpoint):
    @documented("mark_seen", {204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """Take a finished game's result out of your inbox. Safe to repeat."""
        strict.Body.read(request.data)
        inbox.mark_seen(self.player, id)
        return Response(status=204)


def _digest(contents: inbox.Contents) -> int:
    return int.from_bytes(hashlib.blake2b(media.encode(contents), digest_size=8).digest())


def _state(digest: int) -> str:
    return f"{digest:016x}"


def _stamp(player_id: UUID) -> Stamp:
    """Ask before reading the inbox, so that a change in between is not taken for read."""
    return stamps.of_inboxes([player_id])[player_id]


def _read(player_id: UUID, followers: Sequence[Follower], _: object) -> Reading:
    stamp = _stamp(player_id)
    for each in followers:
        each.stamp = stamp
    contents, changes_at = inbox.of(Player(id=player_id))
    digest = _digest(contents)
    due = [each for each in followers if each.position != digest or each.impatient]
    for each in due:
        each.position = digest
    news: dict[Follower, bytes | Refused]
    news = dict.fromkeys(due, media.encode(Inbox(_state(digest), *contents)))
    return Reading(changes_at, news | dict(following.shut_out(due)))


_INBOXES = Source(_read, stamps.of_inboxes, lambda follower: {"state": _state(follower.position)})
