"""What the OpenAPI document says beyond the routes' own words: an introduction, sections and examples."""

import json
from pathlib import Path
from typing import Any

from fastapi import FastAPI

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
    "Models": "Versions, and which one is in use.",
    "Datasets": "Labelled photos, checked.",
    "Trainings": "New versions from datasets.",
    "Evaluations": "Any version scored on any dataset.",
    "Label Studio": "Each model as an ML backend.",
    "Service": "Health, metrics and the caller's key.",
}


def enrich_openapi(app: FastAPI) -> None:
    build = app.openapi

    def enriched() -> dict[str, Any]:
        document = build()
        document["info"]["description"] = INTRODUCTION
        document["tags"] = [{"name": name, "description": text} for name, text in SECTIONS.items()]
        for operations in document["paths"].values():
            for operation in operations.values():
                operation["tags"] = [tag.title() for tag in operation.get("tags", ())]
        schemas = document["components"]["schemas"]
        for name, example in json.loads(EXAMPLES_FILE.read_bytes()).items():
            schemas[name]["examples"] = [example]
        return document

    app.openapi = enriched  # type: ignore[method-assign]
