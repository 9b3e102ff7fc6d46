"""The schema again, in the part of OpenAPI 3.0 that every generator turns into a sound client.

A union becomes one object, and an answer's enums become strings, so that an installed app reads
events, modes and codes that were added after it was built.
"""

from collections.abc import Iterator
from typing import Any

from games.api.openapi.schema import REF, Schema

_NULL = {"type": "null"}


def derive(main: Schema) -> Schema:
    shapes = main["components"]["schemas"]
    paths = {
        path: {method: _operation(operation) for method, operation in methods.items()}
        for path, methods in main["paths"].items()
    }
    flat = {
        name: _merged(shape, shapes) if "discriminator" in shape else _plain(shape)
        for name, shape in shapes.items()
    }
    answers = [operation["responses"] for path in paths.values() for operation in path.values()]
    answered, used = _reached(answers, flat), _reached(paths, flat)
    schemas = {
        name: _opened(shape) if name in answered else shape
        for name, shape in flat.items()
        if name in used
    }
    components = main["components"] | {"schemas": schemas}
    changed = {"openapi": "3.0.3", "paths": paths, "components": components}
    return _without(main, "webhooks") | changed


def _operation(operation: Schema) -> Schema:
    parameters = [p | {"schema": _plain(p["schema"])} for p in operation.get("parameters", [])]
    responses = {status: _without(r, "links") for status, r in operation["responses"].items()}
    return operation | {"parameters": parameters, "responses": responses}


def _plain(schema: Schema) -> Schema:
    """In 3.0's words, where null is no type."""
    if options := schema.get("anyOf") or schema.get("oneOf"):
        (only,) = (_plain(option) for option in options if option != _NULL)
        # Whatever stands beside a reference is ignored.
        only = {"allOf": [only]} if "$ref" in only else only
        return only | _without(schema, "anyOf", "oneOf", "x-spec-enum-id") | {"nullable": True}

    schema = _without(schema, "x-spec-enum-id")
    if isinstance(schema.get("type"), list):
        (kind,) = set(schema["type"]) - {"null"}
        schema |= {"type": kind, "nullable": True}
    if "enum" in schema:
        schema.setdefault("type", "string")
    if schema.get("type") == "number":
        # Or it becomes a decimal type, which most languages need an adapter for.
        schema["format"] = "double"
    if "items" in schema:
        schema["items"] = _plain(schema["items"])
    if "properties" in schema:
        schema["properties"] = {name: _plain(f) for name, f in schema["properties"].items()}
    return schema


def _merged(union: Schema, shapes: Schema) -> Schema:
    """One object with the fields of every variant, bar those whose types disagree."""
    tag, mapping = union["discriminator"]["propertyName"], union["discriminator"]["mapping"]
    variants = {value: _plain(shapes[_name(ref)]) for value, ref in mapping.items()}
    uses: dict[str, dict[str, Schema]] = {}
    for value, variant in variants.items():
        for name, field in variant["properties"].items():
            uses.setdefault(name, {})[value] = field

    properties, required = {}, []
    for name, fields in uses.items():
        if len({_type_of(field) for field in fields.values()}) > 1:
            continue
        properties[name] = _widest(list(fields.values()))
        if len(fields) == len(variants):
            required.append(name)
        else:
            properties[name]["description"] = f"When `{tag}` is {_listed(list(fields))}."
    return {
        "type": "object",
        "description": f"`{tag}` says which of the other fields are there.",
        "properties": properties,
        "required": required,
    }


def _type_of(field: Schema) -> tuple[object, ...]:
    items = _type_of(field["items"]) if "items" in field else None
    return field.get("type"), field.get("format"), tuple(_references(field)), items


def _widest(fields: list[Schema]) -> Schema:
    """Of fields of one type, what is true of them all."""
    first = fields[0]
    widest = {
        key: value for key, value in first.items() if all(f.get(key) == value for f in fields)
    }
    if "items" in first:
        widest["items"] = _widest([field["items"] for field in fields])
    if all("enum" in field for field in fields):
        widest["enum"] = list(dict.fromkeys(value for field in fields for value in field["enum"]))
    if any(field.get("nullable") for field in fields):
        widest["nullable"] = True
    return widest


def _opened(schema: Schema) -> Schema:
    schema = dict(schema)
    if values := schema.pop("enum", None):
        known = f"Known values: {_listed(values)}. Later versions add others."
        schema["description"] = f"{schema.get('description', '')} {known}".lstrip()
    if "items" in schema:
        schema["items"] = _opened(schema["items"])
    if "properties" in schema:
        schema["properties"] = {name: _opened(f) for name, f in schema["properties"].items()}
    return schema


def _reached(root: Any, shapes: Schema) -> set[str]:
    """The names of the shapes that `root` leads to."""
    reached: set[str] = set()
    found = set(_references(root))
    while found:
        reached |= found
        found = set(_references([shapes[name] for name in found])) - reached
    return reached


def _references(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        if "$ref" in node:
            yield _name(node["$ref"])
        yield from _references(list(node.values()))
    elif isinstance(node, list):
        for item in node:
            yield from _references(item)


def _name(reference: str) -> str:
    return reference.removeprefix(REF.format(name=""))


def _listed(values: list[str]) -> str:
    return ", ".join(f"`{value}`" for value in values)


def _without(schema: Schema, *keys: str) -> Schema:
    return {key: value for key, value in schema.items() if key not in keys}
