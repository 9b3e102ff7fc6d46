"""Holds every in-process answer to the OpenAPI schema."""

import re
from functools import cache

import jsonschema_rs
import yaml
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer
from msgspec import json


@cache
def schema():
    return json.decode(
        OpenApiJsonRenderer().render(SchemaGenerator().get_schema(public=True), renderer_context={})
    )


def from_yaml(text):
    """`yaml.safe_load` takes seconds over a schema."""
    return yaml.load(text, yaml.CSafeLoader)


@cache
def validator(ref):
    # Closed, so that a field which the schema does not describe is caught too.
    shapes = schema()["components"]["schemas"]
    closed = {
        name: shape | {"additionalProperties": False} if "properties" in shape else shape
        for name, shape in shapes.items()
    }
    root = {"$ref": ref, "components": {"schemas": closed}}
    return jsonschema_rs.Draft202012Validator(root, validate_formats=True)


@cache
def routes():
    # As OpenAPI has it, `/players/me` comes before `/players/{id}`.
    return [
        (re.compile(re.sub(r"\{\w+\}", "[^/]+", template) + "/?"), methods)
        for template, methods in sorted(schema()["paths"].items(), key=lambda path: "{" in path[0])
    ]


def operation_of(request):
    path = request.url.path
    for pattern, methods in routes():
        if pattern.fullmatch(path):
            return methods.get(request.method.lower())
    return None


def check(response):
    operation = operation_of(response.request)
    if operation is None:
        return
    response.read()
    described = operation["responses"].get(str(response.status_code))
    assert described, f"undocumented answer: {response.status_code} {response.text}"
    if response.status_code == 204:
        return
    media_type = response.headers["content-type"].split(";")[0]
    if ref := described["content"][media_type]["schema"].get("$ref"):
        validator(ref).validate(response.json())
    if response.is_error:
        assert f"`{response.json()['code']}`" in described["description"]
