from contextlib import nullcontext

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.http import limits, strict
from games.api.http.base import AppEndpoint
from games.api.openapi.schema import documented
from games.api.players import Credentials, NewPlayer, Player, credentials, shape
from games.models.apps import MAX_EXTERNAL_ID_LENGTH
from games.services.players import apps


class AppPlayer(Struct):
    player: Player
    banned: bool


def _external_id() -> strict.Text:
    return strict.Text(
        max_length=MAX_EXTERNAL_ID_LENGTH,
        trim_whitespace=False,
        help_text="The app's own id for its user. It is compared exactly.",
    )


class AppPlayerQuery(strict.Query):
    external_id = _external_id()


class NewAppPlayer(NewPlayer):
    external_id = _external_id()
    code = strict.Text(
        **strict.OPTIONAL, help_text="A link code, to tie a new id to the player who made it."
    )


class AppPlayersView(AppEndpoint):
    @documented(
        "get_app_player", {200: AppPlayer}, parameters=[AppPlayerQuery], errors=["not_found"]
    )
    def get(self, request: Request) -> Response:
        """With an app's key, which player one of its users is. It makes no token."""
        player = apps.player_of(self.app, **AppPlayerQuery.read(request.query_params))
        return Response(AppPlayer(shape(player), banned=player.banned_at is not None))

    @documented("delete_app_player", {204: None}, parameters=[AppPlayerQuery], errors=["not_found"])
    def delete(self, request: Request) -> Response:
        """With an app's key, delete one of its users, banned or not, as they could themselves."""
        apps.erase_player(self.app, **AppPlayerQuery.read(request.query_params))
        return Response(status=204)

    @documented(
        "sign_in_app_player",
        {200: Credentials, 201: Credentials},
        body=NewAppPlayer,
        errors=["not_found", "already_linked"],
        example={"external_id": "chat:80351110", "name": "Zoë"},
    )
    def post(self, request: Request) -> Response:
        """With an app's key, get a token for one of its users: new to it (201), or known (200).

        `name` is used only when this makes a player. The newest 20 tokens for a player work.
        """
        body = NewAppPlayer.read(request.data)
        # By user, so that one who guesses at codes does not stop the app's others from linking.
        user = f"{self.client} {body['external_id']}"
        with limits.guessing(user) if "code" in body else nullcontext():
            player, token, new = apps.sign_in(self.app, **body)
        return Response(credentials(player, token), 201 if new else 200)
