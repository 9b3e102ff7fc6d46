"""Every way in which a request can be refused."""

from typing import Literal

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
    """`detail` is a sentence fit to show a player.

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


class Invalid(Refused):
    def __init__(self, field: str | None, detail: str, *, cause: str | None = None) -> None:
        super().__init__("invalid", detail, cause=cause)
        self.field = field
