"""Choosing a survey's files, and uploads that go wrong."""

import os

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    as_upload,
    button,
    confirm,
    follow,
    job_id,
    row,
    start_survey,
    write_photos,
)
from tests.support.photos import exif
from tests.support.surveys import photo, zipped

pytestmark = pytest.mark.slow


def new_survey(page):
    page.goto("/#/surveys/new")
    page.get_by_label("Model", exact=True).select_option("discs")


def choose(page, files):
    page.get_by_label("Choose photos or zips").set_input_files([as_upload(*one) for one in files.items()])


def plots_of(client, id):
    return {plot.plot: plot.photos for plot in client.survey_plots(id)}


def test_a_lost_answer_and_a_wrong_sheet_cost_no_second_copy_of_a_photo(desktop, client, tmp_path):
    page, parts, sheet = desktop, [], tmp_path / "sheet.csv"
    page.expected += ["ERR_FAILED", "ERR_UPLOAD_FILE_CHANGED", "status of 422"]

    def lose_first_answer(route):
        parts.append(route.request.headers["idempotency-key"])
        response = route.fetch()
        route.abort() if len(parts) == 1 else route.fulfill(response=response)

    page.route("**/v1/surveys/*/photos", lose_first_answer)
    new_survey(page)
    choose(page, {f"{number}.jpg": photo(1) for number in range(101)})
    page.get_by_label("Plot of 101 photos").fill("north")
    page.get_by_text("Plots and places from a sheet").click()
    sheet.write_text("file,plot\nabsent.jpg,south\n")
    page.get_by_label("Sheet", exact=True).set_input_files(sheet)
    button(page, "Start the survey").click()
    expect(page.get_by_role("alert")).to_contain_text("absent.jpg")

    sheet.write_text("file,plot\n7.jpg,south\n")
    os.utime(sheet, (0, 1e9))
    button(page, "Start the survey").click()
    expect(page.get_by_role("alert")).to_have_text(
        "sheet.csv has changed since you chose it. Choose it again."
    )
    page.get_by_label("Sheet", exact=True).set_input_files(sheet)
    id = start_survey(page)
    assert len(parts) == 3 and parts[0] == parts[1] != parts[2]
    assert plots_of(client, id) == {"north": 100, "south": 1}


def test_a_survey_that_was_started_elsewhere_outlives_the_form_that_made_it(desktop, api, client):
    page = desktop
    page.expected += ["status of 422", "status of 409"]
    new_survey(page)
    choose(page, {"a.jpg": photo(1)})
    page.get_by_text("Plots and places from a sheet").click()
    page.get_by_label("Sheet", exact=True).set_input_files(as_upload("s.csv", b"file,plot\nabsent.jpg,x\n"))
    button(page, "Start the survey").click()
    expect(page.get_by_role("alert")).to_contain_text("absent.jpg")
    first = api.http.get("/v1/surveys").json()["items"][0]["id"]
    api.http.post(f"/v1/surveys/{first}/start", files={"expects_sheet": (None, "false")}).raise_for_status()

    button(page, "Use no sheet").click()
    choose(page, {"b.jpg": photo(2)})
    second = start_survey(page)
    assert second != first and client.wait_for_survey(first).counts["red"] == 1


@pytest.mark.parametrize("resumes", [True, False])
def test_a_cut_upload_is_resumed_or_stays_incomplete(desktop, client, tmp_path, resumes):
    page, plot = desktop, f"cut {resumes}"
    page.expected.append("ERR_FAILED")
    located = photo(exif=exif(location=(43.4, 11.8)))
    folder = write_photos(
        tmp_path / "week", {f"{plot}/{n}.jpg": located for n in range(100)} | {"z/a.jpg": photo(3)}
    )
    page.route("**/v1/surveys/*/photos", lambda route: route.abort())
    page.route("**/v1/surveys/*/photos", lambda route: route.continue_(), times=1)
    new_survey(page)
    page.get_by_label("Choose a folder").set_input_files(folder)
    page.get_by_role("spinbutton", name="red").fill("2")
    with page.expect_event("requestfailed"):
        button(page, "Start the survey").click()
    page = page.context.new_page()
    desktop.close()

    page.goto("/#/surveys")
    page.get_by_role("link", name="week", exact=True).first.click()
    id = job_id(page)
    expect(page.get_by_text("1 of its 101 files never arrived")).to_be_visible()
    if resumes:
        follow(page, "Resume the upload")
        page.get_by_label("Choose a folder").set_input_files(folder)
        button(page, "Send the rest and start").click()
        expect(page.locator(".facts")).to_contain_text("Done")
        assert plots_of(client, id) == {plot: 100, "z": 1}
        return
    button(page, "Start without the rest").click()
    confirm(page, "Start it")
    expect(page.locator(".facts")).to_contain_text("Incomplete")
    expect(row(page, "Plots", plot)).to_contain_text("Incomplete")
    expect(page.get_by_role("link", name=f"{plot} · 100 photos · Incomplete")).to_be_attached()
    follow(page, plot)
    expect(row(page, "Surveys of this plot", "week")).to_contain_text("Incomplete")
    expect(page.locator(".curve circle")).to_have_count(0)


def test_plots_are_as_given_and_a_sheet_among_the_files_is_offered(desktop, client, tmp_path):
    page = desktop
    new_survey(page)
    for name in ("north", "south"):
        page.get_by_label("Choose a folder").set_input_files(
            write_photos(tmp_path / name, {"a.jpg": photo()})
        )
    choose(page, {"1.jpg": photo(), "2.jpg": photo()})
    page.get_by_label("Plot of 2 photos").fill(".5 ha field")
    sheet = b"file,plot\nodd.jpg,from the sheet\n"
    zips = {
        "one.zip": zipped({"one/bed 1/a.jpg": photo(), "one/bed 1/odd.jpg": photo(), "one/plots.csv": sheet}),
        "two.zip": zipped({"two/bed 2/a.jpg": photo()}),
        "west.zip": zipped({"west/bed 1/a.jpg": photo()}),
    }
    choose(page, zips)
    button(page, "Use it as the sheet").click()
    plots = ["north", "south", "bed 1", "from the sheet", "bed 2", "west/bed 1"]
    assert plots_of(client, start_survey(page)) == dict.fromkeys(plots, 1) | {".5 ha field": 2}


def test_dropped_folders_are_read_whole_and_each_is_a_plot(desktop, tmp_path):
    write_photos(tmp_path, {f"north/{number}.jpg": b"x" for number in range(130)} | {"south/a/1.HEIC": b"x"})
    desktop.goto("/#/surveys/new")
    zone = desktop.locator(".drop").bounding_box()
    data = {"items": [], "files": [str(tmp_path / "north"), str(tmp_path / "south")], "dragOperationsMask": 1}
    mouse = desktop.context.new_cdp_session(desktop)
    for step in ("dragEnter", "dragOver", "drop"):
        mouse.send(
            "Input.dispatchDragEvent", {"type": step, "x": zone["x"] + 20, "y": zone["y"] + 20, "data": data}
        )
    expect(desktop.get_by_label("Plot of 130 photos")).to_have_value("north")
    expect(desktop.get_by_label("Plot of 1 photo")).to_have_value("south/a")


def test_a_zip_from_chinese_windows_asks_for_its_language(desktop, client):
    desktop.expected.append("status of 422")
    new_survey(desktop)
    choose(desktop, {"a.zip": zipped({"XXXX/a.jpg": photo()}).replace(b"XXXX", "温室".encode("gbk"))})
    button(desktop, "Start the survey").click()
    expect(desktop.get_by_role("alert")).to_contain_text("Choose the language")
    desktop.get_by_label("Language of the zip").select_option("Simplified Chinese")
    assert plots_of(client, start_survey(desktop)) == {"温室": 1}
