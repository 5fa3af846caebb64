import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from leafscout_core.imaging.draw import class_colours
from tests.support.browser import (
    HOSTILE,
    as_upload,
    assert_tidy,
    at,
    button,
    expect_boxes,
    follow,
    row,
    touch,
    view_of,
    watched_page,
)
from tests.support.photos import COLOURS, disc_photo, encode, exif

pytestmark = pytest.mark.slow

DISCS = [("red", 100, 100, 40), ("red", 400, 100, 40), ("blue", 250, 262, 40)]
# What a camera does to an upright picture before it stores each EXIF orientation.
STORED_AS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
}
UPSIDE_DOWN = (
    b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
    b'<rdf:Description xmlns:tiff="http://ns.adobe.com/tiff/1.0/" tiff:Orientation="3"/>'
    b"</rdf:RDF></x:xmpmeta>"
)


def photo(format="JPEG", orientation=None):
    picture = disc_photo(640, 480, DISCS)
    if orientation is None:
        return encode(picture, format)
    tags = exif(orientation=orientation).tobytes()
    return encode(picture.transpose(STORED_AS[orientation]), format, exif=tags)


def examine(page, name, content):
    page.get_by_label("Choose a photo").set_input_files(as_upload(name, content))
    expect(page.locator(".small-print")).to_contain_text(name)


def pixels(page):
    view_of(page)
    return np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB"), int)


def assert_boxes_sit_on_discs(page, discs=DISCS, classes=("red", "blue")):
    """On the screen itself: each disc shows in its place, inside a box of the server's colour for it."""
    expect_boxes(page, len(discs))
    page.locator(".stage").scroll_into_view_if_needed()
    screen, colours = pixels(page), class_colours(classes)
    for name, x, y, radius in discs:
        left, middle = map(round, at(page, x - 1.4 * radius, y))
        right = round(at(page, x + 1.4 * radius, y)[0])
        halves = np.array_split(screen[middle, left:right], 2)
        assert np.abs(halves[1][0] - COLOURS[name]).max() < 40
        outline = colours[list(COLOURS).index(name)]
        assert all(np.abs(half - outline).max(axis=1).min() < 60 for half in halves)


def test_detecting_filtering_and_the_heatmap(page, client):
    classes = (HOSTILE, "constructor")
    page.goto("/")
    expect(page.get_by_role("heading", name="What are you looking for?")).to_be_visible()
    follow(page, "tags")
    expect(page.get_by_role("heading", name="What tags knows")).to_be_visible()
    expect(row(page, "Parts", "Detector")).to_contain_text(f"{HOSTILE}, constructorCPU")
    examine(page, f"{HOSTILE}.jpg", photo())
    expect(page.get_by_role("heading", name="3 found")).to_be_in_viewport(ratio=1)
    assert page.locator(".total").bounding_box()["y"] < page.viewport_size["height"] - 120
    expect(page.locator(".count:visible")).to_have_text([f"{HOSTILE}2", "constructor1"], use_inner_text=False)
    assert_boxes_sit_on_discs(page, classes=classes)
    assert_tidy(page)

    for percent in (5, 70, 99):
        page.get_by_label("Confidence").fill(str(percent))
        expect_boxes(page, len(client.detect("tags", photo(), confidence=percent / 100).detections))
    page.get_by_role("button", name="Reset to").click()

    page.get_by_role("checkbox", name=HOSTILE).uncheck()
    assert_boxes_sit_on_discs(page, DISCS[2:], classes)
    page.context.set_offline(True)  # no view needs the server again
    page.get_by_role("radio", name="Heatmap").check()
    expect(page.get_by_label("Heatmap colours")).to_contain_text("constructor")
    page.locator(".stage").scroll_into_view_if_needed()
    screen = pixels(page)
    hidden, glowing = (screen[tuple(map(round, at(page, *disc[1:3])[::-1]))] for disc in DISCS[1:])
    assert np.ptp(hidden) < 10 and np.abs(glowing - class_colours(classes)[1]).max() < 60

    page.get_by_role("radio", name="Boxes").check()
    whole = view_of(page)
    page.get_by_role("button", name="Zoom to constructor").click()
    assert view_of(page)[2] - view_of(page)[0] < (whole[2] - whole[0]) / 2
    assert_boxes_sit_on_discs(page, DISCS[2:], classes)


def test_boxes_sit_on_their_objects_however_the_photo_was_turned_and_one_upload_serves(desktop):
    page, uploads = desktop, []
    page.on("request", lambda request: request.method == "POST" and uploads.append(request.url))
    page.goto("/#/detect?model=discs")
    formats = [*(("JPEG", turn) for turn in STORED_AS), ("HEIF", 6), ("WEBP", 3), ("PNG", 3), ("TIFF", None)]
    saved = {f"{format}-{turn}.jpg": photo(format, turn) for format, turn in formats}
    saved["xmp.jpg"] = encode(disc_photo(640, 480, DISCS).transpose(STORED_AS[3]), xmp=UPSIDE_DOWN)
    for name, content in saved.items():
        examine(page, name, content)
        expect(page.locator(".small-print")).to_contain_text("640 × 480")
        assert_boxes_sit_on_discs(page)
        page.get_by_role("radio", name="Heatmap").check()
    assert len(uploads) == len(saved)


def test_an_empty_result_offers_the_other_models_and_the_choice_is_remembered(desktop):
    desktop.goto("/#/detect?model=discs")
    examine(desktop, "bare.jpg", encode(disc_photo(discs=[])))
    expect(desktop.get_by_role("heading", name="Nothing found")).to_be_visible()
    button(desktop, "Try leaves").click()
    expect(desktop.locator(".small-print")).to_contain_text("by leaves:1")
    desktop.goto("/")
    expect(desktop.get_by_label("Model")).to_have_value("leaves")


def test_the_keyboard_alone_chooses_a_photo_zooms_and_moves_the_slider(desktop):
    page = desktop
    page.on("filechooser", lambda chooser: chooser.set_files(as_upload("a.jpg", photo())))
    page.goto("/#/detect?model=discs")
    page.get_by_label("Model").focus()
    page.keyboard.press("Tab")
    expect(page.get_by_label("Choose a photo")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".stage[data-view]")).to_be_attached()
    expect(page.get_by_label("Choose a photo")).to_be_focused()
    page.locator(".stage").focus()

    whole = view_of(page)
    page.keyboard.type("++")
    zoomed = view_of(page)
    assert zoomed[2] - zoomed[0] == pytest.approx((whole[2] - whole[0]) / 1.6**2)
    page.keyboard.press("ArrowRight")
    assert view_of(page)[0] > zoomed[0]
    page.keyboard.press("0")
    assert view_of(page) == whole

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
        whole, (x, y) = view_of(page), at(page, 320, 240)
        touch(page, *([(x - gap, y), (x + gap, y)] for gap in (30, 60, 90)))
        left, _, right, _ = view_of(page)
        assert right - left == pytest.approx((whole[2] - whole[0]) / 3, rel=0.05)
        button(page, "Show the whole photo").click()
        assert view_of(page) == whole


def test_a_damaged_photo_is_named_and_the_next_one_works(desktop):
    desktop.expected.append("status of 422")
    desktop.goto("/#/detect?model=discs")
    desktop.get_by_label("Choose a photo").set_input_files(as_upload("cut.jpg", photo()[:3000]))
    expect(desktop.get_by_role("alert")).to_contain_text("cut.jpg")
    examine(desktop, "whole.jpg", photo())
    expect(desktop.get_by_role("alert")).to_have_count(0)


def test_an_upload_can_be_cancelled_or_replaced_and_a_huge_photo_is_not_sent(desktop, api, tmp_path):
    desktop.goto("/#/detect?model=discs")
    desktop.route("**/detect?*", lambda _: None, times=2)
    for cancels in (True, False):
        with desktop.expect_request("**/detect?*"):
            desktop.get_by_label("Choose a photo").set_input_files(as_upload("slow.jpg", photo()))
        expect(desktop.get_by_role("progressbar", name="Sending slow.jpg")).to_be_visible()
        if cancels:
            button(desktop, "Cancel the upload").click()
            expect(desktop.get_by_text("Start with a photo")).to_be_visible()
    examine(desktop, "next.jpg", photo())
    with (tmp_path / "huge.jpg").open("wb") as file:
        file.truncate(140 * 2**20)
    desktop.get_by_label("Choose a photo").set_input_files(tmp_path / "huge.jpg")
    expect(desktop.get_by_role("alert")).to_contain_text("huge.jpg is 146.8 MB, and the limit is 134.2 MB")
