"""From a survey that a starter gets wrong, through three reviews and teaching, to the right answer."""

import numpy as np
import pytest
from PIL import ImageDraw
from playwright.sync_api import expect

from tests.support.browser import (
    assert_tidy,
    button,
    confirm,
    drag,
    expect_boxes,
    follow,
    row,
    start_survey,
    tap,
    view_of,
    watched_page,
    write_photos,
)
from tests.support.photos import encode
from tests.support.spotter_models import leaf

pytestmark = pytest.mark.slow

SIZE = (256, 192)
APHIDS_A_PHOTO = {"bed 1": 14, "bed 2": 14, "bed 3": 14, "bed 4": 14, "bed 5": 1}
TREES = {
    "tree 1": "Quercus robur",
    "tree 2": "Quercus robur",
    "tree 3": "Acer palmatum",
    "tree 4": "Acer palmatum",
}


def infested_leaf(count, seed):
    """A JPEG with dark aphids of 8 pixels, and where they are."""
    random, photo = np.random.default_rng(seed), leaf(*SIZE, seed)
    cells = random.permutation([(x, y) for x in range(25, 240, 40) for y in range(25, 150, 36)])[:count]
    places = (cells + random.integers(-8, 9, cells.shape)).tolist()
    for x, y in places:
        ImageDraw.Draw(photo).ellipse((x - 4, y - 3, x + 4, y + 3), (45, 30, 25))
    return encode(photo), places


def survey_of(page, model, folder, **thresholds):
    page.goto("/#/surveys/new")
    page.get_by_label("Choose a folder").set_input_files(folder)
    page.get_by_label("Model", exact=True).select_option(model)
    for name, value in thresholds.items():
        page.get_by_role("spinbutton", name=name).fill(str(value))
    return start_survey(page)


def proposed_photos(page):
    """Each one's name, while it is open in the editor."""
    follow(page, "Review 3 photos")
    for place in (1, 2, 3):
        title = page.get_by_role("heading", name=f"Review {place} of 3")
        name = title.inner_text().partition(": ")[2]
        view_of(page)
        yield name
        assert_tidy(page)
        button(page, "Save").click()


def teach_and_run_again(page, model):
    expect(page.get_by_role("heading", name="The model did not pass the check")).to_be_visible()
    page.get_by_text("Name and time limit").click()
    page.get_by_label("Model name").fill(model)
    page.get_by_label("Time limit").fill("0.1")
    assert_tidy(page)
    button(page, "Teach and run again").click()
    expect(page.get_by_label("Check").get_by_role("progressbar")).to_be_visible()
    page.reload()  # the second half does not depend on the page that began it
    expect(page.get_by_role("heading", name="Before and after")).to_be_visible()
    expect(page.locator(".facts")).to_contain_text(f"Model {model}:1")
    assert_tidy(page)


@pytest.mark.parametrize(("screen", "server"), [("desktop", "cluster"), ("phone", "api")])
def test_tiny_insects_that_the_starter_misses(browser, request, tmp_path, screen, server):
    api = request.getfixturevalue(server)
    scenes = {f"{bed}/a.jpg": infested_leaf(n, seed) for seed, (bed, n) in enumerate(APHIDS_A_PHOTO.items())}
    folder = write_photos(tmp_path / "week 1", {name: content for name, (content, _) in scenes.items()})
    with watched_page(browser, api.url, screen, api.key) as page:
        survey_of(page, "pests", folder, aphid=5)
        statuses = page.get_by_role("table", name="Plots").locator(".badge")
        expect(statuses).to_have_text(["Unchecked"] * 5)

        marked = 0
        for name in proposed_photos(page):
            page.get_by_role("radio", name="Remove").check()
            drag(page, (1, 1), (SIZE[0] - 1, SIZE[1] - 1))
            expect_boxes(page, 0)
            page.get_by_role("radio", name="Mark").check()
            for place in scenes[name][1]:
                tap(page, *place)
            expect_boxes(page, len(scenes[name][1]))
            marked += len(scenes[name][1])
        expect(page.get_by_label("Check")).to_contain_text(f"found 0 of the {marked} that you marked")

        teach_and_run_again(page, "aphids")
        expect(page.get_by_label("Check")).to_contain_text("It was taught on reviews of this survey")
        expect(page.get_by_label("Check")).not_to_contain_text("agrees")
        expect(row(page, "Counting, before and after", "Found").locator(".meter").first).to_have_text("0")
        expect(statuses).to_have_text(["Needs action"] * 4 + ["Below threshold"])
        expect(row(page, "Plots", "Below threshold")).to_contain_text("bed 5")
        button(page, "Promote").click()
        confirm(page, "Promote")
        expect(page.get_by_text("“aphids” is now version 1.")).to_be_visible()
        assert api.http.get("/v1/models/aphids").json()["promoted_version"] == 1


def test_a_tree_species_that_the_starter_does_not_know(page, real_data, tmp_path):
    leaves = {
        species: iter(sorted((real_data / "cutouts" / species).iterdir())) for species in TREES.values()
    }
    files = {
        f"{tree}/{copy}.jpg": next(leaves[TREES[tree]]).read_bytes() for tree in TREES for copy in range(2)
    }
    survey_of(page, "leaves", write_photos(tmp_path / "park", files))
    expect(page.get_by_role("table", name="Plots")).not_to_contain_text("Quercus")
    named = set()
    for name in proposed_photos(page):
        species = TREES[name.partition("/")[0]]
        if species in named:
            page.get_by_label("Likely species").get_by_role("button", name=species).click()
        else:
            page.get_by_label("Which species is this?").fill(species)
            page.keyboard.press("Enter")
        named.add(species)
        page.get_by_label("The same in 1 more photo").check()
    teach_and_run_again(page, f"trees-{page.viewport_size['width']}")
    expect(page.locator("[aria-label=Plots] [data-title=Species] strong")).to_have_text(list(TREES.values()))
