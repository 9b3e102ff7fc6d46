"""The OpenAPI description: drf-spectacular, taught about Structs, strict bodies and problems."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import msgspec
from drf_spectacular import openapi
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import (
    Direction,
    OpenApiExample,
    OpenApiParameter,
    OpenApiResponse,
    extend_schema,
)
from msgspec import Struct

from games.api.http import problems, strict
from games.api.http.base import AppKey, BearerToken
from games.api.openapi.examples import EXAMPLES, PROBLEMS
from games.engine.events import Event
from games.engine.moves import Move
from games.engine.rules import Rules
from games.errors import Code
from games.services.webhooks.shapes import Data
from games.tables.shapes import Time

Schema = dict[str, Any]
F = TypeVar("F", bound=Callable[..., Any])

REF = "#/components/schemas/{name}"
_UNIONS = {"Event": Event, "Move": Move, "Rules": Rules}
_STAMP = {"seq": {"type": "integer"}, "at": {"type": "string", "format": "date-time"}}
_ANYWHERE: list[Code] = [
    *("not_authenticated", "banned", "method_not_allowed", "not_acceptable", "request_timeout"),
    *("too_large", "throttled", "server_error", "unavailable"),
]
_LINKS_TO_MOVES = {
    move: {
        "operationId": move,
        "parameters": {"id": "$response.body#/game/id"},
        # Not as a `requestBody`: openapi-generator refuses a schema whose link has one.
        "description": "Send `game.version` as the move's `version`.",
    }
    for move in ("bid", "call", "show", "claim", "look", "reroll")
}
_LANG = OpenApiParameter(
    "lang", description="The language of the answer's sentences, such as `es`. By default, English."
)
_NOTICE_HEADERS = {
    "webhook-id": "The same for every try of a notice.",
    "webhook-timestamp": "When this try was made, in seconds since 1970.",
    "webhook-signature": "As Standard Webhooks specifies: one for each secret, space-separated.",
}
_NOTICE_ANSWERS = {
    "200": "Any 2xx accepts the notice.",
    "410": "Turns the app's webhook off.",
    "429": "Slows all the app's notices, as do 502, 503 and 504. `Retry-After` is honoured.",
    "default": "The notice is tried again, for a day.",
}
# The Structs that routes answer with, in the order met.
_answered: dict[type[Struct], None] = {problems.Problem: None}


def documented(
    operation: str,
    answers: Mapping[int, Any],
    *,
    body: type[strict.Body] | None = None,
    parameters: Sequence[Any] = (),
    errors: Sequence[Code] = (),
    example: Mapping[str, object] | None = None,
) -> Callable[[F], F]:
    """Describe a route. `errors` are its own, beyond those that any route can give."""
    return extend_schema(
        operation_id=operation,
        summary=operation.replace("_", " ").capitalize(),
        request=body,
        responses={key: _answer(key, shape) for key, shape in answers.items()},
        parameters=[*parameters, _LANG],
        examples=[OpenApiExample("Example", example, request_only=True)] if example else [],
        extensions={"x-errors": list(errors)},
    )


class AutoSchema(openapi.AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> Schema | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            codes: list[Code] = [*operation.pop("x-errors"), *_ANYWHERE]
            places = {
                parameter["in"]
                for parameter in operation["parameters"]
                if parameter["name"] != _LANG.name
            }
            if "path" in places:
                codes.append("not_found")
            if self.method == "POST" or "requestBody" in operation or "query" in places:
                codes.append("invalid")
            if self.method == "POST" or "requestBody" in operation:
                codes.append("unsupported_media_type")
            operation["responses"] |= self._problems(codes)
            if operation["operationId"] == "create_game":
                operation["responses"]["201"]["links"] = _LINKS_TO_MOVES
        return operation

    def _map_basic_serializer(self, serializer: Any, direction: Direction) -> Schema:
        schema: Schema = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        for field in schema["properties"].values():
            # Given a choice that lists null among its values, generators make three enums of it.
            if None in field.get("enum", ()):
                values = [value for value in field.pop("enum") if value is not None]
                del field["type"]
                field["oneOf"] = [{"type": "string", "enum": values}, {"type": "null"}]
        return schema | {"additionalProperties": False}

    def _problems(self, codes: list[Code]) -> Schema:
        responses: Schema = {}
        for status in sorted({problems.STATUS[code] for code in codes}):
            here = [
                code
                for code in problems.STATUS
                if code in codes and problems.STATUS[code] == status
            ]
            examples = {code: {"value": PROBLEMS[code]} for code in here}
            response: Schema = {
                "description": f"{problems.title(status)}: `{'`, `'.join(here)}`",
                "content": {problems.MEDIA_TYPE: {"schema": _ref("Problem"), "examples": examples}},
            }
            if status in (429, 503):
                response["headers"] = {"Retry-After": {"schema": {"type": "integer"}}}
            responses[str(status)] = response
        return responses


class BearerTokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerToken
    name = "token"

    def get_security_definition(self, auto_schema: openapi.AutoSchema) -> Schema:
        return {"type": "http", "scheme": "bearer", "description": "From `POST /players`."}


class AppKeyScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = AppKey
    name = "app_key"

    def get_security_definition(self, auto_schema: openapi.AutoSchema) -> Schema:
        return {"type": "http", "scheme": "bearer", "description": "From `liarsdice create_app`."}


def add_shapes(result: Schema, **_: object) -> Schema:
    """A post-processing hook: describe every Struct that a route answers with, and every notice."""
    notices = {data.type: _notice(data) for data in Data.__subclasses__()}
    result["webhooks"] = {kind: _webhook(kind, notice) for kind, notice in notices.items()}
    roots, shapes = msgspec.json.schema_components(
        [*_UNIONS.values(), *_answered, *notices.values()], ref_template=REF
    )
    unions = dict(zip(_UNIONS, roots, strict=False))
    events = {option["$ref"] for option in unions["Event"]["anyOf"]}
    for name, shape in shapes.items():
        fields = shape["properties"]
        if REF.format(name=name) in events:
            fields |= _STAMP
        for field, schema in fields.items():
            schema.pop("default", None)
            named = [_ref(union) for union in unions if unions[union] == schema]
            fields[field] = named[0] if named else schema
        # A default says what may be left out on the way in. On the way out, nothing is.
        if name != problems.Problem.__name__:
            shape["required"] = list(fields)
    for name, union in unions.items():
        shapes[name] = {"oneOf": union["anyOf"], "discriminator": union["discriminator"]}
    result["components"]["schemas"] = dict(
        sorted((result["components"]["schemas"] | shapes).items())
    )
    return result


def _notice(data: type[Data]) -> type[Struct]:
    name = f"{data.__name__.removesuffix(Data.__name__)}Notice"
    fields = [("timestamp", Time), ("data", data)]
    return msgspec.defstruct(name, fields, tag_field="type", tag=data.type)


def _webhook(kind: str, notice: type[Struct]) -> Schema:
    headers = [
        {"name": name, "in": "header", "required": True, "description": about}
        | {"schema": {"type": "string"}}
        for name, about in _NOTICE_HEADERS.items()
    ]
    body = {"required": True, "content": {"application/json": {"schema": _ref(notice.__name__)}}}
    operation = {
        "operationId": f"on_{kind.replace('.', '_')}",
        "summary": kind,
        # A tag of their own, since generators write one file for each.
        "tags": ["webhooks"],
        "parameters": headers,
        "requestBody": body,
        "responses": {status: {"description": about} for status, about in _NOTICE_ANSWERS.items()},
    }
    return {"post": operation}


def _ref(name: str) -> Schema:
    return {"$ref": REF.format(name=name)}


def _answer(status: int, shape: Any) -> OpenApiResponse:
    if not (isinstance(shape, type) and issubclass(shape, Struct)):
        return OpenApiResponse(shape, problems.title(status))
    _answered[shape] = None
    sample = EXAMPLES.get(shape.__name__)
    examples = [OpenApiExample("Example", sample, status_codes=[status])] if sample else []
    return OpenApiResponse(_ref(shape.__name__), problems.title(status), examples)
