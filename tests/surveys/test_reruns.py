"""Teaching from reviews, and running a survey again. The trainings are queued here, but not run."""

import uuid

import pytest

from tests.support.models import tiny_model
from tests.support.surveys import items, marks, photo, review, statuses, survey_path


def rerun(client, path, model="discs", *, run=True, headers=None, **fields):
    new = survey_path(client.post(f"{path}/rerun", json={"model": model, **fields}, headers=headers))
    if run:
        client.services.runner().run_pending()
    return new


def id_of(path):
    return path.rpartition("/")[2]


def in_trends(client, plot):
    return [f"/v1/surveys/{visit['survey_id']}" for visit in items(client, "/v1/plots/history", plot=plot)]


def test_a_rerun_has_the_same_photos_sheet_and_reviews(any_client):
    client, key = any_client, {"Idempotency-Key": "again"}
    files = {"a/1.jpg": photo(red=1), "a/2.jpg": photo(blue=1), "b/cut.jpg": b"?"}
    old = client.run(files, thresholds={"red": 1}, sheet=b"file,plot,crop\n2.jpg,007,tomato\n")
    review(client, old, 1, marks(3) + marks(1, "thrips"), new_labels=["thrips"])
    new = rerun(client, old, headers=key)
    assert rerun(client, old, headers=key) == new
    for ending in ("/photos", "/plots", "/export"):
        assert client.get(new + ending).content == client.get(old + ending).content
    assert (client.get(old).json()["replaced_by"], client.get(new).json()["rerun_of"]) == (
        id_of(new),
        id_of(old),
    )
    refusal = client.post(f"{old}/rerun", json={"model": "pests"})
    assert refusal.status_code == 422 and "cannot count red" in refusal.json()["detail"]


def test_a_review_reaches_every_run_even_one_that_is_under_way(any_client):
    old = any_client.run({"a.jpg": photo(), "b.jpg": photo()})
    new = rerun(any_client, old, run=False)
    assert any_client.post(f"{new}/rerun", json={"model": "discs"}).status_code == 409
    review(any_client, old, 1, marks(2)).raise_for_status()
    any_client.services.runner().run_pending()
    review(any_client, new, 2, marks(3)).raise_for_status()
    for path in (old, new):
        survey = any_client.get(path).json()
        assert (survey["counts"]["red"], survey["check"]["marked"]) == (5, 5)


def test_trends_hold_one_run_of_the_photos_at_all_times(any_client):
    client, plot = any_client, str(uuid.uuid4())
    first = client.run({f"{plot}/a.jpg": photo()})
    later = client.run({f"{plot}/a.jpg": photo()})
    stopped = rerun(client, first, run=False)
    client.post(f"{stopped}/cancel")
    assert in_trends(client, plot) == [later, first]
    last = rerun(client, first)
    assert in_trends(client, plot) == [later, last]
    client.delete(stopped)
    assert client.get(first).json()["replaced_by"] == id_of(last)
    client.delete(last)
    assert (in_trends(client, plot), client.get(first).json()["replaced_by"]) == ([later, first], None)


@pytest.mark.parametrize("deleted", [0, 1])
def test_deleting_either_survey_leaves_the_others_photos_whole(any_client, deleted):
    paths = [any_client.run({"a.jpg": photo(red=2)})]
    review(any_client, paths[0], 1, marks(3))
    paths.append(rerun(any_client, paths[0], run=False))
    picture = any_client.get(f"{paths[0]}/photos/1/picture?format=full").content
    assert any_client.delete(paths.pop(deleted)).status_code == 204
    any_client.services.runner().run_pending()
    for path in (paths[0], rerun(any_client, paths[0])):
        assert any_client.get(f"{path}/photos/1/picture?format=full").content == picture
        assert any_client.get(path).json()["counts"]["red"] == 3


def teach(client, path, name, **headers):
    """The training, and how many photos and boxes it was given. The tiny model stands for its result."""
    training = client.post(f"{path}/teach", json={"model": name}, headers=headers).raise_for_status().json()
    client.post(f"/v1/trainings/{training['id']}/cancel").raise_for_status()
    staged = client.services.registry.stage(tiny_model())
    with client.services.db.write() as session:
        client.services.registry.add_version(session, name, staged, job_id=training["id"])
    [dataset] = training["datasets"]
    splits = client.get(f"/v1/datasets/{dataset}").json()["report"]["splits"].values()
    return training, (sum(split["images"] for split in splits), sum(split["boxes"] for split in splits))


def test_teaching_adds_up_the_reviews_and_checks_its_own_photos_only(any_client):
    client = any_client
    files = {f"bed/{number}.jpg": photo(red=number % 5) for number in range(1, 6)}
    june = client.run(files, thresholds={"red": 9})
    datasets = client.get("/v1/datasets").json()["total"]
    assert client.post(f"{june}/teach", json={"model": "ours"}).status_code == 422
    for number in (2, 3, 4):
        review(client, june, number, marks(2 * number))
    key = {"Idempotency-Key": "teach"}
    training, given = teach(client, june, "ours", **key)
    assert (training["start_from"], given) == ("discs:1", (3, 18))
    assert (
        teach(client, june, "ours", **key)[0]["id"] == training["id"] == client.get(june).json()["teaching"]
    )
    assert client.post(f"{june}/teach", json={"model": "other"}, headers=key).status_code == 409
    assert client.get("/v1/datasets").json()["total"] == datasets + 1

    assert statuses(client, june) == {"bed": "unchecked"}
    again = rerun(client, june, "ours:1")
    assert (statuses(client, again), client.get(again).json()["check"]["checked_by"]) == (
        {"bed": "below_threshold"},
        "teaching",
    )
    report = client.get(f"{again}/export?format=report").text
    assert "Taught, not tested." in report and "taught on reviews" in report and "agrees" not in report
    assert id_of(again) in [
        each["survey_id"] for each in items(client, "/v1/plots/history", plot="bed", model="discs")
    ]
    review(client, again, 1, marks(1))
    client.delete(june)
    assert teach(client, again, "ours")[1] == (4, 19)

    july = client.run(files, thresholds={"red": 9}, model="ours:2")
    assert statuses(client, july) == {"bed": "unchecked"}
    review(client, july, 5, marks(2))
    assert teach(client, july, "ours")[1] == (5, 21)


def test_named_trees_teach_an_identifier_once_there_are_two_species(client):
    path = client.run({"a/1.jpg": photo(red=1), "b/1.jpg": photo(blue=1)})
    review(client, path, 1, marks(1, "ginkgo"), species="ginkgo")
    refusal = client.post(f"{path}/teach", json={"model": "trees"})
    assert refusal.status_code == 422 and "only ginkgo" in refusal.json()["detail"]
    review(client, path, 2, marks(1, "elm"), species="elm")
    training, given = teach(client, path, "trees")
    assert (training["plan"]["parts"], given) == (["identifier"], (2, 0))
