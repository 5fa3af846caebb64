"""The real app, with a few more routes that show what the platform hands to a feature."""

import hashlib

import pytest
from fastapi import APIRouter, Request
from pydantic import BaseModel

from leafscout import app
from leafscout.http.deps import DetectKey
from leafscout.http.uploads import FormDep, read_file_field
from leafscout.infra.text import Text

probes = APIRouter(prefix="/v1/probe")


class Note(BaseModel, extra="forbid"):
    text: Text = ""
    count: int = 0


@probes.post("/form")
def echo_form(_: DetectKey, form: FormDep):
    files = [[file.name, hashlib.sha256(file.path.read_bytes()).hexdigest()] for file in form.files("files")]
    return {"note": form.parse(Note), "files": files, "digest": form.digest}


@probes.post("/image")
async def echo_image(_: DetectKey, request: Request):
    return list(await read_file_field(request, "image", 100))


@probes.post("/json")
def echo_json(_: DetectKey, note: Note):
    return note


@probes.get("/bug")
def fail(_: DetectKey):
    raise KeyError("an inner detail")


@pytest.fixture
def probe_routes(monkeypatch):
    monkeypatch.setattr(app, "ROUTERS", [probes, app.service_routes.router])
