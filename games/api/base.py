"""What every route shares: who is calling, and how often."""

import datetime as dt
from functools import cached_property
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest
from rest_framework import authentication, exceptions, permissions
from rest_framework.request import Request
from rest_framework.views import APIView

from games import codes
from games.api import limits, problems
from games.api.addresses import client_address, site_of
from games.api.following import FOLLOWER, Caller, Follower, Reader
from games.api.media import Negotiation, language_of
from games.errors import Refused
from games.models import App, Player
from games.services import apps, players

# The key in `request.META` for the player whom an app vouches for, even one who is not let in.
_VOUCHED_FOR = "liarsdice.vouched_for"


class _Bearer(authentication.BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player | App, str] | None:
        match request.META.get("HTTP_AUTHORIZATION", "").split():
            case []:
                return None
            case [scheme, token] if scheme.lower() == "bearer":
                return self.holder(request, token), token
        raise Refused("not_authenticated", problems.NO_TOKEN)

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"

    def holder(self, request: Request, token: str) -> Player | App:
        raise NotImplementedError


class BearerToken(_Bearer):
    def holder(self, request: Request, token: str) -> Player:
        player, vouched = players.bearer_of(codes.digest(token))
        if vouched:
            request.META[_VOUCHED_FOR] = f"player {player.id}"
        return players.admitted(player)


class AppKey(_Bearer):
    def holder(self, request: Request, token: str) -> App:
        return apps.authenticate(token)


class HasToken(permissions.BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return request.auth is not None


class PublicEndpoint(APIView):
    authentication_classes: Any = [BearerToken]
    content_negotiation_class: Any = Negotiation
    permission_classes: Any = [permissions.AllowAny]
    _counted = False

    @property
    def caller(self) -> Player | None:
        user: object = self.request.user
        return user if isinstance(user, Player) else None

    @cached_property
    def address(self) -> str:
        """All of an app's players may come from one, so each counts as an address of their own."""
        return self.request.META.get(_VOUCHED_FOR) or client_address(self.request)

    @cached_property
    def client(self) -> str:
        """Whom limits count against: the token, or without one the address."""
        return codes.digest(str(self.request.auth)) if self.request.auth else self.address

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

    def check_throttles(self, request: Request) -> None:
        self._counted = True
        self.request_limit().charge_request(request, self.client)

    def request_limit(self) -> limits.Limit:
        return limits.PER_TOKEN if self.caller else limits.WITHOUT_TOKEN

    def follow(
        self,
        topic: UUID,
        reader: Reader,
        viewer: Player | None,
        position: int,
        changes_at: dt.datetime | None,
        seconds: int | None,
        last_reaction: int | None = None,
    ) -> None:
        """Have the server keep this request, and tell it what comes after `position`."""
        digest = self.client if self.caller else None
        by_address = limits.WAITING_PER_ADDRESS * settings.ADDRESS_LIMIT_FACTOR
        allowance = limits.WAITING_PER_TOKEN if self.caller else by_address
        site = site_of(self.request)
        caller = Caller(viewer, digest, self.client, allowance, site, language_of(self.request))
        self.request.META[FOLLOWER] = Follower(
            topic, reader, caller, position, changes_at, seconds, last_reaction
        )


class Endpoint(PublicEndpoint):
    permission_classes = [HasToken]

    @property
    def player(self) -> Player:
        assert self.caller, "HasToken lets nobody else in"
        return self.caller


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
