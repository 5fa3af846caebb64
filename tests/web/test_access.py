import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pydantic import ValidationError

import leafscout.web
from leafscout.settings import Settings
from leafscout.wiring import open_services
from tests.support.browser import as_upload, assert_tidy, button, expect_boxes, follow, watched_page
from tests.support.service import wait_until
from tests.support.surveys import photo

pytestmark = pytest.mark.slow


def test_a_key_is_asked_for_and_shows_only_what_its_scope_allows(browser, api):
    with open_services(Settings(data_dir=api.data_dir)) as services:
        key, secret = services.keys.create("field phone", "survey")
        with watched_page(browser, api.url, "phone") as page:
            page.expected.append("status of 401")
            page.goto("/#/surveys")
            expect(page.get_by_label("API key")).to_be_focused()
            page.keyboard.type("wrong\n")
            expect(page.get_by_role("alert")).to_contain_text("unknown or revoked")
            assert_tidy(page)
            page.get_by_label("API key").fill(secret)
            page.keyboard.press("Enter")
            expect(page.get_by_text("No surveys yet")).to_be_visible()
            expect(page.get_by_label("Sections").get_by_role("link")).to_have_text(
                ["Detect", "Sites", "Surveys", "Models"]
            )
            assert secret not in page.evaluate("JSON.stringify([localStorage, document.cookie, location])")

            page.goto("/#/training")
            expect(page.get_by_text("Your key cannot open this")).to_be_visible()
            button(page, "Sign out").click()
            page.get_by_label("API key").fill(secret)
            page.get_by_label("Remember it on this device").check()
            button(page, "Sign in").click()
            follow(page, "Models")
            assert secret in page.evaluate("JSON.stringify(localStorage)")

            other_tab = page.context.new_page()
            other_tab.goto("/#/detect?model=discs")
            other_tab.get_by_label("Choose a photo").set_input_files(as_upload("a.jpg", photo(1)))
            expect_boxes(other_tab, 1)

            services.keys.revoke(key.id)
            wait_until(lambda: api.http.get("/v1/me", headers={"Authorization": f"Bearer {secret}"}).is_error)
            page.get_by_role("link", name="Surveys").click()
            for tab in (page, other_tab):
                expect(tab.get_by_text("Your key is no longer valid")).to_be_visible()
                expect(tab.locator(".viewer, .toast, nav a")).to_have_count(0)
            assert secret not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


@pytest.mark.parametrize("lost", ["**/v1/models?*", "**/models/list.js"])
def test_a_page_that_could_not_load_says_so_and_tries_again(desktop, lost):
    desktop.expected.append("ERR_FAILED")
    desktop.route(lost, lambda route: route.abort(), times=1)
    desktop.goto("/#/models")
    expect(desktop.get_by_role("alert")).to_contain_text("Leafscout does not answer")
    button(desktop, "Try again").click()
    expect(desktop.get_by_role("heading", name="discs")).to_be_visible()


def test_a_list_that_failed_comes_back_by_itself(desktop):
    desktop.expected.append("ERR_FAILED")
    desktop.route("**/v1/surveys?*", lambda route: route.abort(), times=1)
    desktop.goto("/#/surveys")
    expect(desktop.get_by_role("alert")).to_be_visible()
    expect(desktop.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    "address", ["surveys/0123456789abcdef", "training/runs/0123456789abcdef", "models/x:9"]
)
def test_what_was_deleted_says_so_in_plain_words(desktop, address):
    desktop.expected.append("status of 404")
    desktop.goto(f"/#/{address}")
    expect(desktop.get_by_role("alert")).to_contain_text("That is no longer there")
    desktop.get_by_role("link", name="Go to").click()
    expect(desktop.get_by_role("heading", level=1)).to_have_text(address.split("/")[0].capitalize())


def test_pages_allow_only_their_own_scripts_and_never_parse_html(api):
    for path in ("/", "/docs"):
        policy = api.http.get(path).headers["content-security-policy"]
        assert "default-src 'none'; script-src 'self';" in policy and "unsafe" not in policy
    scripts = list(Path(leafscout.web.__file__).parent.glob("static/js/**/*.js"))
    parsing = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|srcdoc")
    assert scripts and not [script.name for script in scripts if parsing.search(script.read_text())]


@pytest.mark.parametrize(
    "url", ["tiles.example.org/{z}", "https://a; script-src */{z}", "https://a/tile.png"]
)
def test_a_tile_url_that_would_not_work_or_would_loosen_the_policy_is_refused(url):
    with pytest.raises(ValidationError):
        Settings(map_tiles_url=url)
