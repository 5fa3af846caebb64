import pytest
from playwright.sync_api import expect

from leafscout_core.model.manifest import Scores
from tests.support.browser import (
    HOSTILE,
    as_upload,
    assert_tidy,
    button,
    confirm,
    download,
    follow,
    job_id,
    row,
)
from tests.support.datasets import zip_folder
from tests.support.identifier import species_folders, species_photo
from tests.support.models import copy_tiny_model
from tests.support.photos import disc_photo, encode
from tests.support.registry import add_model, model_zip
from tests.support.trainings import FROM_SCRATCH, job_path, upload_dataset, write_discs

pytestmark = pytest.mark.slow


def test_from_a_dataset_to_a_promoted_version_and_back(phone, api, client, tmp_path):
    page, model = phone, "web"
    page.expected.append("status of 404")
    add_model(api.http, model)
    folder = write_discs(tmp_path, 18, format="yolo", names=("red", HOSTILE))
    (next(folder.rglob("photo-0.jpg")).parent / f"{HOSTILE}.jpg").write_bytes(b"not a photo")

    page.goto("/")
    follow(page, "Training")
    page.get_by_label("Choose a zip").set_input_files(as_upload(f"<b>{model}.zip", zip_folder(folder)))
    dataset = job_id(page)
    expect(page.locator(".tile").first).to_contain_text("Photos18")
    expect(page.get_by_role("rowheader")).to_have_text([HOSTILE, "red"])
    page.get_by_text("Unreadable image").click()
    expect(page.locator("details[open] code")).to_contain_text(f"{HOSTILE}.jpg")
    assert_tidy(page)

    follow(page, "Train on it")
    page.get_by_label("Model name").fill(model.title())
    expect(page.get_by_text(f"the next version of “{model}”")).to_be_visible()
    page.get_by_label("Start from").select_option(f"{model}:1")
    page.get_by_label("Train for").select_option("epochs")
    page.get_by_label("How many").fill("2")
    expect(page.locator("form .warning")).to_contain_text(f"lack these classes of {model}:1: blue")
    assert_tidy(page)
    button(page, "Start training").click()
    run = job_id(page)
    expect(button(page, "Stop")).to_be_visible()
    trained = client.wait_for_training(run)
    assert trained.datasets == [dataset]
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{model}, version 2")
    curve = page.get_by_role("img", name="Validation accuracy").locator(".curve").first
    expect(curve.locator("circle")).to_have_count(len(trained.progress.history))
    expect(page.get_by_role("img", name="Losses").locator("circle").first).to_be_attached()
    expect(page.locator(".facts")).to_contain_text(f"On <b>{model}")
    expect(page.get_by_text(f"Unlike {model}:1, it does not know: blue.")).to_be_visible()
    expect(page.locator(".notice").filter(has_text="Too few photos to tell")).not_to_contain_text("between")
    assert download(page, "Report")[1].lower().startswith(b"<!doctype html>")
    assert_tidy(page)

    button(page, "Promote").click()
    expect(page.get_by_role("dialog")).to_contain_text("it does not know: blue")
    confirm(page, "Promote")
    expect(row(page, "Versions", "Version 2")).to_contain_text("In use")
    assert client.get_model(model).promoted_version == 2
    assert_tidy(page)

    follow(page, "Compare versions")
    expect(page.get_by_text("They were not measured on the same photos")).to_be_visible()
    expect(page.get_by_text("Unlike version 1, it does not know: blue.")).to_be_visible()
    page.get_by_label("Scored on").select_option(dataset)
    overall = row(page, "Comparison", "All classes").locator(".meter")
    expect(overall).to_have_count(2)
    scores = [float(text.rstrip("%")) / 100 for text in overall.all_inner_texts()]
    comparison = trained.baseline.comparisons[0]
    assert abs(scores[0] - comparison.baseline.map50) < 0.002 > abs(scores[1] - comparison.new.map50)
    assert_tidy(page)

    follow(page, model)
    button(page, "Roll back to version 1").click()
    confirm(page, "Roll back")
    expect(row(page, "Versions", "Version 1")).to_contain_text("In use")
    assert client.get_model(model).promoted_version == 1
    page.get_by_label("Sections").get_by_role("link", name="Models").click()
    expect(page.locator("article").filter(has_text=model)).to_contain_text("Version 1 in use")
    assert_tidy(page)

    kept = api.http.get(f"/v1/trainings/{run}").json() | {"kept_start": True}
    page.route(f"**/v1/trainings/{run}", lambda route: route.fulfill(json=kept))
    api.http.delete(f"/v1/models/{model}:2").raise_for_status()
    page.goto(f"/#/training/runs/{run}")
    expect(page.get_by_text(f"the detector of {model}:1 was kept")).to_be_visible()
    expect(page.get_by_text("This version was deleted")).to_be_visible()
    expect(button(page, "Promote")).to_have_count(0)
    page.goto(f"/#/models/{model}/compare?before=1&after=2")
    expect(page.get_by_role("heading", name="That version was deleted")).to_be_visible()
    follow(page, model)
    button(page, "Withdraw").click()
    confirm(page, "Withdraw it")
    expect(button(page, "Delete version")).to_be_visible()
    assert client.get_model(model).promoted_version is None


def test_compare_opens_on_the_version_in_use_and_pairs_scores_by_content(desktop, api, tmp_path):
    for version, digest in enumerate("aab", 1):
        scores = Scores(
            dataset="same name",
            split="test",
            photos=20,
            map50=version / 4,
            map50_95=0.2,
            confidence=0.5,
            classes={},
            data_sha256=digest * 64,
        )
        folder = copy_tiny_model(tmp_path / str(version), metrics=(scores,))
        add_model(api.http, "twins", folder, promote=version == 1)
    desktop.goto("/#/models/twins/compare")
    expect(desktop.get_by_label("Before")).to_have_value("1")
    expect(desktop.get_by_label("After")).to_have_value("3")
    expect(desktop.get_by_text("They were not measured on the same photos")).to_be_visible()
    desktop.get_by_label("After").select_option("2")
    expect(row(desktop, "Comparison", "All classes")).to_contain_text("+25")


def test_a_folder_for_each_species_teaches_a_model_that_names_them(desktop, tmp_path):
    page = desktop
    page.goto("/#/training")
    page.get_by_label("Choose a folder").set_input_files(species_folders(tmp_path / "park", seeds=range(3)))
    expect(page.get_by_role("rowheader")).to_have_text(["maple", "oak", "spruce"])
    follow(page, "Train on it")
    page.get_by_label("Model name").fill("park")
    expect(page.locator("form .badge")).to_have_text(["Identifier"])
    button(page, "Start training").click()
    expect(row(page, "Species named right", "All species").last).to_be_visible()
    assert_tidy(page)
    follow(page, "Try it")
    expect(row(page, "Parts", "Identifier")).to_contain_text("maple, oak, spruce")
    for picture, title in ((species_photo("oak", 0), "Oak"), (disc_photo(), "Unknown species")):
        page.get_by_label("Choose a photo").set_input_files(as_upload("a.png", encode(picture, "PNG")))
        expect(page.locator(".total")).to_have_text(title)
        expect(page.get_by_label("Candidates").get_by_role("listitem").first).to_contain_text("%")


def test_a_dataset_that_fails_its_check_says_why(desktop, client, tmp_path):
    (tmp_path / "notes.txt").write_text("no photos")
    desktop.goto("/#/training")
    desktop.get_by_label("Choose a zip").set_input_files(as_upload("empty.zip", zip_folder(tmp_path)))
    id = job_id(desktop)
    expect(desktop.locator(".facts")).to_contain_text("Failed")
    expect(desktop.get_by_role("alert")).to_have_text(client.get_dataset(id).error)


def test_a_stopped_run_can_be_resumed(desktop, api, tmp_path):
    dataset = upload_dataset(api.http, write_discs(tmp_path, 18))
    path = job_path(
        api.http.post("/v1/trainings", json={"dataset": dataset, "model": "halted", **FROM_SCRATCH})
    )
    api.http.post(f"{path}/cancel").raise_for_status()
    desktop.goto(f"/#/training/runs/{path.rpartition('/')[2]}")
    button(desktop, "Resume").click()
    button(desktop, "Stop").click()
    confirm(desktop, "Stop it")
    expect(desktop.locator(".facts")).to_contain_text("Stopped")


def test_a_model_is_added_from_a_file(phone, client):
    phone.expected.append("status of 422")
    phone.goto("/#/models")
    follow(phone, "Add a model")
    phone.get_by_label("Model name").fill("brought")
    phone.get_by_label("File", exact=True).set_input_files(as_upload("best.onnx", b"not a graph"))
    expect(phone.get_by_label("Classes")).to_be_visible()
    button(phone, "Add it").click()
    expect(phone.get_by_role("alert")).to_be_visible()
    assert_tidy(phone)
    phone.get_by_label("File", exact=True).set_input_files(as_upload("model.zip", model_zip()))
    button(phone, "Add it").click()
    expect(phone.get_by_role("heading", name="What brought knows")).to_be_visible()
    assert client.get_model("brought").classes == ["red", "blue"]
