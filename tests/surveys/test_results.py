import io
import uuid
from dataclasses import replace

import numpy as np
import pytest
from PIL import ExifTags, Image

from leafscout.surveys import tasks
from leafscout_core.detections import Detections, Species
from leafscout_core.inference.detector import Detector
from leafscout_core.surveys.photos import PhotoRecord
from tests.support.models import copy_tiny_model
from tests.support.surveys import (
    assert_counts_equal_single_posts,
    detect_singly,
    gps_exif,
    items,
    many_photos,
    photo,
    post_survey,
    register_model,
    survey_path,
)


def test_counts_equal_single_posts_at_any_confidence(any_client):
    files = many_photos(70)
    path = any_client.run(files)
    assert assert_counts_equal_single_posts(any_client, path, files) == {"red": 103, "blue": 69}
    single = detect_singly(any_client, files)
    for result in items(any_client, f"{path}/photos"):
        assert result["detections"] == single[result["file"]]["detections"]
    scores = sorted(found["confidence"] for answer in single.values() for found in answer["detections"])
    assert_counts_equal_single_posts(any_client, path, files, confidence=0.05)
    assert (
        assert_counts_equal_single_posts(any_client, path, files, confidence=scores[-1] + 1e-4)["red"] < 103
    )
    assert_counts_equal_single_posts(any_client, path, files, confidence=scores[len(scores) // 2])


def test_a_confidence_below_what_was_kept_is_refused(client):
    response = client.get(client.run({"a.jpg": photo()}) + "/plots?confidence=0.01")
    assert response.status_code == 422 and "0.05" in response.json()["detail"]


def test_plots(any_client):
    files = {
        "house/bed 10/a.jpg": photo(red=1),
        "house/bed 2/a.jpg": photo(red=2, blue=2),
        "house/bed 2/b.jpg": photo(),
        "house/bed 3/a.jpg": b"not a photo",
        "yard/bed 2/a.jpg": photo(red=3),
        "yard/bed 2/cut.jpg": photo(red=3)[:-900],
        "top.jpg": photo(),
    }
    path = any_client.run(files, thresholds={"red": 2}, name="June")
    survey = any_client.get(path).json()
    assert (survey["status"], survey["name"]) == ("succeeded", "June")
    assert survey["progress"] == {"total": 7, "done": 5, "failed": 2}
    assert (survey["plots"], survey["plots_exceeded"]) == (5, 1)

    plots = items(any_client, f"{path}/plots")
    keys = (
        "plot",
        "status",
        "exceeded",
        "examined",
        "means",
        "affected_share",
        "leading_class",
        "unsure_because",
    )
    assert [tuple(plot[key] for key in keys) for plot in plots] == [
        ("yard/bed 2", "exceeded", ["red"], 1, {"red": 3, "blue": 0}, 1, "red", None),
        ("house/bed 3", "no_data", [], 0, None, None, None, None),
        ("", "unchecked", [], 1, {"red": 0, "blue": 0}, 0, "unsure", "weak"),
        ("house/bed 2", "unchecked", [], 2, {"red": 1, "blue": 1}, 0.5, "unsure", "divided"),
        ("house/bed 10", "unchecked", [], 1, {"red": 1, "blue": 0}, 1, "red", None),
    ]
    assert items(any_client, f"{path}/plots", limit=2, offset=1) == plots[1:3]
    # Another confidence is summed from the photos afresh, and must agree with the running totals.
    assert items(any_client, f"{path}/plots", confidence=survey["confidence"] + 1e-6) == plots

    failed = items(any_client, f"{path}/photos", status="failed")
    assert [(each["file"] in each["error"], each["counts"]) for each in failed] == [(True, None)] * 2
    assert [each["id"] for each in items(any_client, f"{path}/photos", order="findings", limit=3)] == [
        2,
        5,
        1,
    ]
    page = any_client.get(f"{path}/photos", params={"plot": "house/bed 2", "offset": 1}).json()
    assert (page["total"], [each["id"] for each in page["items"]]) == (2, [3])


def test_a_plot_leaves_the_exceeded_list_when_later_photos_lower_its_mean(client, monkeypatch):
    monkeypatch.setattr(tasks, "SAVE_EVERY_SECONDS", 0)
    path = client.run(
        {"a/1.jpg": photo(red=3), "a/2.jpg": photo(), "a/3.jpg": photo()}, thresholds={"red": 2}
    )
    assert client.get(path).json()["plots_exceeded"] == 0
    assert items(client, f"{path}/plots")[0]["means"]["red"] == 1


def test_a_cap_marks_a_photo_only_where_it_may_have_cut():
    record = PhotoRecord(1, "a.jpg", "", "", 0)
    record.keep(Detections(np.ones((2, 4), "f"), np.array([0.9, 0.4], "f"), np.zeros(2, int), truncated=True))
    assert [record.detections(confidence).truncated for confidence in (0.3, 0.5)] == [True, False]


def test_place_and_time_come_from_exif_unless_the_sheet_gives_them(any_client):
    tagged = photo(red=1, exif=gps_exif(-33.5, 151.25, "2026:06:01 09:30:00"))
    sheet = b"file;plot;latitude;longitude;taken_at;Crop\nb.jpg;007;43,5;11,5;2026-06-02;tomato\n"
    path = any_client.run({"x/a.jpg": tagged, "x/b.jpg": tagged}, sheet=sheet)
    expected = [
        ("x", {"latitude": -33.5, "longitude": 151.25}, "2026-06-01T09:30:00", {}),
        ("007", {"latitude": 43.5, "longitude": 11.5}, "2026-06-02T00:00:00", {"Crop": "tomato"}),
    ]
    for results in (items(any_client, f"{path}/photos"), items(any_client, f"{path}/plots")[::-1]):
        assert [
            (each["plot"], each["location"], each["taken_at"], each["extra"]) for each in results
        ] == expected


def test_the_map_merges_near_photos_and_parts_them_in_a_closer_view(any_client):
    files = {"a/1.jpg": photo(red=3), "a/2.jpg": photo(), "b/3.jpg": b"", "b/4.jpg": photo()}
    sheet = b"file,latitude,longitude\n1.jpg,10,20\n2.jpg,10.0002,20\n3.jpg,11,21\n"
    path = any_client.run(files, sheet=sheet, thresholds={"red": 1})
    whole = any_client.get(f"{path}/map").json()
    assert (whole["photos"], whole["bounds"]) == (3, [20, 10, 21, 11])
    keys = ("photo_id", "photos", "affected", "failed", "exceeded", "plot", "status", "bounds")
    assert sorted(tuple(point[key] for key in keys) for point in whole["points"]) == [
        (1, 2, 1, 0, True, "a", "exceeded", [20, 10, 20, 10.0002]),
        (3, 1, 0, 1, False, "b", "incomplete", [21, 11, 21, 11]),
    ]
    close = any_client.get(f"{path}/map?bbox=19.9,9.9,20.1,10.1").json()
    assert sorted(point["latitude"] for point in close["points"]) == [10, 10.0002]
    assert any_client.get(f"{path}/map?bbox=170,-90,-170,90").json() == {
        "photos": 0,
        "bounds": None,
        "points": [],
        "plots_without_location": 0,
    }


def test_a_plot_across_the_date_line_is_centred_on_it(client):
    sheet = b"file,latitude,longitude\n1.jpg,-16.8,179.99\n2.jpg,-16.8,-179.99\n"
    centre = items(client, client.run({"1.jpg": photo(), "2.jpg": photo()}, sheet=sheet) + "/plots")[0][
        "location"
    ]
    assert (centre["latitude"], abs(centre["longitude"])) == pytest.approx((-16.8, 180))


def test_a_plots_history(any_client):
    plot = f"house/{uuid.uuid4()}"
    for week in (1, 2):
        any_client.run({f"{plot}/a.jpg": photo(red=week), "other/a.jpg": photo()}, name=f"Week {week}")
    visits = items(any_client, "/v1/plots/history", plot=plot, model="discs")
    assert [(visit["survey_name"], visit["counts"]["red"]) for visit in visits] == [
        ("Week 2", 2),
        ("Week 1", 1),
    ]
    assert items(any_client, "/v1/plots/history", plot=plot, model="leaves") == []


@pytest.mark.parametrize(("format", "size"), [("thumbnail", (240, 320)), ("annotated", (768, 1024))])
def test_pictures_are_upright_and_carry_no_gps(client, format, size):
    exif = gps_exif(1, 2)
    exif[ExifTags.Base.Orientation] = 6
    large = io.BytesIO()
    Image.open(io.BytesIO(photo(red=2))).resize((1024, 768)).save(large, "JPEG", exif=exif)
    path = client.run({"a.jpg": large.getvalue(), "b.jpg": b"?"})
    picture = Image.open(io.BytesIO(client.get(f"{path}/photos/1/picture?format={format}").content))
    assert (picture.size, dict(picture.getexif())) == (size, {})
    plain, boxed = (
        client.get(f"{path}/photos/1/picture?format={each}").content for each in ("plain", "annotated")
    )
    assert plain != boxed
    assert [client.get(f"{path}/photos/{number}/picture").status_code for number in (2, 3)] == [409, 404]


def test_a_survey_keeps_its_model_version_and_outlives_it(client_with, tmp_path):
    client = client_with()
    first = survey_path(post_survey(client, {"a.jpg": photo(red=1)}))
    card = {"class_notes": {"red": "One disc."}, "validated_on": "Generated photos."}
    register_model(
        client, tmp_path, copy_tiny_model(tmp_path / "next", card=card, naming_confidence=0.999999)
    )
    assert client.delete("/v1/models/discs:1").status_code == 409
    second = client.run({"a.jpg": photo(red=1)})
    assert client.delete("/v1/models/discs:1").status_code == 204

    assert [client.get(path).json()["model"]["version"] for path in (first, second)] == [1, 2]
    assert [items(client, f"{path}/plots")[0]["leading_class"] for path in (first, second)] == [
        "red",
        "unsure",
    ]
    assert client.get(second).json()["notes"] == card | {"limits": []}


def test_a_survey_key_sees_only_its_own_surveys(client_with):
    client = client_with(api_key="0123456789abcdef0123")
    owner, other = (
        {"Authorization": f"Bearer {client.services.keys.create(name, 'survey')[1]}"} for name in "ab"
    )
    client.services.keys.refresh()
    path = client.run({"bed/a.jpg": photo(red=1)}, headers=owner)
    for ending in ("", "/photos", "/photos/1", "/photos/1/picture", "/plots", "/map", "/export"):
        assert [client.get(path + ending, headers=key).status_code for key in (owner, other)] == [200, 404]
    for listing in ("/v1/surveys", "/v1/plots/history?plot=bed"):
        assert [client.get(listing, headers=key).json()["total"] for key in (owner, other)] == [1, 0]
    for ending in ("/photos", "/start"):
        assert client.post(path + ending, headers=other, files={"files": ("a.jpg", b"")}).status_code == 404


def test_an_identifiers_species_are_kept_for_photos_and_combined_for_plots(any_client, monkeypatch):
    detect = Detector.detect

    def naming(*arguments):
        found = detect(*arguments)
        oak = 0.5 + len(found.select(found.scores > 0.5)) / 10
        candidates = [{"label": "oak", "confidence": oak}, {"label": "elm", "confidence": round(1 - oak, 1)}]
        return replace(found, species=Species(label="oak", confidence=oak, candidates=candidates))

    monkeypatch.setattr(Detector, "detect", naming)
    path = any_client.run({"tree/1.jpg": photo(red=2), "tree/2.jpg": photo(red=4)})
    assert [each["species"]["confidence"] for each in items(any_client, f"{path}/photos")] == [0.7, 0.9]
    for query in ({}, {"confidence": 1}):
        [plot] = items(any_client, f"{path}/plots", **query)
        assert (plot["leading_class"], plot["species"]["candidates"]) == (
            "oak",
            [{"label": "oak", "confidence": 0.8}, {"label": "elm", "confidence": 0.2}],
        )


def test_photos_are_ranked_at_the_confidence_asked_for_and_chosen_by_place(client):
    sheet = b"file,latitude,longitude\na.jpg,10,20\nb.jpg,11,21\n"
    path = client.run(
        {"a.jpg": photo(red=3), "b.jpg": photo(), "c.jpg": photo(red=1)}, sheet=sheet, confidence=1
    )

    def numbers(**query):
        return [each["id"] for each in items(client, f"{path}/photos", **query)]

    assert (numbers(order="findings", confidence=0.5), numbers(bbox="20.5,10.5,22,12")) == ([1, 3, 2], [2])
