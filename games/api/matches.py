from rest_framework.request import Request
from rest_framework.response import Response

from games.api import updates
from games.api.http import strict
from games.api.http.base import Endpoint
from games.api.openapi.schema import documented
from games.api.updates import Update
from games.engine import rules
from games.services.tables import matches


class NewMatch(strict.Body):
    preset = strict.Text(max_length=50, **strict.OPTIONAL, help_text="By default, `classic`.")
    seats = strict.Integer(
        min_value=rules.MIN_SEATS,
        max_value=rules.MAX_SEATS,
        help_text=f"By default {matches.USUAL_SEATS}, or as many as the game allows.",
        **strict.OPTIONAL,
    )
    any_seats = strict.Boolean(
        help_text="Join the oldest waiting table whatever its size, or else open one of `seats`.",
        **strict.OPTIONAL,
    )
    against_computers = strict.Boolean(
        help_text="Wait for nobody: it starts at once, with computers in the other seats.",
        **strict.OPTIONAL,
    )


class MatchesView(Endpoint):
    @documented(
        "find_match",
        {200: Update, 201: Update},
        body=NewMatch,
        errors=["too_many_games"],
        example={"preset": "classic", "seats": 4},
    )
    def post(self, request: Request) -> Response:
        """Take a seat with strangers (201), or return to the match that you are still in (200)."""
        update, new = matches.enter(self.player, **NewMatch.read(request.data))
        return Response(updates.update(request, self.player, *update), 201 if new else 200)
