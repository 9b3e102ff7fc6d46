"""What every route shares: who is calling, and how often."""

from functools import cached_property
from typing import Any

from rest_framework import authentication, permissions
from rest_framework.request import Request
from rest_framework.views import APIView

from games import codes
from games.api import limits
from games.api.addresses import client_address
from games.api.media import Negotiation
from games.api.waiting import WAITER, Waiter
from games.errors import Refused
from games.models import Player
from games.services import players


class BearerToken(authentication.BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, str] | None:
        match request.META.get("HTTP_AUTHORIZATION", "").split():
            case []:
                return None
            case [scheme, token] if scheme.lower() == "bearer":
                return players.authenticate(token), token
        raise Refused("not_authenticated", "Send a token as Authorization: Bearer <token>.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class HasToken(permissions.BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return request.auth is not None


class PublicEndpoint(APIView):
    authentication_classes = [BearerToken]
    content_negotiation_class = Negotiation
    permission_classes: Any = [permissions.AllowAny]

    @property
    def caller(self) -> Player | None:
        user: object = self.request.user
        return user if isinstance(user, Player) else None

    @cached_property
    def address(self) -> str:
        return client_address(self.request)

    @property
    def client(self) -> str:
        """Whom limits count against: the token, or without one the address."""
        return codes.digest(str(self.request.auth)) if self.caller else self.address

    @property
    def waiter(self) -> Waiter | None:
        return self.request.META.get(WAITER)

    def check_throttles(self, request: Request) -> None:
        if not (self.waiter and self.waiter.resumed):
            (limits.PER_TOKEN if self.caller else limits.WITHOUT_TOKEN).charge(self.client)


class Endpoint(PublicEndpoint):
    permission_classes = [HasToken]

    @property
    def player(self) -> Player:
        assert self.caller, "HasToken lets nobody else in"
        return self.caller
