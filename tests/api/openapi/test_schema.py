import json
from functools import partial

import pytest
from babel.messages.extract import extract_from_file
from django.core.management import call_command
from drf_spectacular.generators import SchemaGenerator
from jsonschema_rs import ValidationError

from games.api.http.problems import STATUS
from games.api.openapi import reference
from tests.support import contract
from tests.support.clients import at_once
from tests.support.deployment import ROOT


def operations():
    return [op for methods in contract.schema()["paths"].values() for op in methods.values()]


def test_the_committed_schema_is_the_codes_and_has_no_warning(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "now.yaml")
    now, committed = (
        contract.from_yaml(path.read_bytes())
        for path in (tmp_path / "now.yaml", ROOT / "docs/openapi.yaml")
    )
    assert now == committed, "run `make schema`, and check that the change only adds"


def test_the_schema_is_served_as_yaml_and_json(visitor):
    as_json = visitor.http.get("/api/schema", params={"format": "json"}).json()
    assert as_json == contract.from_yaml(visitor.http.get("/api/schema/").text) == contract.schema()


def test_each_form_of_the_schema_is_made_once_however_it_is_asked_for(visitor, monkeypatch):
    built, build = [], SchemaGenerator.get_schema
    monkeypatch.setattr(
        SchemaGenerator, "get_schema", lambda *args, **kw: built.append(1) or build(*args, **kw)
    )
    reference._schema.cache_clear()
    reference._rendered.cache_clear()

    def ask(flavor, accept, n):
        query = {"flavor": flavor, "x": n, "lang": f"x{n}", "version": n}
        return visitor.http.get("/api/schema", params=query, headers={"Accept": accept}).content

    accepts = ["*/*", "application/yaml", "application/json", "application/json; indent=7"]
    asks = [(flavor, accept) for flavor in ("", "main", "portable") for accept in accepts]
    visitor.http.event_hooks["response"].clear()
    bodies = at_once(*(partial(ask, *how, n) for n, how in enumerate(asks)))
    assert len(set(bodies)) == reference._rendered.cache_info().misses == 4
    assert built == [1]
    assert json.loads(bodies[2].decode("ascii")) == contract.schema()


def test_every_time_is_described_as_one():
    times = [
        field
        for shape in contract.schema()["components"]["schemas"].values()
        for name, field in shape.get("properties", {}).items()
        if name in ("at", "deadline") or name.endswith("_at")
    ]
    assert len(times) > 20
    assert [field for field in times if "date-time" not in json.dumps(field)] == []


def test_every_error_has_an_example_of_its_own():
    for operation in operations():
        for status, response in operation["responses"].items():
            if int(status) >= 400:
                examples = response["content"]["application/problem+json"]["examples"]
                shown = [(e["value"]["status"], e["value"]["code"]) for e in examples.values()]
                codes = response["description"].split("`")[1::2]
                assert shown == [(int(status), code) for code in codes]


def test_an_errors_example_says_what_the_server_says():
    def sentences(path):
        found = extract_from_file("python", path, {"say": None, "plural": (1, 2)})
        return {message for _, message, *_ in found}

    examples, apps = ROOT / "games/api/openapi/examples.py", ("games", "daily", "liarsdice_api")
    others = {path for app in apps for path in ROOT.glob(f"{app}/**/*.py")} - {examples}
    assert sentences(examples)
    assert sentences(examples).difference(*map(sentences, others)) == set()


def test_every_error_code_is_documented_on_some_route():
    described = " ".join(r["description"] for op in operations() for r in op["responses"].values())
    assert [code for code in STATUS if f"`{code}`" not in described] == []


def test_every_example_fits_its_schema():
    bodies = [
        b for op in operations() for b in [op.get("requestBody", {}), *op["responses"].values()]
    ]
    examples = [
        (content["schema"]["$ref"], example["value"])
        for body in bodies
        for content in body.get("content", {}).values()
        for example in content.get("examples", {}).values()
    ]
    assert len(examples) > 25
    for ref, value in examples:
        contract.validator(ref).validate(value)


def test_an_answer_off_the_schema_is_caught(alice):
    game, validator = alice.create(), contract.validator("#/components/schemas/Game")
    for wrong in (game | {"extra": 1}, game | {"rules": {"game": "standard"}}):
        with pytest.raises(ValidationError):
            validator.validate(wrong)
