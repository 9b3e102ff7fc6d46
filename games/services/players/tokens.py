"""Making, finding and revoking tokens. Only their digests are stored."""

import datetime as dt
from uuid import UUID

from django.utils import timezone
from django.utils.crypto import salted_hmac

from games import codes
from games.errors import Refused
from games.language import say
from games.models import Player, Token, statements
from games.models.statements import Bearer


def issue(player: Player, **columns: object) -> str:
    return _stored(codes.new_token(), player, **columns)


def issue_once(player: Player, secret: str) -> str:
    """With the player locked: the same token for the same secret, until that token is revoked.

    So an answer that was lost leaves behind no token that nobody holds.
    """
    for earlier in player.tokens.filter(app=None):
        token = _derived(secret, earlier.created_at)
        if codes.digest(token) == earlier.digest:
            return token
    now = timezone.now()
    return _stored(_derived(secret, now), player, created_at=now)


def bearer_of(token_digest: str, game_id: UUID | None = None) -> Bearer:
    """Whose token it is, be they banned or not."""
    bearer = statements.bearer_of(token_digest, game_id)
    if bearer is None:
        raise unknown()
    return bearer


def revoke(token: str) -> None:
    Token.objects.filter(digest=codes.digest(token)).delete()


def unknown() -> Refused:
    return Refused("not_authenticated", say("That token is not known here."))


def _stored(token: str, player: Player, **columns: object) -> str:
    Token.objects.create(digest=codes.digest(token), player=player, **columns)
    return token


def _derived(secret: str, created_at: dt.datetime) -> str:
    keyed = salted_hmac(f"token {created_at.timestamp()}", secret, algorithm="sha256")
    return codes.token_from(keyed.digest())
