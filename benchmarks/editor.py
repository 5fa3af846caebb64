"""How fluid the review editor is with 2,000 boxes on an 18-megapixel photo, in Chromium with no GPU.

python -m benchmarks.editor
"""

import tempfile

import numpy as np
from PIL import Image

from tests.support.browser import (
    SCREENS,
    at,
    button,
    chromium,
    expect_boxes,
    open_survey,
    view_of,
    watched_page,
)
from tests.support.photos import encode
from tests.support.registry import add_model
from tests.support.service import serve, wait_for_job
from tests.support.surveys import post_survey, survey_path

WIDTH, HEIGHT = 5184, 3456
BOXES, BOX_PIXELS = 2000, 20
FRAMES = 120
DENSITIES = {"desktop": 1, "phone": 3}

# One event a frame, as a hand would give them. A frame that is late lengthens the gap to the next.
FRAME_GAPS = """async ([gesture, frames, x, y]) => {
    const stage = document.querySelector(".stage"), at = { clientX: x, clientY: y, bubbles: true };
    const pointer = (type, more) =>
        stage.dispatchEvent(new PointerEvent(type, { ...at, pointerId: 1, pointerType: "mouse", ...more }));
    const wheel = (deltaY) => stage.dispatchEvent(new WheelEvent("wheel", { ...at, deltaY }));
    const tap = (place) => ["pointerdown", "pointerup"].map((type) => pointer(type, place));
    const wave = (index) => 120 * Math.sin(index / 10);
    const steps = {
        zoom: (index) => wheel(index % 60 < 30 ? -25 : 25),
        pan: (index) => pointer("pointermove", { clientX: x + wave(index) }),
        tap: (index) => tap({ clientX: x + wave(index) }),
    };
    if (gesture === "pan") pointer("pointerdown", { button: 2 });
    const gaps = [];
    for (let index = 0, last = performance.now(); index < frames; index++) {
        steps[gesture](index);
        await new Promise(requestAnimationFrame);
        gaps.push(performance.now() - last);
        last = performance.now();
    }
    pointer("pointercancel");
    return gaps;
}"""


def reviewed_photo(http):
    random = np.random.default_rng(0)
    grain = random.normal((70, 130, 60), 25, (HEIGHT // 4, WIDTH // 4, 3)).clip(0, 255).astype(np.uint8)
    content = encode(Image.fromarray(grain).resize((WIDTH, HEIGHT)))
    path = survey_path(post_survey(http, {"bed/a.jpg": content}, thresholds={"red": 5}))
    wait_for_job(http, path)
    corners = random.uniform(0, (WIDTH - BOX_PIXELS, HEIGHT - BOX_PIXELS), (BOXES, 2)).tolist()
    boxes = [
        {"label": "red", "box": {"x1": x, "y1": y, "x2": x + BOX_PIXELS, "y2": y + BOX_PIXELS}}
        for x, y in corners
    ]
    http.put(f"{path}/photos/1/review", json={"boxes": boxes}).raise_for_status()
    return f"{path}/photos/1/review"


def measure(page, screen, title, gesture):
    left, top, right, bottom = view_of(page)
    gaps = page.evaluate(FRAME_GAPS, [gesture, FRAMES, *at(page, (left + right) / 2, (top + bottom) / 2)])
    median, slow = np.percentile(gaps, (50, 95))
    print(f"{screen:8}{title:36}median {median:5.1f} ms a frame, 95th percentile {slow:5.1f} ms")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(folder, log_level="warning") as api,
        chromium() as browser,
    ):
        add_model(api.http)
        path = reviewed_photo(api.http)
        for screen in SCREENS:
            with watched_page(browser, api.url, screen, device_scale_factor=DENSITIES[screen]) as page:
                open_survey(page, path)
                expect_boxes(page, BOXES)
                view_of(page)
                print(f"{screen:8}opened in {page.evaluate('performance.now()'):.0f} ms")
                measure(page, screen, "zooming from the whole photo", "zoom")
                button(page, "Next part").click()
                measure(page, screen, "moving at the marking zoom", "pan")
                measure(page, screen, "a tap in every frame", "tap")


if __name__ == "__main__":
    main()
