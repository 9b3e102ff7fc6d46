"""Apps: their keys and secrets, and signing their users in as players."""

import base64
import datetime as dt
import secrets
from contextlib import suppress
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from games import codes
from games.errors import Refused
from games.language import say
from games.models import App, Player, Tie, Token, statements
from games.services import sweeps
from games.services.players import devices, erasure, players, tokens

TOKENS_PER_PLAYER = 20
_INSTANT = dt.timedelta(microseconds=1)


class Secrets(NamedTuple):
    key: str
    webhook_secret: str


class SignedIn(NamedTuple):
    player: Player
    token: str
    id_is_new: bool


class _Overtaken(Exception):
    """The id was tied or untied after this request looked it up."""


def new_secrets(entropy: bytes | None = None) -> Secrets:
    """From 64 bytes that nobody can guess."""
    entropy = entropy or secrets.token_bytes(64)
    key, secret = base64.urlsafe_b64encode(entropy[:32]), base64.b64encode(entropy[32:])
    return Secrets(f"ldk_{key.decode().rstrip('=')}", f"whsec_{secret.decode()}")


def create(app: App, made: Secrets | None = None) -> Secrets:
    made = made or new_secrets()
    app.key_digest, app.webhook_secret = codes.digest(made.key), made.webhook_secret
    app.save(force_insert=True)
    return made


def replace_key(app: App, key: str) -> None:
    App.objects.filter(id=app.id).update(key_digest=codes.digest(key))


def delete(app: App) -> None:
    """Its players stay, and its tokens go. Many short transactions, so that no player waits."""
    replace_key(app, new_secrets().key)
    while some := list(app.ties.values_list("player", flat=True)[: sweeps.BATCH]):
        with transaction.atomic():
            list(Player.objects.select_for_update(no_key=True).filter(id__in=some).order_by("id"))
            Token.objects.filter(app=app, player__in=some).delete()
            players.untie(some, app.ties.all())
    with transaction.atomic():
        # Before its notices, as a delivery locks them.
        list(App.objects.select_for_update(no_key=True).filter(id=app.id))
        app.delete()


def authenticate(key: str) -> App:
    app = App.objects.filter(key_digest=codes.digest(key)).first()
    if app is None:
        raise Refused("not_authenticated", say("That is not the key of an app."))
    return app


def sign_in(
    app: App, external_id: str, name: str | None = None, code: str | None = None
) -> SignedIn:
    while True:
        with suppress(_Overtaken), transaction.atomic():
            return _sign_in(app, external_id, name, code)


def player_of(app: App, external_id: str) -> Player:
    """Banned or not."""
    player = Player.objects.filter(ties__app=app, ties__external_id=external_id).first()
    if player is None:
        raise Refused("not_found", say("No player has that id at this app."))
    return player


@transaction.atomic
def erase_player(app: App, external_id: str) -> None:
    while True:
        locked = statements.locked_player(player_of(app, external_id).id)
        # They may have left the app during the wait, and it then has no say over them.
        if (player := player_of(app, external_id)) == locked:
            return erasure.erase(player)


def _sign_in(app: App, external_id: str, name: str | None, code: str | None) -> SignedIn:
    code_digest = codes.digest(codes.read(code)) if code else ""
    tie = app.ties.filter(external_id=external_id).first()
    if tie and code_digest in ("", tie.code_digest):
        player = _still_tied(tie)
    else:
        player = devices.spend_link_code(code) if code else players.register(name)
        if tie and tie.player_id != player.id:
            raise Refused("already_linked", say("That id is already tied to another player."))
        _tie(app, external_id, player, code_digest)
    return SignedIn(player, _issue_token(app, player), id_is_new=tie is None)


def _still_tied(tie: Tie) -> Player:
    player = Player.objects.select_for_update(no_key=True).get(id=tie.player_id)
    if not Tie.objects.filter(id=tie.id).exists():
        raise _Overtaken
    return players.admitted(player)


def _tie(app: App, external_id: str, player: Player, code_digest: str) -> None:
    """The player is locked, or new."""
    if app.ties.filter(player=player).exclude(external_id=external_id).exists():
        raise Refused(
            "already_linked", say("That player is already tied to another id of this app.")
        )
    defaults = {"player": player, "code_digest": code_digest}
    tie, _ = app.ties.get_or_create(external_id=external_id, defaults=defaults)
    if tie.player_id != player.id:
        raise _Overtaken
    Player.objects.filter(id=player.id).update(tied=True)


def _issue_token(app: App, player: Player) -> str:
    earlier = list(player.tokens.filter(app=app).order_by("-created_at"))
    if surplus := earlier[TOKENS_PER_PLAYER - 1 :]:
        Token.objects.filter(digest__in=[token.digest for token in surplus]).delete()
    # The newest must sort as the newest, even if the last came from a host whose clock is ahead.
    created_at = max([timezone.now(), *(token.created_at + _INSTANT for token in earlier)])
    return tokens.issue(player, app=app, created_at=created_at)
