"""A client that `openapi-python-client` makes from /openapi.json, used as it comes."""

import importlib
import io
import zipfile

import pytest
from PIL import Image

from tests.support.deployment import output_of
from tests.support.service import wait_until
from tests.support.surveys import photo

pytestmark = pytest.mark.slow


def test_it_detects_runs_a_survey_and_downloads_each_export(api, tmp_path, monkeypatch):
    (tmp_path / "openapi.json").write_bytes(api.http.get("/openapi.json").content)
    (tmp_path / "config.yml").write_text("post_hooks: []")
    options = ["--path=openapi.json", "--config=config.yml", "--meta=none", "--output-path=generated"]
    output_of("openapi-python-client", "generate", *options, "--fail-on-warning", cwd=tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    package, models, types = (
        importlib.import_module(f"generated{name}") for name in ("", ".models", ".types")
    )
    client = package.AuthenticatedClient(api.url, api.key, httpx_args={"trust_env": False})

    def call(operation, *arguments, **options):
        return importlib.import_module(f"generated.api.{operation}").sync(
            *arguments, client=client, **options
        )

    def upload(name, content):
        return types.File(io.BytesIO(content), name)

    with client:
        body = models.DetectFilesBody(image=upload("a.jpg", photo(2, 1)))
        assert call("detection.detect", "discs", body=body).counts.to_dict() == {"red": 2, "blue": 1}
        assert call("detection.detect", "absent", body=upload("a.jpg", photo())).code == "not_found"

        files = [upload("bed 1/a.jpg", photo(3)), upload("bed 2/a.jpg", photo())]
        body = models.CreateSurveyNewSurvey(model="discs", files=files, action_thresholds='{"red": 2}')
        id = call("surveys.create_survey", body=body).id
        wait_until(lambda: call("surveys.get_survey", id).finished_at)
        plots = call("surveys.list_survey_plots", id).items
        assert [(plot.plot, plot.status) for plot in plots] == [("bed 1", "exceeded"), ("bed 2", "unchecked")]

        for format in models.ExportSurveyFormat:
            content = call("surveys.export_survey", id, format_=format).payload.read()
            if zipfile.is_zipfile(io.BytesIO(content)):
                assert any(
                    name.endswith(".jpg") for name in zipfile.ZipFile(io.BytesIO(content)).namelist()
                ), format
            else:
                assert b"bed 1" in content or b"FeatureCollection" in content, format
        assert Image.open(call("surveys.get_survey_picture", id, 1).payload).size == (256, 192)
        assert "manifest.json" in zipfile.ZipFile(call("models.download_model", "discs").payload).namelist()
