from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games import models, names
from games.api.http import idempotency, limits, strict
from games.api.http.base import Endpoint, PublicEndpoint
from games.api.openapi.schema import documented
from games.engine.summary import Play
from games.language import say
from games.services.play import lookup
from games.services.players import devices, erasure, players, stats, tokens
from games.services.ratings import ratings
from games.tables.shapes import Time

_NAME = (
    f"1 to {names.MAX_LENGTH} characters (graphemes) of any script or emoji, once trimmed, with at "
    f"most {names.MAX_MARKS} combining marks in a row and {names.MAX_CODE_POINTS} code points."
)


class Rating(Struct):
    """Only matches move it. `games` counts those in which a rival counted."""

    value: int
    games: int
    provisional: bool


class Player(Struct):
    """`devices` is how many tokens they have."""

    id: UUID
    name: str
    created_at: Time
    rating: Rating
    has_recovery_code: bool
    devices: int


class Credentials(Struct):
    """The token is shown this once."""

    player: Player
    token: str


class Stats(Struct):
    """Over games that have finished. `play` sums their summaries, and may lag by a minute."""

    games: int
    wins: int
    points: int
    play: Play


class Profile(Struct):
    """What any player may read of another."""

    id: UUID
    name: str
    created_at: Time
    rating: Rating
    stats: Stats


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


def shape(player: models.Player) -> Player:
    rating = _rating_of(player)
    return Player(player.id, str(player), player.created_at, rating, *devices.ways_in(player))


def _rating_of(player: models.Player) -> Rating:
    stored = ratings.of(player)
    return Rating(stored.value, stored.games, stored.provisional)


def stats_of(player: models.Player) -> Stats:
    return Stats(*stats.of(player))


def credentials(player: models.Player, token: str) -> Credentials:
    return Credentials(shape(player), token)


class PlayersView(PublicEndpoint):
    @documented("create_player", {201: Credentials}, body=NewPlayer, example={"name": "Zoë"})
    def post(self, request: Request) -> Response:
        """Make an anonymous player. Keep the token: it is the only way back in."""
        body = NewPlayer.read(request.data)
        limits.NEW_PLAYERS.charge(self.address)
        return Response(credentials(*players.create(**body)), 201)


class MeView(Endpoint):
    open_to_banned = ("DELETE",)

    @documented("get_player", {200: Player})
    def get(self, request: Request) -> Response:
        return Response(shape(self.player))

    @documented("rename_player", {200: Player}, body=Rename, example={"name": "山田"})
    def patch(self, request: Request) -> Response:
        players.rename(self.player, **Rename.read(request.data))
        return Response(shape(self.player))

    @documented("put_player", {200: Player}, body=Rename, example={"name": "山田"})
    def put(self, request: Request) -> Response:
        """The same as `PATCH`, which some clients cannot send."""
        return self.patch(request)

    @documented("delete_player", {204: None})
    def delete(self, request: Request) -> Response:
        """Resign open games and revoke every token. Seats and results stay, with no name.

        It works for a banned player too.
        """
        erasure.erase(self.player)
        return Response(status=204)


class StatsView(Endpoint):
    @documented("get_stats", {200: Stats})
    def get(self, request: Request) -> Response:
        return Response(stats_of(self.player))


class ProfileView(Endpoint):
    @documented("get_profile", {200: Profile})
    def get(self, request: Request, id: UUID) -> Response:
        """Any player who is neither deleted nor banned."""
        player = lookup.active_player(id)
        # First, since it fires the deadlines that may finish a match and move the rating.
        played = stats_of(player)
        return Response(Profile(id, str(player), player.created_at, _rating_of(player), played))


class LinkCodesView(Endpoint):
    @documented("create_link_code", {201: LinkCode})
    def post(self, request: Request) -> Response:
        """A code that signs this player in on another device. One use, ten minutes."""
        strict.Body.read(request.data)
        return Response(LinkCode(*devices.create_link_code(self.player, str(request.auth))), 201)


class RecoveryCodeView(Endpoint):
    @documented("create_recovery_code", {201: RecoveryCode})
    def post(self, request: Request) -> Response:
        """A code to keep, which signs this player in any number of times. It replaces the last."""
        strict.Body.read(request.data)
        code = devices.create_recovery_code(self.player, str(request.auth))
        return Response(RecoveryCode(code), 201)


class TokensView(PublicEndpoint):
    @documented(
        "redeem_link_code",
        {201: Credentials},
        body=NewToken,
        parameters=[idempotency.parameter("token")],
        errors=["not_found"],
        example={"code": "7KQ2-M9XD-4HRT"},
    )
    def post(self, request: Request) -> Response:
        """Trade a link code or a recovery code for another token of the same player."""
        code, key = NewToken.read(request.data)["code"], idempotency.key(request)
        with limits.guessing(self.address):
            player, token = devices.redeem_code(code, key, on_found=self._count_token)
        return Response(credentials(player, token), 201)

    def _count_token(self, player: models.Player) -> None:
        limits.NEW_TOKENS_PER_PLAYER.charge(str(player.id))
        limits.NEW_TOKENS.charge(self.address)


class CurrentTokenView(Endpoint):
    @documented("revoke_current_token", {204: None})
    def delete(self, request: Request) -> Response:
        tokens.revoke(str(request.auth))
        return Response(status=204)


class OtherTokensView(Endpoint):
    @documented("revoke_other_tokens", {204: None})
    def delete(self, request: Request) -> Response:
        """Sign every other device out, and void unused link codes and the recovery code.

        It also unties the player from every app but the one that made this token.
        """
        devices.sign_out_others(self.player, str(request.auth))
        return Response(status=204)
