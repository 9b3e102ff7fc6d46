from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, get_args
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import updates
from games.api.http import strict
from games.api.http.base import Endpoint, SeatEndpoint
from games.api.openapi.schema import documented
from games.api.updates import Update
from games.engine import moves
from games.engine.hands import HAND_SIZE, HandName
from games.errors import Code, Invalid
from games.services.play import turns

_ERRORS: list[Code] = ["game_over", "not_started", "stale_version", "not_your_turn", "illegal_move"]
_VERSION = "`version` is `game.version`, from the latest answer that you have about this game."


def _count(**options: Any) -> strict.Integer:
    return strict.Integer(min_value=1, max_value=moves.MAX_COUNT, **options)


def _face(**options: Any) -> strict.Integer:
    return strict.Integer(min_value=1, max_value=6, **options)


def _faces(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=_face(), max_length=2, **options)


def _positions(**options: Any) -> serializers.ListField:
    position = strict.Integer(min_value=0, max_value=HAND_SIZE - 1)
    return serializers.ListField(child=position, max_length=HAND_SIZE, **options)


class MoveBody(strict.Body):
    version = strict.Integer(min_value=0, max_value=strict.MAX_INTEGER, help_text=_VERSION)


class NewBid(MoveBody):
    count = _count()
    face = _face()
    pure = strict.Boolean(**strict.OPTIONAL, help_text="True for a bid from `legal.pure_bids`.")


class NewCall(MoveBody):
    type = strict.Choice(get_args(moves.CallType))


class NewShow(MoveBody):
    count = _count()
    face = _face()


class NewClaim(MoveBody):
    hand = strict.Choice(get_args(HandName))
    faces = _faces(**strict.OPTIONAL)


class NewLook(MoveBody):
    pass


class NewReroll(MoveBody):
    positions = _positions(min_length=1)


def _claim(hand: HandName, faces: Sequence[int] = ()) -> moves.Claim:
    try:
        return moves.Claim(hand, tuple(faces))
    except ValueError as error:
        raise Invalid("faces", error.args[0], cause="no_such_hand") from None


def _reroll(positions: Sequence[int]) -> moves.Reroll:
    try:
        return moves.Reroll(tuple(positions))
    except ValueError as error:
        raise Invalid("positions", error.args[0], cause="repeated") from None


class Kind(NamedTuple):
    body: type[MoveBody]
    make: Callable[..., moves.Move]


KINDS = {
    "bid": Kind(NewBid, moves.Bid),
    "call": Kind(NewCall, moves.Call),
    "show": Kind(NewShow, moves.Show),
    "claim": Kind(NewClaim, _claim),
    "look": Kind(NewLook, moves.Look),
    "reroll": Kind(NewReroll, _reroll),
}


class NewMove(MoveBody):
    """Any move, as a hint gives it. Leave out the fields of the other moves."""

    move = strict.Choice(list(KINDS))
    count = _count(**strict.OPTIONAL, help_text="Of a `bid` or a `show`.")
    face = _face(**strict.OPTIONAL, help_text="Of a `bid` or a `show`.")
    pure = strict.Boolean(**strict.OPTIONAL, help_text="Of a `bid`.")
    type = strict.Choice(get_args(moves.CallType), **strict.OPTIONAL, help_text="Of a `call`.")
    hand = strict.Choice(get_args(HandName), **strict.OPTIONAL, help_text="Of a `claim`.")
    faces = _faces(**strict.OPTIONAL, help_text="Of a `claim`.")
    positions = _positions(**strict.OPTIONAL, help_text="Of a `reroll`.")


def _play(view: SeatEndpoint, kind: Kind, data: object) -> Response:
    fields = kind.body.read(data)
    version, move = fields.pop("version"), kind.make(**fields)
    played = turns.move(view.player, view.game, version, move)
    return Response(updates.update(view.request, view.player, *played))


def move_view(name: str, doc: str, **example: Any) -> Callable[..., Any]:
    """The six moves differ only in their bodies."""
    kind, example = KINDS[name], {"version": 3, **example}

    class MoveView(SeatEndpoint):
        __doc__ = f"{doc} {_VERSION}"

        @documented(name, {200: Update}, body=kind.body, errors=_ERRORS, example=example)
        def post(self, request: Request, id: UUID) -> Response:
            return _play(self, kind, request.data)

    return MoveView.as_view()


bid = move_view("bid", "Open the round, or raise.", count=4, face=5)
call = move_view(
    "call", "Challenge the last bid or claim. Off your turn, see `out_of_turn_calls`.", type="liar"
)
show = move_view("show", "Show dice of one face and reroll the rest.", count=2, face=4)
claim = move_view("claim", "Claim a higher poker hand.", hand="two_pair", faces=[5, 2])
look = move_view("look", "Lift the cup, and give up the call.")
reroll = move_view("reroll", "Reroll some of the five poker dice.", positions=[0, 3])


class AnyMoveView(SeatEndpoint):
    __doc__ = f"Play any move, such as a hint's `advice`. {_VERSION}"

    @documented(
        "play_move",
        {200: Update},
        body=NewMove,
        errors=_ERRORS,
        example={"version": 3, "move": "bid", "count": 4, "face": 5},
    )
    def post(self, request: Request, id: UUID) -> Response:
        # Generated clients send an empty list for each one that was not set.
        fields = {key: value for key, value in NewMove.read(request.data).items() if value != []}
        return _play(self, KINDS[fields.pop("move")], fields)


class ResignView(Endpoint):
    @documented("resign", {200: Update}, errors=["game_over"])
    def post(self, request: Request, id: UUID) -> Response:
        """Leave the game, on or off your turn. At a waiting table this frees the seat."""
        strict.Body.read(request.data)
        return Response(updates.update(request, self.player, *turns.resign(self.player, id)))
