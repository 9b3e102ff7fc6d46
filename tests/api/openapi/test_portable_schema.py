"""The schema that any generator can use."""

import json
from functools import cache

import jsonschema_rs
import pytest
from drf_spectacular.validation import validate_schema

from games.api.openapi import portable
from games.engine.presets import PRESETS
from tests.support import contract
from tests.support.clients import ok, refused


@cache
def schema():
    return portable.derive(contract.schema())


def shape(name):
    return schema()["components"]["schemas"][name]


def validator(name):
    def in_json_schema(node):
        return {"anyOf": [node, {"type": "null"}]} if node.get("nullable") is True else node

    components = json.loads(json.dumps(schema()["components"]), object_hook=in_json_schema)
    root = {"$ref": f"#/components/schemas/{name}", "components": components}
    return jsonschema_rs.Draft202012Validator(root, validate_formats=True)


def test_it_is_served_as_yaml_and_json(visitor):
    as_json = visitor.http.get("/api/schema?flavor=portable&format=json").json()
    assert as_json == contract.from_yaml(visitor.http.get("/api/schema?flavor=portable").text)
    assert as_json == schema()
    assert refused(visitor.http.get("/api/schema?flavor=mint")) == (400, "invalid")


def test_it_is_openapi_3_0_with_every_operation_and_no_union():
    def operations(of):
        return {
            (path, method, operation["operationId"], *operation["responses"])
            for path, methods in of["paths"].items()
            for method, operation in methods.items()
        }

    validate_schema(schema())
    assert schema()["openapi"] == "3.0.3"
    assert operations(schema()) == operations(contract.schema())
    for word in ("oneOf", "anyOf", "links", "discriminator"):
        assert f'"{word}"' in json.dumps(contract.schema())
        assert f'"{word}"' not in json.dumps(schema())


def test_a_union_is_one_object_that_requires_only_what_is_common():
    assert shape("Event")["required"] == ["type", "seq", "at"]
    assert (shape("Rules")["required"], shape("Move")["required"]) == (["game"], ["move"])

    shapes = contract.schema()["components"]["schemas"]
    variants = [shapes[option["$ref"].split("/")[-1]] for option in shapes["Event"]["oneOf"]]
    fields = {field for variant in variants for field in variant["properties"]}
    assert fields - set(shape("Event")["properties"]) == {"points"}


def test_only_a_request_has_closed_enums():
    shapes = schema()["components"]["schemas"]
    closed = {name for name in shapes if '"enum"' in json.dumps(shapes[name])}
    assert {"NewGame", "NewMove"} <= closed
    assert [name for name in closed if not name.startswith("New")] == ["RuleOptions"]
    assert "`daily`, `friends`, `solo`" in shape("Game")["properties"]["mode"]["description"]


@pytest.mark.parametrize("preset", PRESETS)
def test_real_answers_fit_it_and_so_do_later_ones(alice, rng, preset):
    game = alice.create(preset=preset)
    validator("Hint").validate(ok(alice.get(f"/games/{game['id']}/hint")))
    fits = validator("Update")
    while game["status"] == "playing":
        fits.validate(update := alice.move(game, rng))
        game = update["game"]

    update["game"] |= {"mode": "league", "rules": {"game": "mia"}, "weather": "fair"}
    update["events"].append({"seq": 999, "at": game["created_at"], "type": "toast"})
    fits.validate(update)
    assert not fits.is_valid(update | {"game": game | {"version": None}})
