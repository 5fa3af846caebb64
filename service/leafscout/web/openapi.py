"""What the OpenAPI document says beyond the routes' own words, for readers and for client generators."""

import json
from http import HTTPStatus
from pathlib import Path
from typing import Any

from fastapi import FastAPI

from leafscout.http.problems import MEDIA_TYPE, ProblemDocument

Json = dict[str, Any]

# Answers of a real server, by the name of their schema. `scripts/record_api_examples.py` writes it.
EXAMPLES_FILE = Path(__file__).with_name("examples.json")

INTRODUCTION = """\
To begin, open `detect` below, press **Try it out** and choose a photo. For tools: `/openapi.json`.

- A model is named as `pests`, for its promoted version, or as `pests:3`.
- Once the operator has made a key, send it as `Authorization: Bearer KEY`. Here, press **Authorize**.
- Surveys, datasets, trainings and evaluations are jobs: `POST` one, then `GET` it until `finished_at` is set.
- Lists are paged with `limit` and `offset`. Errors are problem documents, whose `detail` gives the remedy.
"""

SECTIONS = {
    "Detection": "One photo in, boxes and counts out.",
    "Surveys": "Many photos in, counts per plot out.",
    "Reviews": "A person's own count of a survey's photo, and teaching a model from it.",
    "Sites": "A greenhouse, farm or district, with its plots from week to week.",
    "Models": "Versions, and which one is in use.",
    "Datasets": "Labelled photos, checked.",
    "Trainings": "New versions from datasets.",
    "Evaluations": "Any version scored on any dataset.",
    "Label Studio": "Each model as an ML backend.",
    "Service": "Health, metrics and the caller's key.",
}

_BYTES = {"type": "string", "format": "binary"}


def _problem(description: str, status: int, code: str, detail: str) -> Json:
    example = ProblemDocument(title=HTTPStatus(status).phrase, status=status, code=code, detail=detail)
    schema = {"$ref": "#/components/schemas/ProblemDocument"}
    content = {MEDIA_TYPE: {"schema": schema, "example": example.model_dump()}}
    return {"description": description, "content": content}


def _problems(path: str, operation: Json) -> dict[str, Json]:
    """The errors that an operation can give, going by what it takes."""
    has_body = "requestBody" in operation
    problems = {}
    if "security" in operation:
        problems["401"] = _problem(
            "The key is missing, unknown or revoked.", 401, "unauthorized", "The key is unknown or revoked."
        )
        problems["403"] = _problem(
            "The key's scope is too narrow.", 403, "forbidden", "This needs a key with a wider scope."
        )
    if "{" in path:
        thing = path.partition("/{")[0].rpartition("/")[2].removesuffix("s")
        problems["404"] = _problem(f"There is no such {thing}.", 404, "not_found", f"No such {thing} exists.")
    if has_body:
        problems["413"] = _problem(
            "It is past a limit.", 413, "limit_exceeded", "The request is larger than this server's limit."
        )
    if has_body or operation.get("parameters"):
        field = "body" if has_body else operation["parameters"][-1]["name"]
        problems["422"] = _problem(
            "A value or a file cannot be used.", 422, "invalid_input", f"{field}: Input should be valid."
        )
    problems["4XX"] = _problem(
        "The request is at fault in another way; `detail` says how.",
        429,
        "rate_limited",
        "This key has sent too many requests. Wait as `Retry-After` says.",
    )
    problems["5XX"] = _problem(
        "The service is at fault. After a 503, try again as `Retry-After` says.",
        503,
        "unavailable",
        "Leafscout is too busy. Try again shortly.",
    )
    return problems


def _offer_bytes(response: Json) -> None:
    """Generators read the first type that they know, and know no picture or zip. Every file is bytes."""
    content = response.get("content", {})
    if "application/json" not in content and any(one.get("schema") == _BYTES for one in content.values()):
        response["content"] = {"application/octet-stream": {"schema": _BYTES}} | content


def _complete(path: str, operation: Json) -> None:
    operation["tags"] = [tag.title() for tag in operation.get("tags", ())]
    for parameter in operation.get("parameters", ()):
        # Swagger UI fills a form from a parameter's own example, not from its schema's.
        if parameter.get("required") and (examples := parameter["schema"].get("examples")):
            parameter["example"] = examples[0]
    for response in operation["responses"].values():
        _offer_bytes(response)
    operation["responses"] = dict(sorted((operation["responses"] | _problems(path, operation)).items()))


def enrich_openapi(app: FastAPI) -> None:
    build = app.openapi

    def enriched() -> Json:
        document = build()
        document["info"]["description"] = INTRODUCTION
        document["tags"] = [{"name": name, "description": text} for name, text in SECTIONS.items()]
        for path, operations in document["paths"].items():
            for operation in operations.values():
                _complete(path, operation)
        schemas = document["components"]["schemas"]
        for name, example in json.loads(EXAMPLES_FILE.read_bytes()).items():
            schemas[name]["examples"] = [example]
        return document

    app.openapi = enriched  # type: ignore[method-assign]
