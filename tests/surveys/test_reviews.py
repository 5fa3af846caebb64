import io
import json
import random
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from leafscout.surveys import counting
from tests.support.surveys import attest, csv_rows, items, many_photos, marks, photo, review, statuses

BEDS = {"a/1.jpg": photo(red=1), "a/2.jpg": photo(red=1), "b/1.jpg": photo(red=2), "b/2.jpg": photo()}
BEDS |= {"c/1.jpg": photo(red=1), "c/2.jpg": photo(), "d/1.jpg": photo(red=4)}


def test_a_review_is_the_truth_everywhere_until_it_is_taken_back(any_client):
    client = any_client
    path = client.run({"mine/1.jpg": photo(red=1), "mine/2.jpg": photo()}, thresholds={"red": 2})
    before = [client.get(path + ending).json() for ending in ("", "/plots")]
    thumbnail = client.get(f"{path}/photos/1/picture?format=thumbnail")
    cached = {"If-None-Match": thumbnail.headers["etag"]}
    assert client.get(thumbnail.url, headers=cached).status_code == 304

    assert review(client, path, 1, marks(6)).json()["revision"] == 1
    survey, result = client.get(path).json(), client.get(f"{path}/photos/1?confidence=1").json()
    assert (survey["counts"]["red"], survey["plots_exceeded"], survey["reviewed_photos"]) == (6, 1, 1)
    assert (result["counts"]["red"], result["counted_by"]) == (6, "person")
    assert client.get(f"{path}/photos/1").json()["model_counts"]["red"] == 1
    visit = items(client, "/v1/plots/history", plot="mine")[0]
    assert (visit["status"], visit["means"]["red"], visit["counted_by"]) == ("exceeded", 3, "both")
    rows = csv_rows(client.get(f"{path}/export").content)
    assert [(row["red"], row["counted_by"], row["red_by_model"]) for row in rows] == [
        ("6", "person", "1"),
        ("0", "model", "0"),
    ]
    coco = zipfile.ZipFile(io.BytesIO(client.get(f"{path}/export?format=coco").content))
    [labels] = [name for name in coco.namelist() if name.endswith(".json")]
    assert len(json.loads(coco.read(labels))["annotations"]) == 6
    assert client.get(thumbnail.url, headers=cached).content not in (b"", thumbnail.content)
    assert [each["id"] for each in items(client, f"{path}/photos", reviewed=True)] == [1]

    assert client.delete(f"{path}/photos/1/review").status_code == 204
    assert [client.get(path + ending).json() for ending in ("", "/plots")] == before


def test_three_agreeing_reviews_turn_unchecked_into_an_all_clear(any_client):
    client = any_client
    path = client.run(BEDS, thresholds={"red": 3})
    proposed = client.get(path).json()["check"]["proposed"]
    assert len(set(proposed)) == 3
    for number in proposed:
        assert "below_threshold" not in statuses(client, path).values()
        assert statuses(client, path)["d"] == "exceeded"
        correct = client.get(f"{path}/photos/{number}/review").json()["model"]["detections"]
        review(client, path, number, correct).raise_for_status()
    survey = client.get(path).json()
    check = survey["check"]
    assert (check["photos"], check["false_alarms"], check["passed"], check["proposed"]) == (
        3,
        0,
        True,
        proposed,
    )
    assert check["found"] == check["marked"] > 0 and survey["plot_statuses"]["below_threshold"] == 3
    assert statuses(client, path) == {"d": "exceeded"} | dict.fromkeys("abc", "below_threshold")
    assert statuses(client, path, confidence=0.999999)["a"] == "unchecked"
    client.delete(f"{path}/photos/{proposed[0]}/review")
    assert client.get(path).json()["plot_statuses"]["unchecked"] == 3


def test_a_blind_model_gives_no_all_clear_whatever_its_operator_says(client):
    path = client.run(BEDS, thresholds={"red": 11})
    assert attest(client, path)["check"]["attestation"]["by"] == "operator"
    assert set(statuses(client, path).values()) == {"below_threshold"}
    for number in (1, 3, 5):
        review(client, path, number, marks(9))
    check = client.get(path).json()["check"]
    assert (check["marked"], check["found"], check["passed"]) == (27, 4, False)
    assert "found 4 of the 27 that you marked" in check["summary"]
    assert set(statuses(client, path).values()) == {"unchecked"}
    assert client.delete(f"{path}/attestation").json()["check"]["attestation"] is None


@pytest.fixture(scope="module")
def path(client):
    return client.run({"a.jpg": photo(red=2), "broken.jpg": b"?"})


@pytest.mark.parametrize(
    "body",
    [
        '{"boxes": [{"label": "green", "box": {"x1": 1, "y1": 1, "x2": 5, "y2": 5}}]}',
        '{"boxes": [{"label": "red", "box": {"x1": 5, "y1": 1, "x2": 1, "y2": 5}}]}',
        '{"boxes": [{"label": "red", "box": {"x1": 1, "y1": 5, "x2": 5, "y2": 5}}]}',
        '{"boxes": [{"label": "red", "box": {"x1": 1, "y1": 1, "x2": 5, "y2": 250}}]}',
        '{"boxes": [{"label": "red", "box": {"x1": -9, "y1": 1, "x2": 5, "y2": 5}}]}',
        '{"boxes": [{"label": "red", "box": {"x1": NaN, "y1": 1, "x2": 5, "y2": 5}}]}',
        '{"boxes": [{"label": "red", "box": {"x1": 1, "y1": 1, "x2": Infinity, "y2": 5}}]}',
        '{"boxes": [{"label": "red", "box": {"x1": 1, "y1": 1, "x2": 5}}]}',
        '{"boxes": [], "species": " "}',
        '{"boxes": [], "species": "a\\u0000"}',
        '{"boxes": [], "specie": "oak"}',
        "{}",
    ],
)
def test_a_bad_review_is_refused_and_changes_nothing(client, path, body):
    response = client.put(
        f"{path}/photos/1/review", content=body, headers={"Content-Type": "application/json"}
    )
    assert (response.status_code, client.get(f"{path}/photos/1").json()["revision"]) == (422, 0)


def test_only_an_examined_photo_can_be_reviewed(client, path):
    assert [review(client, path, number).status_code for number in (2, 3)] == [409, 404]


def test_a_reviewer_gets_weak_candidates_a_typical_size_and_every_pixel(client):
    large = io.BytesIO()
    Image.open(io.BytesIO(photo())).resize((3200, 2400)).save(large, "JPEG")
    path = client.run({"a.jpg": photo(red=2), "b.jpg": large.getvalue()}, confidence=0.999999)
    model = client.get(f"{path}/photos/1/review").json()["model"]
    assert model["detections"] == [] and [each["label"] for each in model["candidates"][:2]] == ["red"] * 2
    review(client, path, 1, marks(2))
    sizes = client.get(f"{path}/photos/2/review").json()["typical_sizes"]
    assert sizes["red"] == {"width": 400, "height": 400} and sizes["blue"]["width"] == pytest.approx(
        26.7, 0.01
    )
    assert Image.open(io.BytesIO(client.get(f"{path}/photos/2/picture?format=full").content)).size == (
        3200,
        2400,
    )


def test_the_largest_review_is_taken_and_a_larger_one_is_not(client):
    path = client.run({"a.jpg": photo(red=1)})
    box = {"x1": 1 / 3, "y1": 1 / 3, "x2": 100 / 3, "y2": 100 / 3}
    answers = [review(client, path, 1, [{"label": "red", "box": box}] * count) for count in (10_000, 10_001)]
    assert [answer.status_code for answer in answers] == [200, 422]


def test_a_new_species_or_pest_can_be_named(any_client):
    client = any_client
    path = client.run({"tree/1.jpg": photo(red=1), "tree/2.jpg": photo(red=1), "bed/1.jpg": photo()})
    review(client, path, 1, marks(1, "Ginkgo biloba"), species="Ginkgo biloba").raise_for_status()
    assert review(client, path, 2, species=" ginkgo  BILOBA").json()["species"] == "Ginkgo biloba"
    review(client, path, 3, marks(2, "thrips"), new_labels=["thrips"]).raise_for_status()
    bed, tree = items(client, f"{path}/plots")
    assert (tree["species"]["label"], tree["leading_class"], bed["counts"]["thrips"]) == (
        "Ginkgo biloba",
    ) * 2 + (2,)
    assert client.get(path).json()["check"]["species"] == {"photos": 2, "right": 0}
    rows = csv_rows(client.get(f"{path}/export?format=plots-csv").content)
    assert [row["species"] for row in rows] == ["", "Ginkgo biloba"]


def test_reviewers_cannot_overwrite_each_other_unknowingly(client_with):
    client = client_with(api_key="0123456789abcdef0123")
    owner, stranger, viewer = (
        {"Authorization": f"Bearer {client.services.keys.create(scope, scope)[1]}"}
        for scope in ("survey", "survey", "detect")
    )
    client.services.keys.refresh()
    path = client.run({"a.jpg": photo(red=1)}, headers=owner)
    assert [
        review(client, path, 1, marks(1), headers=key).status_code for key in (viewer, stranger, owner)
    ] == [
        403,
        404,
        200,
    ]
    assert review(client, path, 1, marks(1), headers=owner, revision=0).json()["revision"] == 1  # a retry
    assert review(client, path, 1, marks(2), headers=owner).json()["revision"] == 2
    assert [review(client, path, 1, marks(3), **seen).status_code for seen in ({}, {"revision": 1})] == [
        409,
        409,
    ]
    assert client.delete(f"{path}/photos/1/review").status_code == 409
    assert client.delete(f"{path}/photos/1/review?revision=2").status_code == 204
    assert review(client, path, 1, marks(3), headers=owner, revision=0).status_code == 409

    assert client.post(f"{path}/teach", json={"model": "ours"}, headers=owner).status_code == 403
    assert client.put(f"{path}/attestation", json={"note": "Fine."}, headers=owner).status_code == 403
    assert client.post(f"{path}/rerun", json={"model": "discs"}, headers=stranger).status_code == 404
    by_admin = client.post(f"{path}/rerun", json={"model": "discs"}).headers["location"]
    assert client.get(by_admin, headers=owner).status_code == 200


def test_of_simultaneous_reviews_one_wins(any_client):
    path = any_client.run({"a.jpg": photo()})
    with ThreadPoolExecutor(4) as pool:
        answers = list(
            pool.map(lambda count: review(any_client, path, 1, marks(count), revision=0), range(1, 5))
        )
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    [saved] = [answer.json() for answer in answers if answer.is_success]
    assert any_client.get(path).json()["counts"]["red"] == len(saved["boxes"])


def test_running_totals_equal_a_fresh_count_after_any_reviews(client):
    path, rng = client.run(many_photos(9), thresholds={"red": 2}), random.Random(0)
    for _ in range(25):
        number = rng.randint(1, 9)
        if rng.random() < 0.3:
            client.delete(f"{path}/photos/{number}/review").raise_for_status()
        else:
            review(client, path, number, marks((number - 1) % 4 + rng.randint(0, 1))).raise_for_status()
    running = [client.get(path + ending).json() for ending in ("", "/plots")]
    with client.services.jobs.locked(path.rpartition("/")[2]) as (session, job):
        counting.recount(session, job)
    assert [client.get(path + ending).json() for ending in ("", "/plots")] == running
