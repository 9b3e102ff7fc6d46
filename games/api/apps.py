from contextlib import nullcontext

from rest_framework.request import Request
from rest_framework.response import Response

from games.api import limits, strict
from games.api.base import AppEndpoint
from games.api.players import Credentials, NewPlayer, credentials
from games.api.schema import documented
from games.models.apps import MAX_EXTERNAL_ID_LENGTH
from games.services import apps


class NewAppPlayer(NewPlayer):
    external_id = strict.Text(
        max_length=MAX_EXTERNAL_ID_LENGTH,
        trim_whitespace=False,
        help_text="The app's own id for its user. It is compared exactly.",
    )
    code = strict.Text(
        **strict.OPTIONAL, help_text="A link code, to tie a new id to the player who made it."
    )


class AppPlayersView(AppEndpoint):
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
