"""Every way in which a request can be refused."""

from collections.abc import Sequence
from typing import Literal

from games.language import Sentence, plural, series

Code = Literal[
    "invalid",
    "not_authenticated",
    "banned",
    "forbidden",
    "not_found",
    "method_not_allowed",
    "not_acceptable",
    "request_timeout",
    "game_over",
    "not_started",
    "stale_version",
    "not_your_turn",
    "already_started",
    "table_full",
    "too_few_players",
    "not_finished",
    "too_many_games",
    "too_many_blocks",
    "too_many_leagues",
    "league_full",
    "already_linked",
    "too_large",
    "unsupported_media_type",
    "illegal_move",
    "idempotency_key_reused",
    "throttled",
    "server_error",
    "unavailable",
]


class Refused(Exception):
    """`detail` is a `Sentence` fit to show a player.

    A released route gains no new `code`, since generated clients fail on one. `cause` says more.
    """

    def __init__(
        self, code: Code, detail: str, *, cause: str | None = None, retry_after: int | None = None
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.cause = cause
        self.retry_after = retry_after

    @property
    def faults(self) -> Sequence["Invalid"]:
        return ()


class Invalid(Refused):
    """`cause` says what is wrong with the field, such as `too_long`."""

    cause: str

    def __init__(
        self, field: str | None, detail: Sentence, *, cause: str, field_code: str = "invalid"
    ) -> None:
        super().__init__("invalid", detail, cause=cause)
        self.field = field
        self.field_code = field_code

    @property
    def faults(self) -> Sequence["Invalid"]:
        return [self]


class InvalidFields(Refused):
    """All that is wrong with a body or a query."""

    def __init__(self, faults: Sequence[Invalid]) -> None:
        super().__init__("invalid", faults[0].detail, cause=faults[0].cause)
        self._faults = faults

    @property
    def faults(self) -> Sequence[Invalid]:
        return self._faults


def try_again(reason: Sentence, wait: int) -> Refused:
    advice = plural("Try again in {wait} second.", "Try again in {wait} seconds.", wait=wait)
    return Refused("throttled", series([reason, advice]), retry_after=wait)
