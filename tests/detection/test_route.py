import base64
import io
from datetime import datetime

import numpy as np
import pytest
from PIL import Image

from leafscout.detection.schemas import DetectionResult
from leafscout_core.boxes import box_iou
from leafscout_core.inference.detector import Detector
from tests.support.models import copy_tiny_model, tiny_model
from tests.support.photos import default_discs, disc_boxes, disc_photo, encode, exif
from tests.support.registry import add_model, assert_problem, detect
from tests.support.service import app_client

PHOTO = encode(disc_photo())
MAX_PHOTO_BYTES = 12_000_000


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with app_client(tmp_path_factory.mktemp("detect"), max_photo_bytes=MAX_PHOTO_BYTES) as client:
        add_model(client)
        yield client


def boxes_of(result):
    by_label = sorted(result["detections"], key=lambda found: found["label"], reverse=True)
    return np.float32([list(found["box"].values()) for found in by_label])


def assert_finds_the_discs(result, width=320, height=240):
    assert (result["image"]["width"], result["image"]["height"]) == (width, height)
    assert result["counts"] == {"red": 1, "blue": 1}
    assert box_iou(boxes_of(result), disc_boxes(default_discs(width, height))).diagonal().min() > 0.6


def test_the_answer_has_the_documented_shape(http):
    tags = exif(taken_at=datetime(2026, 6, 1, 9, 30), location=(-43.5, 11.25))
    response = detect(http, photo=encode(disc_photo(2000, 1500), exif=tags))
    result = response.json()

    assert DetectionResult.model_validate(result).model_dump(mode="json", exclude_unset=True) == result
    assert result["model"] == {"name": "discs", "version": 1}
    assert result["image"]["taken_at"] == "2026-06-01T09:30:00"
    assert result["image"]["location"] == {"latitude": -43.5, "longitude": 11.25}
    assert (result["confidence"], result["truncated"]) == (0.5, False)
    assert result["timing_ms"]["total"] >= result["timing_ms"]["inference"] > 0
    assert_finds_the_discs(result, 2000, 1500)


def test_http_gives_the_librarys_boxes(http):
    expected = Detector.load(tiny_model()).detect(PHOTO)
    found = detect(http).json()["detections"]

    assert np.allclose([list(one["box"].values()) for one in found], expected.boxes, atol=0.02)
    assert np.allclose([one["confidence"] for one in found], expected.scores, atol=2e-4)


@pytest.mark.parametrize("content_type", [None, "image/png", "application/x-www-form-urlencoded"])
def test_the_whole_body_may_be_the_photo_whatever_its_type_says(http, content_type):
    headers = {"content-type": content_type} if content_type else {}
    assert_finds_the_discs(http.post("/v1/models/discs:1/detect", content=PHOTO, headers=headers).json())


@pytest.mark.parametrize("format", ["HEIF", "AVIF", "WEBP", "PNG", "TIFF", "BMP"])
def test_other_formats(http, format):
    assert_finds_the_discs(detect(http, photo=encode(disc_photo(), format)).json())


def test_boxes_are_in_the_upright_frame(http):
    on_its_side = disc_photo().transpose(Image.Transpose.ROTATE_90)
    assert_finds_the_discs(detect(http, photo=encode(on_its_side, exif=exif(orientation=6))).json())


@pytest.mark.parametrize("size", [(320, 240), (1, 1), (2000, 100)])
def test_finding_nothing_still_lists_every_class(http, size):
    result = detect(http, photo=encode(disc_photo(*size, discs=[]))).json()
    assert (result["detections"], result["counts"]) == ([], {"red": 0, "blue": 0})
    assert (result["image"]["taken_at"], result["image"]["location"]) == (None, None)


def test_options(http):
    assert detect(http, classes="blue").json()["counts"] == {"red": 0, "blue": 1}
    assert_finds_the_discs(detect(http, classes="blue, red").json())
    assert_finds_the_discs(detect(http, classes=["blue", "red"], image_size=160, tile="off").json())
    assert detect(http, confidence=1).json()["detections"] == []
    capped = detect(http, max_detections=1).json()
    assert (len(capped["detections"]), capped["truncated"]) == (1, True)


def test_tiles_find_what_the_whole_view_misses(http):
    discs = [("red", 100 + 200 * step, 100 + 150 * step, 12) for step in range(4)]
    photo = encode(disc_photo(800, 600, discs))
    assert detect(http, photo=photo, tile="off").json()["counts"]["red"] < 4
    assert detect(http, photo=photo, tile="on", working_size=800).json()["counts"] == {"red": 4, "blue": 0}


def test_a_class_may_have_a_comma_in_its_name(http, tmp_path):
    add_model(http, "commas", copy_tiny_model(tmp_path, classes=("red, round", "bleu clair é")))
    assert detect(http, "commas", classes="red, round").json()["counts"] == {
        "red, round": 1,
        "bleu clair é": 0,
    }
    assert detect(http, "commas", classes="bleu clair é").json()["counts"]["bleu clair é"] == 1


@pytest.mark.parametrize(
    ("option", "value", "word"),
    [
        ("confidence", "1.5", "confidence"),
        ("confidence", "nan", "confidence"),
        ("image_size", "100", "multiple of 32"),
        ("tile", "yes", "tile"),
        ("format", "png", "heatmap"),
        ("classes", "green", "red, blue"),
        ("confidense", "0.5", "spelling"),
    ],
)
def test_a_wrong_option_is_named(http, option, value, word):
    assert_problem(detect(http, **{option: value}), 422, option, word)


def _past_the_pixel_limit():
    return encode(Image.new("1", (16_000, 16_000)), "PNG")


@pytest.mark.parametrize(
    ("make", "status", "cause"),
    [
        (lambda: b"", 422, "empty"),
        (lambda: b"plot,count\nbed 1,4\n", 422, "not an image"),
        (lambda: PHOTO[: len(PHOTO) // 2], 422, "truncated"),
        (_past_the_pixel_limit, 413, "megapixels"),
        (lambda: bytes(MAX_PHOTO_BYTES + 1), 413, "12,000,000 bytes"),
    ],
)
def test_a_bad_photo_is_refused_with_its_cause(http, make, status, cause):
    content = make()
    assert_problem(detect(http, photo=content), status, cause, "'image'")
    assert_problem(http.post("/v1/models/discs/detect", content=content), status, cause)


def test_a_wrong_field_or_model_is_named(http):
    assert_problem(http.post("/v1/models/discs/detect", files={"file": PHOTO}), 422, "'image'")
    assert_problem(detect(http, "disks"), 404, "'disks'", "discs")
    assert_problem(detect(http, "discs:9"), 404, "no version 9")
    assert_problem(detect(http, "discs:latest"), 422, "pests:3")


def picture(http, photo, **options):
    response = detect(http, photo=photo, **options)
    assert response.headers["content-type"] == "image/jpeg", response.text
    image = Image.open(io.BytesIO(response.content))
    assert not image.getexif()
    return np.asarray(image).astype(int)


def test_the_annotated_picture_is_upright_and_has_boxes_and_no_location(http):
    upright = disc_photo(640, 480)
    photo = encode(upright.transpose(Image.Transpose.ROTATE_90), exif=exif(orientation=6, location=(1, 2)))
    changed = np.abs(picture(http, photo, format="annotated") - np.asarray(upright)).max(axis=2) > 40

    for x1, y1, x2, y2 in boxes_of(detect(http, photo=photo).json()).round().astype(int):
        assert changed[y2 - 3 : y2 + 3, x1 + 3 : x2 - 3].any(axis=0).all()
        assert not changed[(y1 + y2) // 2, (x1 + x2) // 2]


def test_the_plain_picture_is_the_upright_photo(http):
    photo = encode(disc_photo().transpose(Image.Transpose.ROTATE_90), "TIFF", exif=exif(orientation=6))
    assert np.abs(picture(http, photo, format="plain") - np.asarray(disc_photo())).mean() < 2


def test_the_heatmap_glows_on_the_chosen_classes_only(http):
    def glow(**options):
        pixels = picture(http, PHOTO, format="heatmap", **options)
        places = [(x, y) for _, x, y, _ in default_discs()] + [(300, 20)]
        return [bool(np.ptp(pixels[int(y), int(x)]) > 40) for x, y in places]

    assert glow() == [True, True, False]
    assert glow(classes="blue") == [False, True, False]


def test_each_stage_is_measured_by_model(http):
    def sample(name, **labels):
        return http.services.metrics.registry.get_sample_value(name, {"model": "measured", **labels})

    add_model(http, "measured")
    detect(http, "measured")
    detect(http, "measured", photo=b"text")

    for stage in ("queue", "decode", "inference", "postprocess"):
        assert sample("leafscout_stage_duration_seconds_count", stage=stage) == 1
    assert sample("leafscout_detections_total") == 2
    assert [sample("leafscout_photos_total", outcome=outcome) for outcome in ("done", "failed")] == [1, 1]


BASE64 = base64.b64encode(PHOTO).decode()


@pytest.mark.parametrize(
    "image",
    [
        BASE64,
        f"data:image/jpeg;base64,{BASE64}",
        base64.encodebytes(PHOTO).decode(),
        base64.urlsafe_b64encode(PHOTO).decode().rstrip("="),
    ],
    ids=["plain", "data URL", "in lines", "URL-safe"],
)
def test_a_photo_in_json_gives_the_same_answer(http, image):
    found = http.post("/v1/models/discs/detect", json={"image": image}).json()
    assert found["detections"] == detect(http).json()["detections"] != []


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"image": "http://localhost/leaf.jpg"}, 422, "fetches none"),
        ({"image": "not base64!"}, 422, "not valid base64"),
        ({"image": ""}, 422, "empty"),
        ({"photo": BASE64}, 422, "image: Field required"),
        ({"image": BASE64, "confidence": 0.9}, 422, "confidence"),
        ({"image": "AAAA" * (MAX_PHOTO_BYTES // 3 + 1)}, 413, "larger than the limit"),
    ],
    ids=["address", "garbage", "empty", "misnamed", "option", "large"],
)
def test_bad_json_is_refused_with_its_cause(http, body, status, cause):
    assert_problem(http.post("/v1/models/discs/detect", json=body), status, cause)


def test_one_upload_can_give_the_picture_and_the_heatmaps_too(http):
    result = detect(http, include=["picture", "heatmaps"]).json()

    def opened(url):
        return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))

    assert opened(result["picture"]).size == (320, 240)
    for name, x, y, _ in default_discs():
        heat = opened(result["heatmaps"][name])
        assert heat.getpixel((x, y))[1] > 128 > heat.getpixel((0, 0))[1]
