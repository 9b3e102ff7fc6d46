"""How a view hands a request over to the server, to be told of changes with no thread of its own.

The view runs once. After that, each change to a topic costs one call of a `Reader` in each process,
however many follow it there.
"""

import datetime as dt
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from games.api import strict
from games.errors import Refused
from games.language import Language
from games.models import Player, statements
from games.services import players

# The key in `request.META`. Where nothing reads it (under `runserver`, say) nobody waits.
FOLLOWER = "liarsdice.follower"
MAX_WAIT = 30


class WaitQuery(strict.Query):
    wait = strict.Digits(
        min_value=0,
        max_value=MAX_WAIT,
        default=0,
        help_text="With nothing new, hold the request for up to this many seconds.",
    )


class Caller(NamedTuple):
    """All that is kept of a request: ten thousand whole ones would fill the memory."""

    # Whose seat it sees from. A watcher may have a token, but is no viewer.
    viewer: Player | None
    token_digest: str | None
    # Whom its waiting counts against, and how many such requests they may have.
    client: str
    allowance: int
    site: str
    language: Language


@dataclass(eq=False, slots=True)
class Follower:
    topic: UUID
    reader: "Reader"
    caller: Caller
    # What it has been told so far: a game's version, or a digest of an inbox.
    position: int
    # When time alone will next change the topic.
    changes_at: dt.datetime | None
    # How long a long poll waits. A stream has no end.
    seconds: int | None
    # The newest of a game's reactions that it has been told or spared, if it asked for them.
    last_reaction: int | None = None
    # Its wait is over, so it is answered even with nothing new.
    impatient: bool = False

    @property
    def streams(self) -> bool:
        return self.seconds is None


class Reading(NamedTuple):
    changes_at: dt.datetime | None
    # A follower with nothing to hear is left out.
    news: dict[Follower, bytes | Refused]


Reader = Callable[[UUID, Sequence[Follower]], Reading]


def shut_out(followers: Sequence[Follower]) -> Iterator[tuple[Follower, Refused]]:
    """Those whose token no longer works. Ask after reading, so that they hear nothing later."""
    digests = {digest for follower in followers if (digest := follower.caller.token_digest)}
    lapsed = digests - statements.tokens_in_force(digests)
    for follower in followers:
        if follower.caller.token_digest in lapsed:
            try:
                players.holder_of(follower.caller.token_digest)
            except Refused as refused:
                yield follower, refused
