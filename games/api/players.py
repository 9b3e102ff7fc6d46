from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games import models, names
from games.api import limits, strict
from games.api.base import Endpoint, PublicEndpoint
from games.api.schema import documented
from games.language import say
from games.services import players, ratings
from games.shapes import Time

_NAME = f"1 to {names.MAX_LENGTH} characters of any script or emoji, once trimmed."


class Rating(Struct):
    """Only matches move it. `games` counts those in which a rival counted."""

    value: int
    games: int
    provisional: bool


class Player(Struct):
    id: UUID
    name: str
    created_at: Time
    rating: Rating


class Credentials(Struct):
    """The token is shown this once."""

    player: Player
    token: str


class Stats(Struct):
    """Over games that have finished."""

    games: int
    wins: int
    points: int


class LinkCode(Struct):
    code: str
    expires_at: Time


class RecoveryCode(Struct):
    """The code is shown this once."""

    code: str


class NewPlayer(strict.Body):
    name = strict.Text(
        **strict.OPTIONAL,
        allow_blank=True,
        help_text=f"{_NAME} Without one, or with a blank one, a name is made up.",
    )


class Rename(strict.Body):
    name = strict.Text(help_text=_NAME, error_messages={"blank": names.BLANK})


class NewToken(strict.Body):
    code = strict.Text(
        help_text="A link code or a recovery code, just as it was typed or pasted.",
        error_messages={"blank": say("Type or paste a code first.")},
    )


def _shape(player: models.Player) -> Player:
    stored = ratings.of(player)
    rating = Rating(stored.value, stored.games, stored.provisional)
    return Player(player.id, str(player), player.created_at, rating)


def credentials(player: models.Player, token: str) -> Credentials:
    return Credentials(_shape(player), token)


class PlayersView(PublicEndpoint):
    @documented("create_player", {201: Credentials}, body=NewPlayer, example={"name": "Zoë"})
    def post(self, request: Request) -> Response:
        """Make an anonymous player. Keep the token: it is the only way back in."""
        body = NewPlayer.read(request.data)
        limits.NEW_PLAYERS.charge(self.address)
        return Response(credentials(*players.create(**body)), 201)


class MeView(Endpoint):
    @documented("get_player", {200: Player})
    def get(self, request: Request) -> Response:
        return Response(_shape(self.player))

    @documented("rename_player", {200: Player}, body=Rename, example={"name": "山田"})
    def patch(self, request: Request) -> Response:
        players.rename(self.player, **Rename.read(request.data))
        return Response(_shape(self.player))

    @documented("put_player", {200: Player}, body=Rename, example={"name": "山田"})
    def put(self, request: Request) -> Response:
        """The same as `PATCH`, which some clients cannot send."""
        return self.patch(request)

    @documented("delete_player", {204: None})
    def delete(self, request: Request) -> Response:
        """Resign open games and revoke every token. Seats and results stay, with no name."""
        players.delete(self.player)
        return Response(status=204)


class StatsView(Endpoint):
    @documented("get_stats", {200: Stats})
    def get(self, request: Request) -> Response:
        return Response(Stats(**players.stats(self.player)))


class LinkCodesView(Endpoint):
    @documented("create_link_code", {201: LinkCode})
    def post(self, request: Request) -> Response:
        """A code that signs this player in on another device. One use, ten minutes."""
        strict.Body.read(request.data)
        return Response(LinkCode(*players.create_link_code(self.player, str(request.auth))), 201)


class RecoveryCodeView(Endpoint):
    @documented("create_recovery_code", {201: RecoveryCode})
    def post(self, request: Request) -> Response:
        """A code to keep, which signs this player in any number of times. It replaces the last."""
        strict.Body.read(request.data)
        code = players.create_recovery_code(self.player, str(request.auth))
        return Response(RecoveryCode(code), 201)


class TokensView(PublicEndpoint):
    @documented(
        "redeem_link_code",
        {201: Credentials},
        body=NewToken,
        errors=["not_found"],
        example={"code": "7KQ2-M9XD-4HRT"},
    )
    def post(self, request: Request) -> Response:
        """Trade a link code or a recovery code for another token of the same player."""
        code = NewToken.read(request.data)["code"]
        with limits.guessing(self.address):
            player, token = players.redeem_code(code, on_found=self._count_token)
        return Response(credentials(player, token), 201)

    def _count_token(self, player: models.Player) -> None:
        limits.NEW_TOKENS_PER_PLAYER.charge(str(player.id))
        limits.NEW_TOKENS.charge(self.address)


class CurrentTokenView(Endpoint):
    @documented("revoke_current_token", {204: None})
    def delete(self, request: Request) -> Response:
        players.revoke_token(str(request.auth))
        return Response(status=204)


class OtherTokensView(Endpoint):
    @documented("revoke_other_tokens", {204: None})
    def delete(self, request: Request) -> Response:
        """Sign every other device out, and void unused link codes and the recovery code.

        It also unties the player from every app but the one that made this token.
        """
        players.revoke_other_tokens(self.player, str(request.auth))
        return Response(status=204)
