"""Record the OpenAPI examples from a running server that has finished one job of each kind.

python scripts/record_api_examples.py http://127.0.0.1:8000 PHOTO
"""

import json
import sys
from pathlib import Path

import httpx

from leafscout.web.openapi import EXAMPLES_FILE

LONGEST_LIST = 2


def shortened(value):
    if isinstance(value, dict):
        return {name: shortened(inner) for name, inner in value.items()}
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return [shortened(item) for item in value[:LONGEST_LIST]]
    return round(value, 5) if isinstance(value, float) else value


def record(http, photo):
    def get(path, **query):
        return http.get(path, params=query).raise_for_status().json()

    def first(path, **query):
        return get(path, **query)["items"][0]

    survey, dataset = first("surveys", status="succeeded"), first("datasets", status="succeeded")
    plots, model = get(f"surveys/{survey['id']}/plots"), survey["model"]["name"]
    return {
        "DetectionResult": http.post(f"models/{model}/detect", content=photo).raise_for_status().json(),
        "ModelSummary": next(one for one in get("models")["items"] if one["name"] == model),
        "ModelDetail": get(f"models/{model}"),
        "Survey": survey,
        "SurveyPhoto": first(f"surveys/{survey['id']}/photos"),
        "SurveyMap": get(f"surveys/{survey['id']}/map"),
        "PlotPage": plots,
        "PlotVisit": first("plots/history", plot=plots["items"][0]["plot"]),
        "DatasetListing": dataset,
        "DatasetDetail": get(f"datasets/{dataset['id']}"),
        "DatasetReport": get(f"datasets/{dataset['id']}/report"),
        "Training": first("trainings", status="succeeded"),
        "Evaluation": first("evaluations", status="succeeded"),
        "Caller": get("me"),
    }


if __name__ == "__main__":
    url, photo = sys.argv[1:]
    with httpx.Client(base_url=f"{url}/v1/", timeout=60) as http:
        examples = shortened(record(http, Path(photo).read_bytes()))
    lines = (f"{json.dumps(name)}: {json.dumps(example)}" for name, example in examples.items())
    EXAMPLES_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
