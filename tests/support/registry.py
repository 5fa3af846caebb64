"""Models in a running service."""

import tempfile
from pathlib import Path

from leafscout_core.model_files import pack_model
from tests.support.models import tiny_model
from tests.support.photos import disc_photo, encode


def model_zip(folder=None):
    with tempfile.TemporaryDirectory() as scratch:
        return pack_model(folder or tiny_model(), Path(scratch) / "model.zip").read_bytes()


def upload(http, name, content):
    return http.post(f"/v1/models/{name}/versions", files={"file": ("model.zip", content)})


def promote(http, name, version):
    return http.post(f"/v1/models/{name}/promote", json={"version": version})


def add_model(http, name="discs", folder=None, promote=True):
    """Upload the tiny model, or the one in `folder`. Gives its version."""
    response = upload(http, name, model_zip(folder))
    assert response.status_code == 201, response.text
    version = response.json()["version"]
    if promote:
        http.post(f"/v1/models/{name}/promote", json={"version": version}).raise_for_status()
    return version


def detect(http, reference="discs", photo=None, **options):
    """The default photo shows one red and one blue disc."""
    content = encode(disc_photo()) if photo is None else photo
    return http.post(f"/v1/models/{reference}/detect", files={"image": content}, params=options)


def served_version(http, reference="discs"):
    response = detect(http, reference)
    assert response.status_code == 200, response.text
    return response.json()["model"]["version"]


def assert_problem(response, status, *words):
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    for word in words:
        assert word in response.json()["detail"]
