import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import HOSTILE, as_upload, assert_tidy, button, watched_page
from tests.support.photos import COLOURS, disc_photo, encode, exif

DISCS = [("red", 100, 100, 40), ("red", 400, 100, 40), ("blue", 250, 262, 40)]
# What a camera does to an upright picture before it stores each EXIF orientation.
STORED_AS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
}


def photo(format="JPEG", orientation=None):
    picture = disc_photo(640, 480, DISCS)
    if orientation is None:
        return encode(picture, format)
    tags = exif(orientation=orientation).tobytes()
    return encode(picture.transpose(STORED_AS[orientation]), format, exif=tags)


def examine(page, name, content):
    page.get_by_label("Choose a photo").set_input_files(as_upload(name, content))
    expect(page.locator(".small-print")).to_contain_text(name)


def assert_boxes_sit_on_discs(page, count=3):
    """On the screen itself: each box is filled with its own disc's colour, as a circle fills a square."""
    boxes = page.locator(".overlay rect")
    expect(boxes).to_have_count(count)
    page.locator(".stage").scroll_into_view_if_needed()
    screen = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB"), int)
    for box in boxes.all():
        place = box.bounding_box()
        left, top, width, height = (round(place[name]) for name in ("x", "y", "width", "height"))
        is_first_class = box.get_attribute("stroke").startswith("hsl(316")
        inside = screen[top : top + height, left : left + width]
        on_disc = np.abs(inside - COLOURS["red" if is_first_class else "blue"]).max(axis=2) < 40
        assert 0.5 < on_disc.mean() < 0.95


def test_detecting_filtering_and_the_heatmap(page, client):
    page.goto("/")
    page.get_by_label("Model").select_option("tags")
    expect(page.get_by_role("heading", name="What tags knows")).to_be_visible()
    expect(page.get_by_text("Red and blue discs on green.")).to_be_visible()
    examine(page, f"{HOSTILE}.jpg", photo())
    expect(page.get_by_role("heading", name="3 found")).to_be_visible()
    expect(page.locator(".count:visible")).to_have_text([f"{HOSTILE}2", "constructor1"], use_inner_text=False)
    assert_boxes_sit_on_discs(page)
    assert_tidy(page)

    for percent in (5, 70, 99):
        page.get_by_label("Confidence").fill(str(percent))
        expected = client.detect("tags", photo(), confidence=percent / 100)
        expect(page.locator(".overlay rect")).to_have_count(len(expected.detections))
    page.get_by_role("button", name="Reset to").click()

    page.get_by_role("checkbox", name=HOSTILE).uncheck()
    assert_boxes_sit_on_discs(page, count=1)
    before = page.locator(".picture img").get_attribute("src")
    with page.expect_request("**/detect?format=heatmap&classes=constructor"):
        page.get_by_label("Heatmap").check()
    expect(page.locator(".picture img")).not_to_have_attribute("src", before)
    expect(page.locator(".overlay rect")).to_have_count(0)

    page.get_by_label("Boxes").check()
    small = page.locator(".overlay rect").bounding_box()["width"]
    page.get_by_role("button", name="Zoom to constructor").click()
    assert page.locator(".overlay rect").bounding_box()["width"] > 1.3 * small
    assert_boxes_sit_on_discs(page, count=1)


def test_boxes_sit_on_their_objects_in_rotated_and_heic_photos(page):
    page.goto("/#/detect?model=discs")
    saved = [
        *(("JPEG", turn) for turn in STORED_AS),
        ("HEIF", None),
        ("HEIF", 6),
        ("WEBP", 3),
        ("TIFF", None),
    ]
    for format, orientation in saved:
        examine(page, f"{format}-{orientation}.jpg", photo(format, orientation))
        expect(page.locator(".small-print")).to_contain_text("640 × 480")
        assert_boxes_sit_on_discs(page)


def test_the_keyboard_alone_chooses_a_photo_zooms_and_moves_the_slider(desktop):
    page = desktop
    page.on("filechooser", lambda chooser: chooser.set_files(as_upload("a.jpg", photo())))
    page.goto("/#/detect?model=discs")
    page.get_by_label("Model").focus()
    page.keyboard.press("Tab")
    expect(page.get_by_label("Choose a photo")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".overlay[viewBox]")).to_be_attached()
    expect(page.get_by_label("Choose a photo")).to_be_focused()
    page.locator(".stage").focus()

    def view():
        return [float(value) for value in page.locator(".overlay").get_attribute("viewBox").split()]

    whole = view()
    page.keyboard.type("++")
    zoomed = view()
    assert zoomed[2] == pytest.approx(whole[2] / 1.6**2)
    page.keyboard.press("ArrowRight")
    assert view()[0] > zoomed[0]
    page.keyboard.press("0")
    assert view() == whole

    slider = page.get_by_label("Confidence")
    for _ in range(12):
        if not slider.evaluate("input => input === document.activeElement"):
            page.keyboard.press("Tab")
    page.keyboard.press("End")
    expect(slider).to_have_attribute("aria-valuetext", "99%")


def test_two_fingers_zoom(browser, api):
    with watched_page(browser, api.url, "phone", api.key) as page:
        page.goto("/#/detect?model=discs")
        expect(page.get_by_label("Take a photo")).to_have_attribute("capture", "environment")
        expect(page.get_by_text("Take a photo")).to_be_visible()
        examine(page, "a.jpg", photo())
        stage, small = (page.locator(name).bounding_box() for name in (".stage", ".picture"))
        x, y = stage["x"] + stage["width"] / 2, stage["y"] + stage["height"] / 2
        touch = page.context.new_cdp_session(page)
        for kind, gap in (("touchStart", 30), ("touchMove", 60), ("touchMove", 90), ("touchEnd", 0)):
            fingers = [{"x": x - gap, "y": y, "id": 0}, {"x": x + gap, "y": y, "id": 1}] if gap else []
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        assert page.locator(".picture").bounding_box()["width"] == pytest.approx(3 * small["width"], rel=0.05)
        button(page, "Show the whole photo").click()
        assert page.locator(".picture").bounding_box() == small


def test_a_damaged_photo_is_named_and_the_next_one_works(desktop):
    desktop.expected.append("status of 422")
    desktop.goto("/#/detect?model=discs")
    desktop.get_by_label("Choose a photo").set_input_files(as_upload("cut.jpg", photo()[:3000]))
    expect(desktop.get_by_role("alert")).to_contain_text("cut.jpg")
    examine(desktop, "whole.jpg", photo())
    expect(desktop.get_by_role("alert")).to_have_count(0)


def test_a_new_photo_replaces_one_that_is_still_being_examined(desktop):
    desktop.goto("/#/detect?model=discs")
    desktop.route("**/detect?*", lambda _: None, times=1)
    with desktop.expect_request("**/detect?*"):
        desktop.get_by_label("Choose a photo").set_input_files(as_upload("slow.jpg", photo()))
    expect(desktop.get_by_text("Examining slow.jpg")).to_be_visible()
    examine(desktop, "next.jpg", photo())
