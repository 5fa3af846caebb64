from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    HOSTILE,
    as_upload,
    assert_tidy,
    button,
    confirm,
    follow,
    open_survey,
    row,
    start_survey,
    watched_page,
)
from tests.support.photos import exif
from tests.support.registry import add_model
from tests.support.service import wait_for_job
from tests.support.surveys import many_photos, photo, post_survey, survey_path, zipped

pytestmark = pytest.mark.slow

GRID = "Plots by week"


def upload_week(page, site, reds, *, taken_on=None, typed_date=None):
    """One photo for each plot, with so many red discs."""
    taken_at = taken_on and datetime(2026, 6, taken_on, 9)
    files = {
        f"{plot}/1.jpg": photo(red, exif=exif(location=(43.467 + place / 1000, 11.885), taken_at=taken_at))
        for place, (plot, red) in enumerate(reds.items())
    }
    follow(page, "New survey")
    page.get_by_label("Choose photos or zips").set_input_files(as_upload("traps.zip", zipped(files)))
    expect(page.get_by_label("Model", exact=True)).to_be_hidden()
    if typed_date:
        page.get_by_label("Date").fill(typed_date)
    start_survey(page)
    follow(page, site)


def expect_weeks(page, plots):
    grid = page.get_by_role("table", name=GRID)
    expect(grid.get_by_role("rowheader")).to_have_text(list(plots))
    expect(grid.locator(".visit")).to_have_text([cell for cells in plots.values() for cell in cells.split()])


def test_three_weeks_with_a_renamed_plot_a_late_upload_and_a_new_model_give_the_right_trend(browser, api):
    add_model(api.http, "discs-taught")
    site, renamed = f"Greenhouse {HOSTILE}", f"Door {HOSTILE}"
    # West of Greenwich, where a date that is read as UTC falls on the day before.
    with watched_page(browser, api.url, key=api.key, timezone_id="America/Los_Angeles") as page:
        page.goto("/#/sites")
        follow(page, "New site")
        page.get_by_label("Name").fill(site)
        page.get_by_label("Model").select_option("discs")
        page.get_by_role("spinbutton", name="red").fill("3")
        button(page, "Make the site").click()
        expect(page.get_by_text("No results yet")).to_be_visible()

        upload_week(page, site, {"Trap A": 4, "Trap B": 1, "Trap C": 0}, taken_on=1)
        follow(page, "Trap B")
        page.get_by_label("New name").fill(renamed)
        button(page, "Rename").click()
        expect(page.get_by_role("heading", level=1)).to_have_text(renamed)
        follow(page, site)

        follow(page, "Settings")
        page.get_by_label("Model").select_option("discs-taught")
        expect(page.get_by_role("spinbutton", name="red")).to_have_value("3")
        button(page, "Save").click()
        # The second week's photos are forgotten for now, and the scout still writes the old name.
        upload_week(page, site, {"trap  a": 1, "Trap B": 5}, taken_on=15)
        follow(page, "Settings")
        page.get_by_label("Model").select_option("discs")
        button(page, "Save").click()
        upload_week(page, site, {"Trap A": 2, "TRAP B": 2, "Trap C": 1}, typed_date="2026-06-08")

        expect(page.get_by_role("heading", name="Week of 15 Jun 2026")).to_be_visible()
        expect(page.get_by_role("table", name=GRID).get_by_role("columnheader")).to_have_text(
            ["Plot", "Status", "1 Jun", "8 Jun", "New model15 Jun"]
        )
        expect_weeks(page, {renamed: "1 2 5", "Trap C": "0 1 –", "Trap A": "4 2 1"})
        expect(page.locator(".weeks .exceeded")).to_have_text(["5", "4"])
        expect(row(page, GRID, "Trap C")).to_contain_text("Not visitedLast on 8 Jun")
        expect(page.locator(".map-card")).to_have_attribute("data-points", "3")
        assert_tidy(page)
        page.get_by_role("button", name="Not visited").click()
        expect_weeks(page, {"Trap C": "0 1 –"})
        page.get_by_role("button", name="Need action").click()
        expect_weeks(page, {renamed: "1 2 5"})

        page.get_by_role("link", name=f"{renamed} · 1 plot · Needs action").press("Enter")
        expect(page.locator(".curve").first.locator("title")).to_have_text(
            ["red, 1 Jun 2026: 1", "red, 8 Jun 2026: 2", "red, 15 Jun 2026: 5"]
        )
        mark, last_dot = page.locator(".chart .mark line"), page.locator(".curve circle").last
        assert mark.get_attribute("x1") == last_dot.get_attribute("cx")
        assert_tidy(page)
        page.go_back()
        page.locator(".weeks .visit").first.click()
        expect(page.locator(".gallery .file")).to_have_text(["Trap B/1.jpg"])


def new_site(api, name, **thresholds):
    body = {"name": name, "model": "discs", "action_thresholds": thresholds}
    return api.http.post("/v1/sites", json=body).raise_for_status().json()["id"]


def finished_survey(api, files, **fields):
    path = survey_path(post_survey(api.http, files, **fields))
    wait_for_job(api.http, path)
    return path


def test_a_survey_is_corrected_and_moved_into_a_site_whose_plots_are_then_merged(phone, api):
    site = new_site(api, "Orchard", red=3)
    finished_survey(api, {"Row 1/a.jpg": photo(1)}, site=site, surveyed_on="2026-05-04")
    open_survey(phone, finished_survey(api, {"First row/a.jpg": photo(4)}, thresholds={"red": 30}))
    follow(phone, "Edit")
    phone.get_by_label("Date").fill("2026-05-12")
    phone.get_by_role("spinbutton", name="red").fill("3")
    phone.get_by_label("Site").select_option(label="Orchard")
    assert_tidy(phone)
    button(phone, "Save").click()
    expect(phone.locator(".facts")).to_contain_text("12 May 2026")
    follow(phone, "Orchard")
    expect_weeks(phone, {"First row": "– 4", "Row 1": "1 –"})

    follow(phone, "First row")
    phone.get_by_label("It is the same plot as").select_option(label="Row 1")
    button(phone, "Merge").click()
    confirm(phone, "Merge them")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Row 1")
    assert_tidy(phone)
    follow(phone, "Orchard")
    expect_weeks(phone, {"Row 1": "1 4"})
    expect(row(phone, GRID, "Row 1")).to_contain_text("Needs actionred↑ from 1 to 4")
    assert_tidy(phone)

    follow(phone, "Settings")
    phone.get_by_role("spinbutton", name="red").fill("0.5")
    phone.get_by_label("past surveys too").check()
    assert_tidy(phone)
    button(phone, "Save").click()
    expect(phone.locator(".weeks .exceeded")).to_have_text(["1", "4"])


def test_a_site_opens_with_one_page_of_its_plots_and_finds_the_others(desktop, api):
    site = new_site(api, "Farm", red=50)
    finished_survey(api, {"all.zip": zipped(many_photos(30, plots=30))}, site=site)
    asked = []
    desktop.on("request", lambda request: site in request.url and asked.append(request.url.split(site)[1]))
    desktop.goto(f"/#/sites/{site}")
    expect(desktop.get_by_text("1–25 of 30")).to_be_visible()
    expect(desktop.get_by_role("heading", name="This week")).to_be_visible()
    assert [one.split("?")[0] for one in asked if one] == ["/overview", "/surveys"]
    desktop.get_by_label("Find a plot").fill("BED 29")
    expect_weeks(desktop, {"bed 29": "1"})
    desktop.reload()
    expect_weeks(desktop, {"bed 29": "1"})
