"""Record the OpenAPI examples from a fresh server, with the `pests` starter and a dataset of labelled photos.

python -m scripts.record_api_examples DATASET
"""

import json
import sys
import tempfile
from pathlib import Path

from leafscout.web.openapi import EXAMPLES_FILE
from leafscout_core.datasets.read import read_dataset
from tests.support.service import serve
from tests.support.surveys import post_survey, survey_path
from tests.support.trainings import finished, job_path, upload_dataset

MODEL = "pests"
LONGEST_LIST = 2
SHEET = b"file,latitude,longitude\nIMG_0.jpg,43.467,11.885\nIMG_1.jpg,43.4671,11.8853\n"


def shortened(value):
    if isinstance(value, dict):
        return {name: shortened(inner) for name, inner in value.items()}
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return [shortened(item) for item in value[:LONGEST_LIST]]
    return round(value, 5) if isinstance(value, float) else value


def record(http, folder):
    def get(path, **query):
        return http.get(path, params=query).raise_for_status().json()

    def run(path, **body):
        return finished(http, job_path(http.post(path, json=body)))

    photos = [sample.path.read_bytes() for sample in read_dataset(folder).samples[:2]]
    files = {f"bed {number + 1}/IMG_{number}.jpg": photo for number, photo in enumerate(photos)}
    fields = {"model": MODEL, "name": "Greenhouse 3, week 23"}
    house = {"name": "Greenhouse 3", "model": MODEL, "action_thresholds": {"whitefly": 50}}
    site = http.post("/v1/sites", json=house).raise_for_status().json()["id"]
    survey = survey_path(post_survey(http, files, sheet=SHEET, site=site, **fields))
    dataset = upload_dataset(http, folder, folder.name)
    return {
        "DetectionResult": http.post(f"/v1/models/{MODEL}/detect", content=photos[0]).json(),
        "ModelSummary": next(one for one in get("/v1/models")["items"] if one["name"] == MODEL),
        "ModelDetail": get(f"/v1/models/{MODEL}"),
        "Survey": finished(http, survey),
        "SurveyPhoto": get(f"{survey}/photos/1"),
        "PhotoReview": get(f"{survey}/photos/1/review"),
        "SurveyMap": get(f"{survey}/map"),
        "PlotPage": get(f"{survey}/plots"),
        "PlotVisit": get("/v1/plots/history", plot="bed 1")["items"][0],
        "Site": get(f"/v1/sites/{site}"),
        "Overview": get(f"/v1/sites/{site}/overview"),
        "DatasetListing": get("/v1/datasets")["items"][0],
        "DatasetDetail": get(f"/v1/datasets/{dataset}"),
        "DatasetReport": get(f"/v1/datasets/{dataset}/report"),
        "Training": run("/v1/trainings", dataset=dataset, model="my-pests", minutes=0.2),
        "Evaluation": run("/v1/evaluations", dataset=dataset, model=MODEL),
        "Caller": get("/v1/me"),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, serve(scratch, log_level="warning") as api:
        examples = shortened(record(api.http, Path(sys.argv[1])))
    lines = (f"{json.dumps(name)}: {json.dumps(example)}" for name, example in examples.items())
    EXAMPLES_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
