"""How a view hands a request over to the server, to be told of changes with no thread of its own.

The view runs once. After that, each change to a topic costs one reading in each process,
however many follow it there.
"""

import datetime as dt
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from games.api.http import strict
from games.errors import Refused
from games.language import Language
from games.models import Player, stamps, statements
from games.models.stamps import Stamp
from games.services.play.drafts import Update
from games.services.players import players

# The key in `request.META`. The server sets it to `None`. Under `runserver`, say, nobody waits.
FOLLOWER = "liarsdice.follower"
MAX_WAIT = 30
# Heroku's router, like many proxies, gives up on an answer that has not begun after 30 seconds.
LONGEST_HOLD = 28


class WaitQuery(strict.Query):
    wait = strict.Digits(
        min_value=0,
        max_value=MAX_WAIT,
        default=0,
        help_text="With nothing new, hold the request for up to this many seconds.",
    )

    def validate_wait(self, seconds: int) -> int:
        return min(seconds, LONGEST_HOLD)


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
    source: "Source"
    caller: Caller
    # What it has been told so far: a game's version, or a digest of an inbox.
    position: int
    # The topic's, from no later than it was last read for this follower.
    stamp: Stamp
    # When time alone will next change the topic.
    changes_at: dt.datetime | None
    # How long a long poll waits. A stream has no end.
    seconds: int | None
    # The newest of a game's reactions that it has been told or spared, if it asked for them.
    last_reaction: int | None = None
    # It asked from past the game's version, and has yet to be told so.
    rewound: bool = False
    # Its wait is over, so it is answered even with nothing new.
    impatient: bool = False

    @property
    def streams(self) -> bool:
        return self.seconds is None


class Reading(NamedTuple):
    changes_at: dt.datetime | None
    # A follower with nothing to hear is left out.
    news: dict[Follower, bytes | Refused]


class Source(NamedTuple):
    """A kind of topic."""

    # In the thread that has just saved a game it also gets that change, if it `is_next`.
    read: Callable[[UUID, Sequence[Follower], Update | None], Reading]
    stamps: Callable[[Collection[UUID]], dict[UUID, Stamp]]
    # The parameters with which a long poll asks for what comes after all that this one was told.
    query: Callable[[Follower], dict[str, object]]


def is_next(saved: Update, followers: Sequence[Follower]) -> bool:
    """Whether this is all that has happened since they were last told."""
    version, last_reaction = stamps.of(saved.game)
    before = version - len(saved.entries), last_reaction
    return all(each.stamp == before for each in followers)


def shut_out(followers: Sequence[Follower]) -> Iterator[tuple[Follower, Refused]]:
    """Those whose token no longer works. Ask after reading, so that they hear nothing later."""
    digests = {digest for follower in followers if (digest := follower.caller.token_digest)}
    lapsed = digests - statements.tokens_in_force(digests)
    for follower in followers:
        if follower.caller.token_digest in lapsed:
            try:
                players.player_of(follower.caller.token_digest)
            except Refused as refused:
                yield follower, refused
