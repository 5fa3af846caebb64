"""The review editor, by mouse, finger and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    HOSTILE,
    assert_tidy,
    button,
    confirm,
    drag,
    expect_boxes,
    follow,
    open_survey,
    tap,
    view_of,
)
from tests.support.photos import disc_photo, encode
from tests.support.service import wait_for_job
from tests.support.surveys import photo, post_survey, survey_path

pytestmark = pytest.mark.slow

# The first discs of `photo()`, and bare places.
FIRST, SECOND, BARE, FAR = (40, 40), (100, 40), (70, 120), (190, 110)


def edit(page, api, content=None, **fields):
    """Opens the editor on a new survey's only photo, and gives the review's path."""
    files = {"bed/a.jpg": content or photo(2, 1)}
    path = survey_path(post_survey(api.http, files, thresholds={"red": 2.5}, **fields))
    wait_for_job(api.http, path)
    open_survey(page, f"{path}/photos/1/review")
    view_of(page)
    return f"{path}/photos/1/review"


def save(page, name="Save"):
    button(page, name).click()
    expect(page.get_by_role("table", name="Plots")).to_be_visible()


def centres(review):
    """Each mark's label and centre, to the nearest ten pixels."""
    return sorted(
        (
            mark["label"],
            *(round((mark["box"][f"{axis}1"] + mark["box"][f"{axis}2"]) / 2, -1) for axis in "xy"),
        )
        for mark in review["boxes"]
    )


def test_taps_and_drags_mark_remove_and_relabel_and_can_be_undone(page, api):
    path = edit(page, api)
    expect_boxes(page, 3)
    expect(button(page, "All correct")).to_be_in_viewport(ratio=1)
    tap(page, *BARE)
    expect_boxes(page, 4)
    tap(page, *FIRST)
    expect_boxes(page, 3)
    button(page, "Undo").click()
    expect_boxes(page, 4)
    button(page, "Redo").click()
    page.get_by_label("Name another kind").fill(HOSTILE)
    page.keyboard.press("Enter")
    tap(page, *SECOND)
    drag(page, (170, 100), (210, 120))
    expect_boxes(page, 4)
    assert_tidy(page)
    save(page)

    review = api.http.get(path).json()
    assert centres(review) == [(HOSTILE, *SECOND), (HOSTILE, *FAR), ("blue", 160, 40), ("red", *BARE)]
    tapped, dragged = (mark["box"] for mark in review["boxes"][-2:])
    assert tapped["x2"] - tapped["x1"] == pytest.approx(32, abs=5)
    assert list(dragged.values()) == pytest.approx([170, 100, 210, 120], abs=1.5)
    expect(page.get_by_text("1 reviewed by a person")).to_be_visible()


def test_the_keyboard_alone_reviews_and_a_review_can_be_taken_back(desktop, api):
    page, path = desktop, edit(desktop, api, photo(3, 0))  # one kind, as the first mark may be any
    page.locator(".stage").focus()
    for key in (
        ".",
        "Delete",
        "Control+z",
        "2",
        "Space",
        "Shift+ArrowDown",
        "Shift+ArrowDown",
        "Shift+ArrowDown",
    ):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="blue 1")).to_have_attribute("aria-pressed", "true")
    for key in ("b", "Shift+ArrowDown", "Shift+ArrowRight", "b"):
        page.keyboard.press(key)
    expect_boxes(page, 4)
    page.keyboard.press("Tab")
    button(page, "Save").press("Enter")
    expect(page.get_by_role("table", name="Plots")).to_be_visible()
    assert [label for label, *_ in centres(api.http.get(path).json())] == ["blue"] * 2 + ["red"] * 2

    open_survey(page, path.removesuffix("/review"))
    expect(page.get_by_role("heading", name="4 marked")).to_be_visible()
    follow(page, "Change the review")
    button(page, "Take the review back").click()
    confirm(page, "Take it back")
    expect(page.get_by_role("heading", name="3 found")).to_be_visible()


def test_weak_candidates_can_be_accepted(desktop, api):
    path = edit(desktop, api, confidence=0.999)
    expect_boxes(desktop, 0)
    tap(desktop, FIRST[0] + 4, FIRST[1] + 4)
    button(desktop, "Accept 1 suggestion").click()
    save(desktop)
    review = api.http.get(path).json()
    assert centres(review) == [("red", *FIRST), ("red", *SECOND)]
    assert all(
        mark["box"] in [one["box"] for one in review["model"]["candidates"]] for mark in review["boxes"]
    )


def test_a_large_photo_is_stepped_through_until_all_of_it_was_seen(desktop, api):
    page = desktop
    path = edit(page, api, encode(disc_photo(2000, 1200, [])))
    expect(button(page, "Next part")).to_be_visible()
    button(page, "All correct").click()
    expect(page.get_by_role("dialog")).to_contain_text("You have not looked closely")
    confirm(page, "Go back")
    views = [view_of(page)]
    while button(page, "Next part").is_visible():
        page.keyboard.press("n")
        views.append(view_of(page))
    assert 4 <= len(views) <= 12 and all(right - left < 1000 for left, _, right, _ in views)
    for x, y in ((x, y) for x in range(1, 2000, 37) for y in range(1, 1200, 37)):
        assert any(left <= x <= right and top <= y <= bottom for left, top, right, bottom in views)
    page.reload()
    expect(page.get_by_text("100% seen")).to_be_visible()
    save(page, "All correct")
    assert api.http.get(path).json()["reviewed"]


def test_marks_outlive_a_reload_and_a_cut_network(phone, api):
    page, path = phone, edit(phone, api)
    page.expected += ["ERR_INTERNET_DISCONNECTED", "ERR_FAILED", "status of 409"]
    tap(page, *BARE)
    page.reload()
    expect(page.get_by_text("Your unsaved changes are back.")).to_be_visible()
    expect_boxes(page, 4)

    def arrive_unanswered(route):
        route.fetch()
        page.context.set_offline(True)
        route.abort()

    page.route(f"**{path}", arrive_unanswered, times=1)
    button(page, "Save").click()
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    tap(page, *FAR)
    page.context.set_offline(False)
    expect(page.get_by_role("table", name="Plots")).to_be_visible()
    assert len(api.http.get(path).json()["boxes"]) == 5
    assert "draft" not in page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.parametrize(("answer", "boxes"), [("Keep theirs", 0), ("Replace it with mine", 4)])
def test_a_second_reviewer_is_asked_before_replacing_the_first(desktop, api, answer, boxes):
    path = edit(desktop, api)
    desktop.expected.append("status of 409")
    tap(desktop, *BARE)
    api.http.put(path, json={"boxes": [], "revision": 0}).raise_for_status()
    desktop.reload()  # the draft still began before their review
    button(desktop, "Save").click()
    expect(desktop.get_by_role("dialog")).to_contain_text("A review with 0 marks")
    confirm(desktop, answer)
    expect(desktop.get_by_role("table", name="Plots")).to_be_visible()
    assert len(api.http.get(path).json()["boxes"]) == boxes


def test_naming_a_plant_renames_its_leaves_and_can_name_its_plots_other_photos(phone, api):
    files = {"tree 1/a.jpg": photo(2), "tree 1/b.jpg": photo(0, 1), "tree 2/a.jpg": photo(1)}
    path = survey_path(post_survey(api.http, files))
    wait_for_job(api.http, path)
    open_survey(phone, f"{path}/photos/1/review")
    phone.get_by_label("Which species is this?").fill("field maple")
    phone.get_by_label("The same in 1 more photo of tree 1").check()
    button(phone, "Save").click()
    expect(phone.get_by_role("heading", level=1)).to_contain_text("tree 2/a.jpg")
    reviews = [api.http.get(f"{path}/photos/{number}/review").json() for number in (1, 2, 3)]
    assert [review["species"] for review in reviews] == ["field maple", "field maple", None]
    assert [len(review["boxes"]) for review in reviews] == [2, 1, 0]
    assert {mark["label"] for review in reviews for mark in review["boxes"]} == {"field maple"}


def test_close_ups_say_how_many_more_there_are_and_a_large_one_zooms(desktop, api):
    path = edit(desktop, api)
    corners = [(20, 20, 140, 120), *((x, 170, x + 6, 176) for x in range(0, 232, 8))]
    boxes = [
        {"label": "red", "box": dict(zip(("x1", "y1", "x2", "y2"), one, strict=True))} for one in corners
    ]
    api.http.put(path, json={"boxes": boxes}).raise_for_status()
    open_survey(desktop, path.removesuffix("/review"))
    button(desktop, "6 more").click()
    expect(button(desktop, "Zoom to red")).to_have_count(30)
    button(desktop, "Zoom to red").first.click()
    _, top, _, bottom = view_of(desktop)
    assert (top, bottom) == pytest.approx((20, 120), abs=5)
