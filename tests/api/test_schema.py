import pytest
import yaml
from django.core.management import call_command
from jsonschema_rs import ValidationError

from games.api.problems import STATUS
from tests.support import contract
from tests.support.deployment import ROOT


def operations():
    return [op for methods in contract.schema()["paths"].values() for op in methods.values()]


def test_the_committed_schema_is_the_codes_and_has_no_warning(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "now.yaml")
    now, committed = (
        yaml.safe_load(path.read_bytes())
        for path in (tmp_path / "now.yaml", ROOT / "docs/openapi.yaml")
    )
    assert now == committed, "run `make schema`, and check that the change only adds"


def test_the_schema_is_served_as_yaml_and_json(visitor):
    as_json = visitor.http.get("/api/schema", params={"format": "json"}).json()
    assert as_json == yaml.safe_load(visitor.http.get("/api/schema/").text) == contract.schema()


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
