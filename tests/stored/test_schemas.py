"""Today's schema only adds to each release's, so a client generated from one keeps working."""

import copy
import math
import re
from functools import cache
from pathlib import Path

import pytest

from tests.support import contract

RELEASES = sorted(Path(__file__).parent.glob("*/openapi.yaml"))
LOWER_LIMITS, UPPER_LIMITS = (
    ("minimum", "minLength", "minItems"),
    ("maximum", "maxLength", "maxItems"),
)


@cache
def released(path):
    return contract.from_yaml(path.read_bytes())


def breaks(old, new):
    """Each way in which `new` would break a client of `old`."""
    old_shapes, new_shapes = (schema["components"]["schemas"] for schema in (old, new))
    yield from (f"{name} is gone" for name in old_shapes.keys() - new_shapes.keys())

    def compare(where, was, now, *, answer):
        if "$ref" in was or "$ref" in now:
            if was.get("$ref") != now.get("$ref"):
                yield f"{where} is another shape"
            else:
                name = was["$ref"].split("/")[-1]
                yield from compare(name, old_shapes[name], new_shapes[name], answer=answer)
            return

        # The reader must understand all that the writer may write.
        writer, reader = (now, was) if answer else (was, now)
        if was.get("type") != now.get("type") or not all(
            reader[key] == writer.get(key) for key in ("format", "pattern") if key in reader
        ):
            yield f"{where} has another type"
        # A problem's codes are checked route by route, as a new route may bring its own.
        values = set(writer.get("enum", [None]))
        if "enum" in reader and where != "Problem.code" and not values <= set(reader["enum"]):
            yield f"{where} has other values"
        if any(writer.get(key, -math.inf) < reader[key] for key in LOWER_LIMITS if key in reader):
            yield f"{where} has another limit"
        if any(writer.get(key, math.inf) > reader[key] for key in UPPER_LIMITS if key in reader):
            yield f"{where} has another limit"
        if not set(reader.get("required", [])) <= set(writer.get("required", [])):
            yield f"{where} requires other fields"

        for name, field in was.get("properties", {}).items():
            if name in now.get("properties", {}):
                yield from compare(f"{where}.{name}", field, now["properties"][name], answer=answer)
            else:
                yield f"{where}.{name} is gone"
        if "items" in was:
            yield from compare(where, was["items"], now.get("items", {}), answer=answer)
        options = [schema.get("oneOf") or schema.get("anyOf", []) for schema in (was, now)]
        if len(options[0]) != len(options[1]):
            yield f"{where} has other variants"
        for pair in zip(*options, strict=False):
            yield from compare(where, *pair, answer=answer)

    def compare_bodies(where, was, now, *, answer):
        for media_type, body in was.get("content", {}).items():
            current = now.get("content", {}).get(media_type, {"schema": {}})
            yield from compare(where, body["schema"], current["schema"], answer=answer)

    codes = set(old_shapes["Problem"]["properties"]["code"]["enum"])
    for path, methods in old["paths"].items():
        for method, was in methods.items():
            name, now = was["operationId"], new["paths"].get(path, {}).get(method, {})
            if any(was[key] != now.get(key) for key in ("operationId", "tags", "security")):
                yield f"{name} is gone"
                continue
            yield from compare(name, _parameters(was), _parameters(now), answer=False)
            bodies = (operation.get("requestBody", {}) for operation in (was, now))
            yield from compare_bodies(name, *bodies, answer=False)
            for status, response in was["responses"].items():
                current = now["responses"].get(status, {})
                yield from compare_bodies(f"{name} {status}", response, current, answer=True)
            described = " ".join(response["description"] for response in now["responses"].values())
            if not set(re.findall(r"`(\w+)`", described)) <= codes:
                yield f"{name} has a new code"


def _parameters(operation):
    """As if they were the fields of a body."""
    parameters = operation.get("parameters", [])
    return {
        "properties": {parameter["name"]: parameter["schema"] for parameter in parameters},
        "required": [parameter["name"] for parameter in parameters if parameter.get("required")],
    }


def test_every_release_has_its_schema():
    assert RELEASES
    assert len(RELEASES) == len(list(Path(__file__).parent.glob("*/sqlite.sql")))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)
def test_todays_schema_only_adds(release):
    assert set(breaks(released(release), contract.schema())) == set()


@pytest.mark.parametrize(
    ("where", "change", "complaint"),
    [
        ("Game properties", lambda it: it.pop("winner"), "Game.winner is gone"),
        ("Game properties mode enum", lambda it: it.append("match"), "Game.mode has other values"),
        ("Game properties version", lambda it: it.update(type="string"), "has another type"),
        ("Game required", lambda it: it.remove("seats"), "Game requires other fields"),
        ("Event oneOf", lambda it: it.append(it[0]), "Event has other variants"),
        ("NewBid required", lambda it: it.append("why"), "NewBid requires other fields"),
        ("NewBid properties count", lambda it: it.update(maximum=9), "has another limit"),
        ("NewCall properties type enum", lambda it: it.pop(), "NewCall.type has other values"),
        ("/api/v1/games get", lambda it: it.update(operationId="games"), "list_games is gone"),
        ("/api/v1/games get parameters", lambda it: it.pop(), "list_games.status is gone"),
        ("/api/v1/games get responses 403", lambda it: it.update(description="`x`"), "a new code"),
    ],
)
def test_a_change_that_would_break_a_client_is_caught(where, change, complaint):
    old = released(RELEASES[0])
    new = copy.deepcopy(old)
    part = new["components"]["schemas"] | new["paths"]
    for key in where.split():
        part = part[key]
    change(part)
    (found,) = set(breaks(old, new))
    assert found.endswith(complaint)
