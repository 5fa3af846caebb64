"""Chromium for tests, and what a person does on the web page."""

import os
import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from leafscout_core.datasets.formats.write import write_files
from tests.support.needs import missing

SCREENS = {
    "phone": {"viewport": {"width": 375, "height": 740}, "is_mobile": True, "has_touch": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
TIMEOUT_MS = int(os.environ.get("LEAFSCOUT_TEST_BROWSER_TIMEOUT_MS", 120_000))
HOSTILE = "<img src=x onerror=alert(1)>"


@contextmanager
def chromium():
    program = os.environ.get("LEAFSCOUT_TEST_BROWSER") or shutil.which("chromium")
    if not program:
        missing("Install Chromium, or set LEAFSCOUT_TEST_BROWSER to its path.")
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield browser
        browser.close()


@contextmanager
def watched_page(browser, url, screen="desktop", key=None, **options):
    """A page that must log no error, open no alert and ask no other host, but for what is in `expected`."""
    context = browser.new_context(base_url=url, locale="en-GB", **{**SCREENS[screen], **options})
    context.set_default_timeout(TIMEOUT_MS)
    if key:
        context.add_init_script(f"sessionStorage.setItem('leafscout.key', '{key}')")
    page = context.new_page()
    page.expected, faults = [], []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(f"{error}\n{error.stack}"))
    page.on("dialog", lambda dialog: (faults.append(f"a dialog: {dialog.message}"), dialog.dismiss()))
    own = (url, f"blob:{url}", "data:")
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    try:
        yield page
    finally:
        context.close()
    unexpected = [fault for fault in faults if not any(text in fault for text in page.expected)]
    assert not unexpected, unexpected


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def confirm(page, name):
    button(page.get_by_role("dialog"), name).click()


def row(page, table, text):
    return page.get_by_role("table", name=table).locator("tbody tr").filter(has_text=text)


def as_upload(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def job_id(page):
    page.wait_for_url(re.compile(r"/[0-9a-f]{16}(\?.*)?$"))
    return re.search(r"[0-9a-f]{16}", page.url)[0]


def assert_tidy(page):
    """Nothing sticks out sideways, no user's text became an element, and no JavaScript value leaked."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.locator("img[src=x], main b").count() == 0
    assert not re.search(r"undefined|NaN|\bnull\b|\[object", page.locator("body").inner_text())


def at(page, x, y):
    """Where a pixel of the photo is on the screen."""
    stage = page.locator(".stage[data-view]")
    left, top, right, _ = view_of(page)
    place = stage.bounding_box()
    scale = place["width"] / (right - left)
    return place["x"] + (x - left) * scale, place["y"] + (y - top) * scale


def view_of(page):
    """The part of the photo that is shown, once the next frame is drawn."""
    script = "stage => new Promise(requestAnimationFrame).then(() => stage.dataset.view)"
    return [float(value) for value in page.locator(".stage[data-view]").evaluate(script).split()]


def is_phone(page):
    return page.viewport_size == SCREENS["phone"]["viewport"]


def tap(page, x, y):
    (page.touchscreen.tap if is_phone(page) else page.mouse.click)(*at(page, x, y))


def drag(page, start, end):
    """With a finger on a phone, between two pixels of the photo."""
    (x1, y1), (x2, y2) = at(page, *start), at(page, *end)
    if is_phone(page):
        return touch(page, [(x1, y1)], [((x1 + x2) / 2, (y1 + y2) / 2)], [(x2, y2)], [(x2, y2)])
    page.mouse.move(x1, y1)
    page.mouse.down()
    page.mouse.move(x2, y2, steps=2)
    return page.mouse.up()


def touch(page, *steps):
    """Each step is where the fingers are. They are lifted after the last."""
    screen = page.context.new_cdp_session(page)
    for index, fingers in enumerate([*steps, []]):
        kind = "touchMove" if index and fingers else "touchStart" if fingers else "touchEnd"
        points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(fingers)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def expect_boxes(page, count):
    expect(page.locator(".viewer")).to_have_attribute("data-boxes", str(count))


def open_survey(page, path):
    page.goto(path.replace("/v1", "/#"))


def start_survey(page):
    button(page, "Start the survey").click()
    id = job_id(page)
    expect(page.locator(".facts")).to_contain_text("Done")
    return id


def write_photos(folder, files):
    write_files(((name, [content]) for name, content in files.items()), folder)
    return folder
