"""How long the web page takes to open a survey of 100 photos, and one of 10,000, in Chromium.

python -m benchmarks.web
"""

import statistics
import tempfile
from pathlib import Path

import numpy as np

from leafscout import Client
from tests.support.browser import chromium, watched_page
from tests.support.photos import exif
from tests.support.registry import add_model
from tests.support.service import serve
from tests.support.surveys import photo, zipped

SIZES = (100, 10_000)
PLOTS = 50
ROUNDS = 9

# The clock runs from the change of address to the frame after each part has appeared.
OPEN = """async ([address, parts]) => {
    const frame = () => new Promise(requestAnimationFrame), started = performance.now();
    location.hash = address;
    return Promise.all(parts.map(async (part) => {
        while (!document.querySelector(part)) await frame();
        await frame();
        return performance.now() - started;
    }));
}"""
VIEWS = {
    "": {"table": "[aria-label=Plots] tbody tr", "map": "[data-points]"},
    "?tab=photos": {"gallery": ".gallery .thumbnail"},
}


def make_survey(client, size, scratch):
    """Every photo has its own place, so the map has as much to merge as it can."""
    places = np.random.default_rng(0).uniform((43.46, 11.88), (43.47, 11.89), (size, 2)).tolist()
    files = {
        f"bed {number % PLOTS}/{number}.jpg": photo(number % 4, number % 3, exif=exif(location=place))
        for number, place in enumerate(places)
    }
    (scratch / "photos.zip").write_bytes(zipped(files))
    survey = client.create_survey("discs", scratch / "photos.zip", action_thresholds={"red": 1.5})
    return client.wait_for_survey(survey.id).id


def measure(url, surveys):
    times = {}
    with chromium() as browser, watched_page(browser, url) as page:
        page.goto("/")
        for _ in range(ROUNDS + 1):
            for query, parts in VIEWS.items():
                for size, id in surveys.items():
                    page.evaluate(OPEN, ["#/models", ["article"]])
                    taken = page.evaluate(OPEN, [f"#/surveys/{id}{query}", list(parts.values())])
                    for part, milliseconds in zip(parts, taken, strict=True):
                        times.setdefault(part, {}).setdefault(size, []).append(milliseconds)
    for part, by_size in times.items():
        # The first round loads the scripts.
        print(
            part,
            *(f"{size:,} photos: {statistics.median(by_size[size][1:]):.0f} ms" for size in surveys),
            sep="\t",
        )


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(folder, preload_models="none", log_level="warning") as api,
    ):
        add_model(api.http)
        with Client(api.url) as client:
            measure(api.url, {size: make_survey(client, size, Path(folder)) for size in SIZES})
