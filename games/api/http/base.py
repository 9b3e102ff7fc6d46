"""What every route shares: who is calling, and how often."""

import datetime as dt
from functools import cached_property
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from rest_framework import authentication, exceptions, permissions
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games import codes
from games.api.http import limits, problems
from games.api.http.addresses import client_address, site_of
from games.api.http.following import FOLLOWER, Caller, Follower, Source
from games.api.http.media import Negotiation, language_of
from games.errors import Refused
from games.models import App, Game, Player
from games.models.stamps import Stamp
from games.models.statements import Bearer
from games.services.play import clocks, lookup
from games.services.players import apps, players, tokens


class _Bearer(authentication.BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player | App, str] | None:
        match request.META.get("HTTP_AUTHORIZATION", "").split():
            case []:
                return None
            case [scheme, token] if scheme.lower() == "bearer":
                return self.owner(request, token), token
        raise Refused("not_authenticated", problems.NO_TOKEN)

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"

    def owner(self, request: Request, token: str) -> Player | App:
        raise NotImplementedError


class BearerToken(_Bearer):
    """It finds a banned player too. The endpoint turns them away."""

    def owner(self, request: Request, token: str) -> Player:
        assert request.parser_context
        view: PublicEndpoint = request.parser_context["view"]
        view.bearer = tokens.bearer_of(codes.digest(token), view.game_id)
        players.note_use(view.bearer.player)
        return view.bearer.player


class AppKey(_Bearer):
    def owner(self, request: Request, token: str) -> App:
        return apps.authenticate(token)


class HasToken(permissions.BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return request.auth is not None


class PublicEndpoint(APIView):
    authentication_classes: Any = [BearerToken]
    content_negotiation_class: Any = Negotiation
    permission_classes: Any = [permissions.AllowAny]
    # The methods that a banned player may use.
    open_to_banned: tuple[str, ...] = ()
    # Whose token came with the request, even if they are not let in.
    bearer: Bearer | None = None
    _counted = False

    @property
    def game_id(self) -> UUID | None:
        """The game to read with the token."""
        return None

    @property
    def caller(self) -> Player | None:
        user: object = self.request.user
        return user if isinstance(user, Player) else None

    @cached_property
    def address(self) -> str:
        """All of an app's players may come from one, so each counts as an address of their own."""
        if self.bearer and self.bearer.vouched:
            return f"player {self.bearer.player.id}"
        return client_address(self.request)

    @cached_property
    def client(self) -> str:
        """Whom limits count against: the token, or without one the address."""
        return codes.digest(str(self.request.auth)) if self.request.auth else self.address

    @property
    def can_wait(self) -> bool:
        return FOLLOWER in self.request.META

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        """It renders the answer, and then undoes DRF's and Django's cycles of references.

        So a request is freed at once, and the next one has its memory while that is still cached.
        """
        response = super().dispatch(request, *args, **kwargs)
        if isinstance(response, Response):
            response.render()
            vars(response).pop("renderer_context")
        vars(self.request).pop("parser_context")
        vars(self).pop("head", None)
        return response

    def initialize_request(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Request:
        wrapped = super().initialize_request(request, *args, **kwargs)
        # DRF would reach these through a failed lookup, a dozen times a request.
        wrapped.META, wrapped.method = request.META, request.method
        return wrapped

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        try:
            super().initial(request, *args, **kwargs)
        except (Refused, exceptions.APIException):
            # DRF throttles only those whom it lets in. A good token is never held to this limit.
            if not self._counted:
                limits.UNAUTHENTICATED.charge(self.address)
            raise

    def perform_authentication(self, request: Request) -> None:
        if (player := self.caller) and request.method not in self.open_to_banned:
            players.admitted(player)

    def check_throttles(self, request: Request) -> None:
        self._counted = True
        self.request_limit().charge_request(request, self.client)

    def request_limit(self) -> limits.Limit:
        return limits.PER_TOKEN if self.caller else limits.WITHOUT_TOKEN

    def follow(
        self,
        topic: UUID,
        source: Source,
        viewer: Player | None,
        position: int,
        stamp: Stamp,
        changes_at: dt.datetime | None,
        seconds: int | None,
        last_reaction: int | None = None,
        *,
        rewound: bool = False,
    ) -> None:
        """Have the server keep this request, and tell it what comes after `position`."""
        digest = self.client if self.caller else None
        by_address = limits.WAITING_PER_ADDRESS * settings.ADDRESS_LIMIT_FACTOR
        allowance = limits.WAITING_PER_TOKEN if self.caller else by_address
        site = site_of(self.request)
        caller = Caller(viewer, digest, self.client, allowance, site, language_of(self.request))
        self.request.META[FOLLOWER] = Follower(
            topic, source, caller, position, stamp, changes_at, seconds, last_reaction, rewound
        )


class Endpoint(PublicEndpoint):
    permission_classes = [HasToken]

    @property
    def player(self) -> Player:
        assert self.caller, "HasToken lets nobody else in"
        return self.caller


class SeatEndpoint(Endpoint):
    # For those who sit at the game that the path names. A docstring would go into the schema.

    @property
    def game_id(self) -> UUID:
        id: UUID = self.kwargs["id"]
        return id

    @cached_property
    def game(self) -> Game:
        assert self.bearer, "HasToken lets nobody else in"
        game = clocks.as_of_now(self.bearer.game())
        lookup.seat_in(game, self.player)
        return game


class AppEndpoint(PublicEndpoint):
    authentication_classes = [AppKey]
    permission_classes = [HasToken]

    @property
    def app(self) -> App:
        user: object = self.request.user
        assert isinstance(user, App), "HasToken lets nobody else in"
        return user

    def request_limit(self) -> limits.Limit:
        return limits.PER_APP
