"""How a view asks the server to hold a request, without holding a thread itself."""

import datetime as dt
from typing import Protocol
from uuid import UUID

# The key in `request.META`. Without it (under `runserver`, say) a request never waits.
WAITER = "liarsdice.waiter"
MAX_WAIT = 30


class Waiter(Protocol):
    # Whether the view has already run once for this request.
    resumed: bool

    def watch(self, game_id: UUID) -> None:
        """Call before reading the game, so that no change can fall between the two."""

    def hold(self, client: str, allowance: int, seconds: int, due_at: dt.datetime | None) -> None:
        """Drop this answer, and run the view again when the game changes or its time is up."""
