"""The names in an OpenAPI schema that a program can rely on."""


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
