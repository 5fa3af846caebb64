"""Describes a Leafscout's public interface as flat lists, so that two releases can be compared."""

import contextlib
import inspect
import io
import os
import re
import runpy
import sys
from unittest import mock


def run_command(*arguments):
    """What `leafscout ARGUMENTS` prints, run in this process."""
    output = io.StringIO()
    with (
        mock.patch.object(sys, "argv", ["leafscout", *map(str, arguments)]),
        mock.patch.dict(os.environ, COLUMNS="400"),
        contextlib.redirect_stdout(output),
    ):
        try:
            runpy.run_module("leafscout", run_name="__main__")
        except SystemExit as exit:
            assert not exit.code, exit.code
    return re.sub(r"\x1b\[[0-9;]*m", "", output.getvalue())


def options_of(command):
    return sorted(set(re.findall(r"(?<![\w-])--[a-z][a-z0-9-]*", run_command(*command.split(), "--help"))))


def members_of(thing):
    """A function's parameters, or a class's public methods with theirs, and its fields."""
    if not inspect.isclass(thing):
        return list(inspect.signature(thing).parameters)
    members = [*getattr(thing, "model_fields", ()), *getattr(thing, "__dataclass_fields__", ())]
    for name, method in inspect.getmembers(thing, inspect.isroutine):
        if not name.startswith("_") and "leafscout" in str(getattr(method, "__module__", "")):
            members += [name, *(f"{name}({parameter})" for parameter in members_of(method))]
    return members


def operations_of(document):
    """For each operation of an OpenAPI document, what it takes, what it requires and what it gives."""
    operations = {}
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            takes, requires, gives = set(), set(), set()
            for parameter in operation.get("parameters", []):
                if parameter["in"] != "path":
                    takes |= {parameter["name"], *_fields(document, parameter["schema"], parameter["name"])}
                    requires |= {parameter["name"]} if parameter.get("required") else set()
            for media_type, body in operation.get("requestBody", {}).get("content", {}).items():
                takes |= {media_type, *_fields(document, body.get("schema", {}), "body")}
                required = _resolve(document, body.get("schema", {})).get("required", [])
                requires |= {f"{media_type} {name}" for name in required}
            for status, response in operation["responses"].items():
                if status.startswith("2"):
                    gives.add(status)
                    for body in response.get("content", {}).values():
                        gives |= set(_fields(document, body.get("schema", {}), ""))
            operations[f"{method.upper()} {re.sub(r'{[^}]*}', '{}', path)}"] = {
                "takes": sorted(takes),
                "requires": sorted(requires),
                "gives": sorted(gives),
            }
    return operations


def _resolve(document, schema):
    return document["components"]["schemas"][schema["$ref"].split("/")[-1]] if "$ref" in schema else schema


def _fields(document, schema, path):
    """The path of every field below a schema, and of every value that a choice allows."""
    schema = _resolve(document, schema)
    yield from (f"{path}={choice}" for choice in schema.get("enum", []))
    for name, field in schema.get("properties", {}).items():
        yield f"{path}.{name}"
        yield from _fields(document, field, f"{path}.{name}")
    inner = [*schema.get("anyOf", []), *schema.get("oneOf", []), schema.get("items")]
    for part in [*inner, schema.get("additionalProperties")]:
        if isinstance(part, dict):
            yield from _fields(document, part, path)
