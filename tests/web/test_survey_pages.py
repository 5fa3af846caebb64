import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    HOSTILE,
    as_upload,
    assert_tidy,
    button,
    confirm,
    download,
    expect_boxes,
    follow,
    open_survey,
    row,
    start_survey,
    watched_page,
    write_photos,
)
from tests.support.photos import exif
from tests.support.registry import add_model
from tests.support.service import free_port, serve, wait_for_job
from tests.support.surveys import csv_rows, many_photos, photo, post_survey, survey_path, zipped

pytestmark = pytest.mark.slow


def located(red, blue, latitude, day=1):
    return photo(red, blue, exif=exif(location=(latitude, 11.885), taken_at=datetime(2026, 6, day, 9)))


def test_a_folder_becomes_plots_a_map_a_gallery_downloads_and_a_history(page, tmp_path, client):
    hot = f"z {HOSTILE} {page.viewport_size['width']}"
    files = {
        "bed 1/a.jpg": located(1, 0, 43.4670),
        "bed 1/b.jpg": located(0, 0, 43.4672),
        f"{hot}/{HOSTILE}.jpg": located(4, 1, 43.4680),
        "bed 2/cut.jpg": photo()[:900],
        "bed 2/.DS_Store": b"litter",
        "notes.txt": b"no photo",
    }
    page.goto("/")
    follow(page, "Surveys")
    follow(page, "New survey")
    page.get_by_label("Choose a folder").set_input_files(write_photos(tmp_path / "<b>Gewächshaus 1", files))
    expect(page.get_by_text("4 photos,")).to_be_visible()
    expect(page.get_by_text("such as notes.txt")).to_be_visible()
    page.get_by_label("Model", exact=True).select_option("tags")
    page.get_by_role("spinbutton", name=HOSTILE).fill("2")
    assert_tidy(page)
    first = start_survey(page)

    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Gewächshaus 1")
    expect(page.get_by_role("rowheader")).to_have_text([hot, "bed 2", "bed 1"])
    expect(row(page, "Plots", hot)).to_contain_text(f"Needs action{HOSTILE} 4constructor 1")
    expect(row(page, "Plots", "bed 2")).to_contain_text("No data–")
    expect(row(page, "Plots", "bed 1")).to_contain_text(f"Unchecked{HOSTILE} 0.5")

    expect(page.locator(".map-card")).to_have_attribute("data-points", "3")
    expect(page.locator(".map-card")).to_contain_text("1 plot has no place")
    expect(page.locator(".plot-label")).to_have_text([hot, "bed 1"])
    assert_tidy(page)
    page.get_by_role("link", name=f"{hot} · 1 photo · Needs action").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{hot}/{HOSTILE}.jpg")
    follow(page, "Show on map")
    expect(page.locator(".map .ring")).to_be_in_viewport()

    page.get_by_role("radio", name="Photos").check()
    expect(page.locator(".gallery .thumbnail")).to_have_count(4)
    page.locator(".gallery .thumbnail").first.click()
    expect_boxes(page, 5)
    assert_tidy(page)
    page.keyboard.press("ArrowRight")
    expect_boxes(page, 1)
    page.go_back()
    expect(page.locator(".gallery canvas").first).to_be_visible()
    follow(page, "1 failed")
    expect(page.locator(".gallery .thumbnail")).to_have_text(["bed 2/cut.jpgFailed"])

    page.get_by_role("radio", name="Downloads").check()
    name, content = download(page, "Photos (CSV)")
    assert name.endswith("Gewächshaus-1-photos.csv")
    assert content == client.export_survey(first, "csv", tmp_path / "photos.csv").read_bytes()
    assert len(csv_rows(content)) == 4

    page.goto("/#/surveys/new")
    later = zipped({f"week 2/{hot}/a.jpg": located(1, 0, 43.468, day=8), "week 2/bed 1/a.jpg": photo()})
    page.get_by_label("Choose photos or zips").set_input_files(as_upload("week 2.zip", later))
    expect(page.get_by_role("spinbutton", name=HOSTILE)).to_have_value("2")
    second = start_survey(page)
    follow(page, hot)
    expect(page.get_by_role("rowheader")).to_contain_text(["week 2", "<b>Gewächshaus 1"])
    expect(page.locator(".curve").first.locator("title")).to_have_text(
        [f"{HOSTILE}, 1 Jun 2026: 4", f"{HOSTILE}, 8 Jun 2026: 1"]
    )
    assert_tidy(page)

    page.go_back()
    button(page, "Delete survey").click()
    confirm(page, "Delete it")
    expect(row(page, "Surveys", "<b>Gewächshaus 1").first).to_contain_text("1 needs action")
    assert second not in [survey.id for survey in client.list_surveys()]
    assert_tidy(page)


def test_opening_a_survey_reads_one_page_however_large_it_is(desktop, api):
    path = survey_path(post_survey(api.http, {"all.zip": zipped(many_photos(120, plots=60))}))
    wait_for_job(api.http, path)
    asked = []
    desktop.on("request", lambda request: path in request.url and asked.append(request.url.split(path)[1]))
    open_survey(desktop, path)
    expect(desktop.get_by_text("1–25 of 60")).to_be_visible()
    expect(desktop.get_by_text("Nothing to map")).to_be_visible()
    proposed = [one for one in asked if re.fullmatch(r"/photos/\d+(/picture.*)?", one)]
    assert sorted(set(asked) - set(proposed)) == ["", "/map", "/plots?limit=25&offset=0"]
    assert len(proposed) <= 6
    button(desktop, "Next").click()
    expect(desktop.get_by_role("rowheader").first).to_have_text("bed 25")
    with desktop.expect_request("**/plots?confidence=0.9&limit=25&offset=25"):
        desktop.get_by_label("Confidence").fill("90")

    open_survey(desktop, f"{path}?tab=photos&order=upload")
    desktop.locator(".gallery .thumbnail").last.click()
    button(desktop, "Next photo").click()
    expect(desktop.get_by_text("25 of 120")).to_be_visible()
    title = api.http.get(f"{path}/photos/25").json()["file"]
    desktop.reload()
    expect(desktop.get_by_role("heading", level=1)).to_have_text(title)
    desktop.keyboard.press("Escape")
    expect(desktop.get_by_text("25–48 of 120")).to_be_visible()


def test_the_map_keeps_every_dot_in_view_and_a_dot_of_several_opens_them_all(desktop, api):
    files = {f"bed {n}/{copy}.jpg": located(1, 0, 43.4 + n / 50) for n in range(3) for copy in range(2)}
    path = survey_path(post_survey(api.http, files, thresholds={"red": 0.025}))
    ended, first = wait_for_job(api.http, path), api.http.get(f"{path}/map?bbox=11,43,12,43.41").json()
    # As it looked when its first plot was done.
    desktop.route(f"**{path}", lambda route: route.fulfill(json=ended | {"status": "running"}))
    desktop.route(f"**{path}/map", lambda route: route.fulfill(json=first), times=1)
    open_survey(desktop, path)
    expect(desktop.locator(".map-card")).to_have_attribute("data-points", "1")
    desktop.unroute(f"**{path}")
    expect(desktop.locator(".map-card")).to_have_attribute("data-points", "3")
    expect(desktop.get_by_text("Above red 0.025 per photo")).to_be_visible()
    desktop.locator(".map").scroll_into_view_if_needed()
    for dot in desktop.locator(".map [role=link]").all():
        expect(dot).to_be_in_viewport(ratio=0.9)
    desktop.get_by_role("link", name="bed 2 · 2 photos").click()
    expect(desktop.locator(".gallery .file")).to_have_text([re.compile(r"bed 2/\d.jpg")] * 2)


def test_a_stopped_survey_can_be_resumed(desktop, api):
    path = survey_path(post_survey(api.http, {"all.zip": zipped(many_photos(150))}, thresholds={"red": 50}))
    assert api.http.post(f"{path}/cancel").json()["progress"]["done"] < 150
    open_survey(desktop, path)
    expect(desktop.get_by_text("never examined")).to_be_visible()
    button(desktop, "Resume").click()
    expect(desktop.locator(".facts")).to_contain_text("Done")
    expect(desktop.locator(".tile").nth(1)).to_contain_text("150of 150")


def test_without_a_key_the_page_opens_at_once_and_tiles_come_from_the_operators_host(browser, tmp_path):
    tiles = f"http://127.0.0.1:{free_port()}"
    settings = {"map_tiles_url": f"{tiles}/{{z}}/{{x}}/{{y}}.png?token=secret", "map_attribution": HOSTILE}
    with serve(tmp_path, preload_models="none", **settings) as api, watched_page(browser, api.url) as page:
        page.expected.append(tiles)
        page.route(
            f"{tiles}/**", lambda route: route.fulfill(body=photo(format="PNG"), content_type="image/png")
        )
        page.goto("/#/surveys")
        expect(page.get_by_text("No surveys yet")).to_be_visible()
        add_model(api.http)
        path = survey_path(post_survey(api.http, {"a.jpg": located(1, 0, 43.467)}))
        open_survey(page, path)
        expect(page.locator(".leaflet-tile-loaded").first).to_be_attached()
        expect(page.locator(".map-card")).to_contain_text(HOSTILE)
        assert_tidy(page)
        public = api.http.get("/")
        assert "secret" not in public.text + str(public.headers)
