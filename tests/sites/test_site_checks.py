"""What is known of a model in one of a site's surveys holds for its others."""

from tests.support.models import tiny_model
from tests.support.surveys import attest, marks, review, statuses, survey_path

WEEK_1, WEEK_2, WEEK_3 = "2026-06-02", "2026-06-09", "2026-06-16"
THREE = {"a": 2, "b": 2, "c": 2}


def checked_by(client, path):
    return client.get(path).json()["check"]["checked_by"]


def rerun(client, path, model):
    again = survey_path(client.post(f"{path}/rerun", json={"model": model}))
    client.services.runner().run_pending()
    return again


def test_three_reviews_anywhere_in_the_site_check_that_version_only(client, site):
    first, second = site.survey(WEEK_1, THREE), site.survey(WEEK_2, THREE)
    rerun(client, first, "discs:1")  # its copies of the reviews must not count twice
    for number in (1, 2):
        review(client, first, number, marks(2)).raise_for_status()
    assert statuses(client, second)["b"] == "unchecked"
    review(client, second, 1, marks(2)).raise_for_status()
    third = site.survey(WEEK_3, {"a": 1})
    assert statuses(client, first)["c"] == statuses(client, third)["a"] == "below_threshold"
    assert "reviews of 3 photos of this site" in client.get(third).json()["check"]["summary"]
    for other in (
        site.survey(WEEK_3, {"a": 1}, model="discs:2"),
        site.survey(WEEK_3, {"a": 1}, confidence=0.8),
        client.new_site().survey(WEEK_3, {"a": 1}),
    ):
        assert checked_by(client, other) is None
    client.delete(f"{second}/photos/1/review").raise_for_status()
    assert statuses(client, third) == {"a": "unchecked"}


def test_the_check_leaves_with_the_survey_that_held_the_reviews(client, site):
    first, second = site.survey(WEEK_1, THREE), site.survey(WEEK_2, {"a": 1})
    for number in (1, 2, 3):
        review(client, first, number, marks(2))
    elsewhere = client.new_site()
    theirs = elsewhere.survey(WEEK_2, {"a": 1})
    assert [checked_by(client, path) for path in (second, theirs)] == ["reviews", None]
    client.patch(first, json={"site": elsewhere.id}).raise_for_status()
    assert [checked_by(client, path) for path in (second, theirs)] == [None, "reviews"]
    client.delete(first)
    assert statuses(client, theirs) == {"a": "unchecked"}


def test_a_rerun_checks_its_model_for_the_site_by_the_old_reviews(client, site):
    first, second = site.survey(WEEK_1, THREE), site.survey(WEEK_2, {"a": 1}, model="discs:2")
    for number in (1, 2, 3):
        review(client, first, number, marks(2))
    rerun(client, first, "discs:2")
    assert statuses(client, second) == {"a": "below_threshold"}


def test_a_week_in_which_the_model_is_seen_to_be_blind_is_unchecked(client, site):
    first, second = site.survey(WEEK_1, THREE), site.survey(WEEK_2, {"a": 0, "b": 0})
    for number in (1, 2, 3):
        review(client, first, number, marks(2))
    review(client, second, 1, marks(2))
    assert (checked_by(client, first), statuses(client, second)["b"]) == ("reviews", "unchecked")


def test_a_model_that_was_taught_on_the_sites_photos_is_checked_there(client, site):
    first, name = site.survey(WEEK_1, {"a": 2, "b": 5, "c": 9}), f"ours-{site.id}"
    for number, count in enumerate((2, 5, 9), 1):
        review(client, first, number, marks(count)).raise_for_status()
    training = client.post(f"{first}/teach", json={"model": name}).raise_for_status().json()
    client.post(f"/v1/trainings/{training['id']}/cancel").raise_for_status()
    # The tiny model stands for the training's result.
    staged = client.services.registry.stage(tiny_model())
    with client.services.db.write() as session:
        client.services.registry.add_version(session, name, staged, job_id=training["id"])
    assert checked_by(client, site.survey(WEEK_2, {"a": 1}, model=f"{name}:1")) == "teaching"
    assert checked_by(client, client.new_site().survey(WEEK_2, {"a": 1}, model=f"{name}:1")) is None


def test_an_attestation_holds_for_the_site_until_it_is_taken_back(client, site):
    first = site.survey(WEEK_1, {"a": 1})
    attest(client, first)
    second = site.survey(WEEK_2, {"a": 1})
    assert checked_by(client, second) == "attestation"
    client.delete(f"{second}/attestation").raise_for_status()
    assert statuses(client, first) == {"a": "unchecked"}
