"""An identifier in the service."""

import base64
import io

import numpy as np
import pytest
from PIL import Image

from tests.support.identifier import species_photo
from tests.support.photos import disc_photo, encode
from tests.support.registry import add_model, detect
from tests.support.service import app_client


@pytest.fixture(scope="module")
def client(model, tmp_path_factory):
    with app_client(tmp_path_factory.mktemp("service")) as client:
        add_model(client, "trees", model)
        yield client


def test_an_uploaded_model_names_a_photo_with_no_box(client):
    result = detect(client, "trees", encode(species_photo("oak", 40)), confidence=1).json()
    assert result["detections"] == []
    assert result["species"]["label"] == result["species"]["candidates"][0]["label"] == "oak"
    assert detect(client, "trees", encode(species_photo("plum", 40))).json()["species"]["label"] is None


def test_the_picture_shows_the_name_even_with_no_box(client):
    photo = encode(Image.new("RGB", (320, 240), (40, 200, 50)))
    picture = Image.open(io.BytesIO(detect(client, "trees", photo, confidence=1, format="annotated").content))
    assert (np.asarray(picture).min(axis=2) > 200).sum() > 200


def test_label_studio_gets_boxes_with_their_species(client):
    photo = encode(disc_photo(320, 240, [("red", 80, 120, 60), ("blue", 240, 120, 60)]))
    task = {"id": 1, "data": {"image": f"data:image/jpeg;base64,{base64.b64encode(photo).decode()}"}}
    config = client.get("/v1/models/trees/label-studio/config").text
    answer = client.post(
        "/v1/models/trees/label-studio/predict", json={"tasks": [task], "label_config": config}
    )
    regions = sorted(answer.json()["results"][0]["result"], key=lambda region: region["value"]["x"])
    assert [region["value"]["rectanglelabels"] for region in regions] == [["maple"], ["spruce"]]
