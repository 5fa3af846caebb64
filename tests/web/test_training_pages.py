from playwright.sync_api import expect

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
from tests.support.registry import add_model
from tests.support.trainings import write_discs


def test_from_a_dataset_to_a_promoted_version_and_back(page, api, client, tmp_path):
    model = f"web-{page.viewport_size['width']}"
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
    page.get_by_label("Model name").fill(model)
    page.get_by_label("Start from").select_option(f"{model}:1")
    page.get_by_label("Train for").select_option("epochs")
    page.get_by_label("How many").fill("2")
    assert_tidy(page)
    button(page, "Start training").click()
    run = job_id(page)
    expect(button(page, "Stop")).to_be_visible()
    trained = client.wait_for_training(run)
    assert trained.datasets == [dataset]
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{model}, version 2")
    curve = page.get_by_role("img", name="Validation accuracy").locator(".curve").first
    expect(curve.locator("circle")).to_have_count(len(trained.progress.history))
    expect(page.get_by_text(f"Unlike {model}:1, it does not know: blue.")).to_be_visible()
    assert download(page, "Report")[1].lower().startswith(b"<!doctype html>")
    assert_tidy(page)

    button(page, "Promote").click()
    confirm(page, "Promote")
    expect(row(page, "Versions", "Version 2")).to_contain_text("In use")
    assert client.get_model(model).promoted_version == 2
    assert_tidy(page)

    follow(page, "Compare versions")
    expect(page.get_by_text("They were not measured on the same photos")).to_be_visible()
    page.get_by_label("Scored on").select_option(dataset)
    overall = row(page, "Comparison", "All classes").locator(".meter")
    expect(overall).to_have_count(2)
    scores = [float(text.rstrip("%")) / 100 for text in overall.all_inner_texts()]
    comparison = trained.baseline.comparisons[0]
    assert abs(scores[0] - comparison.baseline.map50) < 0.002 > abs(scores[1] - comparison.new.map50)
    assert_tidy(page)

    follow(page, model)
    button(page, "Roll back").click()
    confirm(page, "Roll back")
    expect(row(page, "Versions", "Version 1")).to_contain_text("In use")
    assert client.get_model(model).promoted_version == 1
    page.get_by_label("Sections").get_by_role("link", name="Models").click()
    expect(page.locator("article").filter(has_text=model)).to_contain_text("Version 1 in use")
    assert_tidy(page)


def test_a_dataset_that_fails_its_check_says_why(desktop, client, tmp_path):
    (tmp_path / "notes.txt").write_text("no photos")
    desktop.goto("/#/training")
    desktop.get_by_label("Choose a zip").set_input_files(as_upload("empty.zip", zip_folder(tmp_path)))
    id = job_id(desktop)
    expect(desktop.locator(".facts")).to_contain_text("Failed")
    expect(desktop.get_by_role("alert")).to_have_text(client.get_dataset(id).error)
