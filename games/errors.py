"""Every way in which a request can be refused."""

import math
from collections.abc import Sequence
from typing import Literal

from games.language import Sentence, plural, rounded, series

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
# Clients are promised only a string, so any release may add one.
Cause = Literal[
    # Of `invalid`.
    "bad_characters",
    "blank",
    "blocked_word",
    "compressed",
    "conflict",
    "malformed",
    "no_clock",
    "no_such_hand",
    "not_a_choice",
    "not_found",
    "not_http",
    "not_in_this_game",
    "not_json",
    "not_seated",
    "repeated",
    "required",
    "too_deep",
    "too_few",
    "too_few_seats",
    "too_large",
    "too_long",
    "too_many",
    "too_many_seats",
    "too_short",
    "too_small",
    "unknown_field",
    "unsupported",
    "wrong_host",
    "wrong_type",
    "yourself",
    # Of other codes.
    "closed",
    "kicked",
    "no_hints",
    "no_rematch",
    "not_host",
    "not_owner",
    "out",
    "reserved",
    "seed_secret",
    "seated",
    "started",
    "stranger",
]


class Refused(Exception):
    """`detail` is a `Sentence` fit to show a player.

    A released route gains no new `code`, since generated clients fail on one. `cause` says more.
    """

    def __init__(
        self, code: Code, detail: str, *, cause: Cause | None = None, retry_after: int | None = None
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.cause = cause
        self.retry_after = retry_after

    @property
    def field_errors(self) -> Sequence["Invalid"]:
        return ()


class Invalid(Refused):
    """`cause` says what is wrong with the field, such as `too_long`."""

    cause: Cause

    def __init__(
        self, field: str | None, detail: Sentence, *, cause: Cause, field_code: str = "invalid"
    ) -> None:
        super().__init__("invalid", detail, cause=cause)
        self.field = field
        self.field_code = field_code

    @property
    def field_errors(self) -> Sequence["Invalid"]:
        return [self]


class InvalidFields(Refused):
    """All that is wrong with a body or a query."""

    def __init__(self, field_errors: Sequence[Invalid]) -> None:
        super().__init__("invalid", field_errors[0].detail, cause=field_errors[0].cause)
        self._field_errors = field_errors

    @property
    def field_errors(self) -> Sequence[Invalid]:
        return self._field_errors


def try_again(reason: Sentence, wait: int) -> Refused:
    advice = rounded(_advice_to_wait(wait), wait=wait)
    return Refused("throttled", series([reason, advice]), retry_after=wait)


def _advice_to_wait(seconds: int) -> Sentence:
    """Rounded up, so that whoever waits that long is not refused again."""
    minutes, hours = math.ceil(seconds / 60), math.ceil(seconds / 3600)
    if seconds < 60:
        return plural("Try again in {wait} second.", "Try again in {wait} seconds.", wait=seconds)
    if minutes < 120:
        return plural("Try again in {wait} minute.", "Try again in {wait} minutes.", wait=minutes)
    return plural("Try again in {wait} hour.", "Try again in {wait} hours.", wait=hours)
