import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from playwright.sync_api import expect

from leafscout import Client
from leafscout.web.openapi import EXAMPLES_FILE, SECTIONS
from tests.support.browser import as_upload, button, watched_page, write_photos
from tests.support.needs import missing
from tests.support.surveys import csv_rows, photo, zipped
from tests.support.trainings import write_discs

pytestmark = pytest.mark.slow

MANUAL = (Path(__file__).parents[2] / "docs/client.md").read_text()
RUNNERS = {"sh": ["bash", "-eo", "pipefail", "-c"], "js": ["node", "--input-type=module", "-e"]}
PROGRAMS = {"sh": ["curl", "jq"], "js": ["node"]}


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def run_example(language, code, api, folder):
    for program in PROGRAMS.get(language, []):
        if not shutil.which(program):
            missing(f"Install {program}.")
    variables = {"URL": api.url, "MODEL": "discs", "LEAFSCOUT_API_KEY": api.key, "no_proxy": "127.0.0.1"}
    command = [*RUNNERS.get(language, [sys.executable, "-c"]), code]
    return subprocess.check_output(command, cwd=folder, env=os.environ | variables, text=True, timeout=300)


@pytest.mark.parametrize("language", ["sh", "js", "python"])
def test_the_examples_detect_and_survey(language, api, tmp_path):
    plots = {"bed 1/a.jpg": photo(3), "bed 2/a.jpg": photo(0, 1)}
    write_photos(tmp_path, {"leaf.jpg": photo(2, 1), "week-23.zip": zipped(plots)})
    write_photos(tmp_path / "week-23", plots)
    output = run_example(language, examples(language)[0], api, tmp_path)
    assert json.loads(output.splitlines()[0].replace("'", '"')) == {"red": 2, "blue": 1}
    if language == "js":
        assert "bed 1 { red: 3, blue: 0 }" in output
    else:
        assert [row["plot"] for row in csv_rows((tmp_path / "plots.csv").read_bytes())] == ["bed 1", "bed 2"]


def test_the_example_trains_and_promotes(api, client, tmp_path):
    write_discs(tmp_path / "labelled", 18)
    [code] = examples("python")[1:]
    run_example("python", code, api, tmp_path)
    assert client.get_model("my-crop").promoted_version == 1


def test_the_manual_lists_every_method():
    assert [name for name in dir(Client) if name[0] != "_" and f"`{name}`" not in MANUAL] == ["close"]


def test_the_api_documentation_works_offline(browser, api):
    with watched_page(browser, api.url) as page:
        page.goto("/docs")
        button(page, "Authorize").click()
        page.get_by_label("auth-bearer-value").fill(api.key)
        button(page, "Apply credentials").click()
        page.locator(".btn-done").click()
        # Nothing that the forms fill in by themselves may spoil a first try.
        for operation, model, answer in (
            ("detect", "ref", '"red": 2'),
            ("create_survey", "model", '"confidence": 0.5,'),
        ):
            page.locator(".opblock-summary").get_by_text(operation, exact=True).click()
            form = page.locator(".opblock.is-open").last
            button(form, "Try it out").click()
            expect(form.get_by_placeholder(model, exact=True)).to_have_value("pests")
            form.get_by_placeholder(model, exact=True).fill("discs")
            if operation == "create_survey":
                form.get_by_role("button", name="Add string item").click()
            form.locator("input[type=file]").first.set_input_files(as_upload("a.jpg", photo(2)))
            button(form, "Execute").click()
            expect(form.locator(".live-responses-table")).to_contain_text(answer)


def test_every_operation_has_a_readable_id_a_section_and_an_example_that_fits(api):
    document = api.http.get("/openapi.json").json()
    schemas = document["components"]["schemas"]
    operations = [operation for path in document["paths"].values() for operation in path.values()]
    ids = [operation["operationId"] for operation in operations]
    assert len(set(ids)) == len(ids) and all(re.fullmatch(r"[a-z]+(_[a-z]+){0,4}", id) for id in ids)
    assert {tag for operation in operations for tag in operation["tags"]} == set(SECTIONS)
    for path, methods in document["paths"].items():
        for responses in (one["responses"] for one in methods.values() if path.startswith("/v1/")):
            errors = {
                status: one for status, one in responses.items() if status[0] == "4" and status.isdigit()
            }
            assert "401" in errors and ("404" in errors) == ("{" in path), path
            for status, error in errors.items():
                assert error["content"]["application/problem+json"]["example"]["status"] == int(status)
    assert "demo" not in EXAMPLES_FILE.read_text()
    recorded = json.loads(EXAMPLES_FILE.read_bytes())
    assert {"DetectionResult", "Survey", "ModelDetail", "DatasetDetail", "Training"} <= recorded.keys()
    for name in recorded:
        jsonschema.validate(
            *schemas[name]["examples"], schemas[name] | {"components": document["components"]}
        )
