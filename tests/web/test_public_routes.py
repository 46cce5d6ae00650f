"""The routes that programs can rely on."""

import json
from pathlib import Path

# `fields_of` the public routes, as they were released. It only ever gains.
RELEASED = json.loads((Path(__file__).with_name("samples") / "public-routes.json").read_text())


def fields_of(schema):
    """By route: what it takes, what it demands, and what it replies with, as dotted paths."""

    def paths(shape, only_required=False, prefix=""):
        if name := shape.get("$ref"):
            shape = schema["components"]["schemas"][name.rpartition("/")[2]]
        inner = (*shape.get("anyOf", ()), shape.get("items"), shape.get("additionalProperties"))
        for each in inner:
            if isinstance(each, dict):
                yield from paths(each, only_required, prefix)
        for name, each in shape.get("properties", {}).items():
            if name in shape.get("required", ()) or not only_required:
                yield prefix + name
                yield from paths(each, only_required, f"{prefix}{name}.")

    def shape_of(message):
        return message.get("content", {}).get("application/json", {}).get("schema", {})

    found = {}
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            body, given = (
                shape_of(operation.get("requestBody", {})),
                operation.get("parameters", ()),
            )
            found[f"{method.upper()} {path}"] = {
                "takes": [*paths(body), *(each["name"] for each in given)],
                "demands": [*paths(body, True), *(e["name"] for e in given if e["required"])],
                "replies": list(paths(shape_of(operation["responses"]["200"]))),
            }
    return found


def test_every_released_route_and_field_is_there_and_nothing_more_is_demanded(home):
    present = fields_of(home.get("/openapi.json").json())
    assert "strokes" in RELEASED["GET /api/daily/leaderboard"]["replies"].split()
    for route, released in RELEASED.items():
        assert set(released["takes"].split()) <= set(present[route]["takes"]), route
        assert set(released["demands"].split()) >= set(present[route]["demands"]), route
        assert set(released["replies"].split()) <= set(present[route]["replies"]), route
