from datetime import datetime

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
    watched_page,
    write_photos,
)
from tests.support.photos import exif
from tests.support.registry import add_model
from tests.support.service import free_port, serve, wait_for_job
from tests.support.surveys import csv_rows, many_photos, photo, post_survey, survey_path, zipped


def located(red, blue, latitude, day=1):
    return photo(red, blue, exif=exif(location=(latitude, 11.885), taken_at=datetime(2026, 6, day, 9)))


def start(page):
    button(page, "Start the survey").click()
    id = job_id(page)
    expect(page.locator(".facts")).to_contain_text("Done")
    return id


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
    page.get_by_label("Choose a folder").set_input_files(write_photos(tmp_path / "<b>week 1", files))
    expect(page.get_by_text("4 photos,")).to_be_visible()
    expect(page.get_by_text("such as notes.txt")).to_be_visible()
    page.get_by_label("Model", exact=True).select_option("tags")
    page.get_by_role("spinbutton", name=HOSTILE).fill("2")
    assert_tidy(page)
    first = start(page)

    expect(page.get_by_role("heading", level=1)).to_have_text("<b>week 1")
    expect(page.get_by_role("rowheader")).to_have_text([hot, "bed 2", "bed 1"])
    expect(row(page, "Plots", hot)).to_contain_text(f"Needs action{HOSTILE} 4constructor 1")
    expect(row(page, "Plots", "bed 2")).to_contain_text("No data–")
    expect(row(page, "Plots", "bed 1")).to_contain_text(f"Below threshold{HOSTILE} 0.5")

    expect(page.get_by_label("Map")).to_have_attribute("data-points", "3")
    page.locator(".map").scroll_into_view_if_needed()
    northmost = page.evaluate(
        """() => {
            const canvas = document.querySelector(".map canvas"), box = canvas.getBoundingClientRect();
            const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
            const index = pixels.findIndex((value, at) => at % 4 === 3 && value) >> 2;
            return [box.x + index % canvas.width, box.y + index / canvas.width + 6];
        }"""
    )
    page.mouse.move(*northmost)
    expect(page.get_by_role("tooltip")).to_contain_text(hot)
    assert_tidy(page)
    page.mouse.click(*northmost)
    expect(page.get_by_role("dialog")).to_contain_text(hot)
    button(page, "Close").click()

    page.get_by_role("radio", name="Photos").check()
    expect(page.locator(".thumbnail")).to_have_count(4)
    page.locator(".thumbnail").first.click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("heading").first).to_have_text(f"{hot}/{HOSTILE}.jpg")
    expect(dialog.locator(".overlay rect")).to_have_count(5)
    assert_tidy(page)
    page.keyboard.press("ArrowRight")
    expect(dialog.locator(".overlay rect")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator(".thumbnail img").first).to_be_visible()
    follow(page, "1 failed")
    expect(page.locator(".thumbnail")).to_have_text(["bed 2/cut.jpgFailed"])

    page.get_by_role("radio", name="Downloads").check()
    name, content = download(page, "Photos (CSV)")
    assert name.endswith("week-1-photos.csv")
    assert content == client.export_survey(first, "csv", tmp_path / "photos.csv").read_bytes()
    assert len(csv_rows(content)) == 4

    page.goto("/#/surveys/new")
    later = zipped({f"week 2/{hot}/a.jpg": located(1, 0, 43.468, day=8), "week 2/bed 1/a.jpg": photo()})
    page.get_by_label("Choose photos or zips").set_input_files(as_upload("week 2.zip", later))
    expect(page.get_by_role("spinbutton", name=HOSTILE)).to_have_value("2")
    second = start(page)
    follow(page, hot)
    expect(page.get_by_role("rowheader")).to_contain_text(["week 2", "<b>week 1"])
    expect(page.locator(".curve").first.locator("title")).to_have_text(
        [f"{HOSTILE}, 1 Jun 2026: 4", f"{HOSTILE}, 8 Jun 2026: 1"]
    )
    assert_tidy(page)

    page.go_back()
    button(page, "Delete survey").click()
    confirm(page, "Delete it")
    expect(row(page, "Surveys", "<b>week 1").first).to_contain_text("1 needs action")
    assert second not in [survey.id for survey in client.list_surveys()]
    assert_tidy(page)


def test_a_lost_answer_and_a_wrong_sheet_cost_no_second_copy_of_a_photo(desktop, client):
    page, parts = desktop, []
    page.expected += ["ERR_FAILED", "status of 422"]

    def lose_first_answer(route):
        parts.append(route.request.headers["idempotency-key"])
        response = route.fetch()
        route.abort() if len(parts) == 1 else route.fulfill(response=response)

    page.route("**/v1/surveys/*/photos", lose_first_answer)
    page.goto("/#/surveys/new")
    page.get_by_label("Model", exact=True).select_option("discs")
    chosen = [as_upload(f"{number}.jpg", photo(1)) for number in range(101)]
    page.get_by_label("Choose photos or zips").set_input_files(chosen)
    page.get_by_label("Plot of 101 photos").fill("north")
    page.get_by_text("Plots and places from a sheet").click()
    sheet = page.get_by_label("Sheet", exact=True)
    sheet.set_input_files(as_upload("sheet.csv", b"file,plot\nabsent.jpg,south\n"))
    button(page, "Start the survey").click()
    expect(page.get_by_role("alert")).to_contain_text("absent.jpg")
    sheet.set_input_files(as_upload("sheet.csv", b"file,plot\n7.jpg,south\n"))
    id = start(page)
    assert len(parts) == 3 and parts[0] == parts[1] != parts[2]
    assert {plot.plot: plot.photos for plot in client.survey_plots(id)} == {"north": 100, "south": 1}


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


def test_opening_a_survey_reads_one_page_however_large_it_is(desktop, api):
    path = survey_path(post_survey(api.http, {"all.zip": zipped(many_photos(120, plots=60))}))
    wait_for_job(api.http, path)
    asked = []
    desktop.on("request", lambda request: path in request.url and asked.append(request.url.split(path)[1]))
    desktop.goto(path.replace("/v1", "/#"))
    expect(desktop.get_by_text("1–25 of 60")).to_be_visible()
    expect(desktop.get_by_text("Nothing to map")).to_be_visible()
    assert sorted(asked) == ["", "/map", "/plots?limit=25&offset=0"]
    button(desktop, "Next").click()
    expect(desktop.get_by_role("rowheader").first).to_have_text("bed 25")
    with desktop.expect_request("**/plots?confidence=0.9&limit=25&offset=25"):
        desktop.get_by_label("Confidence").fill("90")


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
        page.goto(path.replace("/v1", "/#"))
        expect(page.locator(".leaflet-tile-loaded").first).to_be_attached()
        expect(page.get_by_label("Map")).to_contain_text(HOSTILE)
        assert_tidy(page)
        public = api.http.get("/")
        assert "secret" not in public.text + str(public.headers)
