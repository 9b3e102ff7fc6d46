from collections.abc import Callable, Sequence
from typing import Any, get_args
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import strict, updates
from games.api.base import Endpoint
from games.api.schema import documented
from games.api.updates import Update
from games.engine import moves
from games.engine.hands import HAND_SIZE, HandName
from games.errors import Invalid
from games.services import play


def _face() -> strict.Integer:
    return strict.Integer(min_value=1, max_value=6)


class MoveBody(strict.Body):
    version = strict.Integer(
        min_value=0, max_value=strict.MAX_INTEGER, help_text="Of the game that this move answers."
    )


class NewBid(MoveBody):
    count = strict.Integer(min_value=1, max_value=moves.MAX_COUNT)
    face = _face()


class NewCall(MoveBody):
    type = strict.Choice(get_args(moves.CallType))


class NewShow(NewBid):
    pass


class NewClaim(MoveBody):
    hand = strict.Choice(get_args(HandName))
    faces = serializers.ListField(child=_face(), max_length=2, **strict.OPTIONAL)


class NewLook(MoveBody):
    pass


class NewReroll(MoveBody):
    positions = serializers.ListField(
        child=strict.Integer(min_value=0, max_value=HAND_SIZE - 1),
        min_length=1,
        max_length=HAND_SIZE,
    )


def move_view(
    operation: str, body: type[MoveBody], make: Callable[..., moves.Move], doc: str, **example: Any
) -> Callable[..., Any]:
    """The six moves differ only in their bodies."""

    class MoveView(Endpoint):
        __doc__ = doc

        @documented(
            operation,
            {200: Update},
            body=body,
            errors=["game_over", "not_started", "stale_version", "not_your_turn", "illegal_move"],
            example={"version": 3, **example},
        )
        def post(self, request: Request, id: UUID) -> Response:
            fields = body.read(request.data)
            version = fields.pop("version")
            played = play.move(self.player, id, version, make(**fields))
            return Response(updates.update(request, self.player, *played))

    return MoveView.as_view()


def _claim(hand: HandName, faces: Sequence[int] = ()) -> moves.Claim:
    try:
        return moves.Claim(hand, tuple(faces))
    except ValueError as error:
        raise Invalid("faces", str(error)) from None


def _reroll(positions: Sequence[int]) -> moves.Reroll:
    try:
        return moves.Reroll(tuple(positions))
    except ValueError as error:
        raise Invalid("positions", str(error)) from None


bid = move_view("bid", NewBid, moves.Bid, "Open the round, or raise.", count=4, face=5)
call = move_view("call", NewCall, moves.Call, "Challenge the last bid or claim.", type="liar")
show = move_view(
    "show", NewShow, moves.Show, "Show dice of one face and reroll the rest.", count=2, face=4
)
claim = move_view(
    "claim", NewClaim, _claim, "Claim a higher poker hand.", hand="two_pair", faces=[5, 2]
)
look = move_view("look", NewLook, moves.Look, "Lift the cup, and give up the call.")
reroll = move_view(
    "reroll", NewReroll, _reroll, "Reroll some of the five poker dice.", positions=[0, 3]
)


class ResignView(Endpoint):
    @documented("resign", {200: Update}, errors=["game_over"])
    def post(self, request: Request, id: UUID) -> Response:
        """Leave the game, on or off your turn. At a waiting table this frees the seat."""
        strict.Body.read(request.data)
        return Response(updates.update(request, self.player, *play.resign(self.player, id)))
