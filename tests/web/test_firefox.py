"""A survey, a review and a promotion in Firefox. Playwright cannot drive Debian's build, so Selenium does."""

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import TIMEOUT_MS, write_photos
from tests.support.deployment import program
from tests.support.photos import exif
from tests.support.registry import add_model
from tests.support.service import free_port
from tests.support.surveys import photo, zipped

pytestmark = pytest.mark.slow


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    # Everything but loopback goes to a closed port, so Firefox's own services reach no host.
    options.proxy = webdriver.Proxy(dict.fromkeys(("httpProxy", "sslProxy"), f"127.0.0.1:{free_port()}"))
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        driver.set_window_size(1280, 900)
        yield driver


def until(driver, condition):
    return WebDriverWait(driver, TIMEOUT_MS / 1000, 0.1, [StaleElementReferenceException]).until(condition)


def find(driver, path):
    return until(driver, lambda _: driver.find_element(By.XPATH, path))


def press(driver, text, within=""):
    path = f"{within}//*[self::a or self::button][normalize-space()='{text}']"
    until(driver, lambda _: driver.find_element(By.XPATH, path).click() or True)


def control(driver, label):
    return find(driver, f"//*[@id=//label[normalize-space()='{label}']/@for]")


def test_a_survey_a_review_and_a_promotion(firefox, api, client, tmp_path):
    add_model(api.http, "fox")
    add_model(api.http, "fox", promote=False)
    plots = {"bed 1/a.jpg": photo(2, exif=exif(location=(43.4, 11.8))), "bed 2/a.jpg": photo()}
    write_photos(tmp_path, {"week.zip": zipped(plots)})
    firefox.get(f"{api.url}/#/surveys/new")
    control(firefox, "API key").send_keys(api.key, webdriver.Keys.ENTER)
    find(firefox, "//label[contains(., 'photos or zips')]/input").send_keys(str(tmp_path / "week.zip"))
    Select(control(firefox, "Model")).select_by_value("fox")
    control(firefox, "red").send_keys("2.5")
    press(firefox, "Start the survey")
    find(firefox, "//tr[contains(., 'bed 1')]//span[.='Unchecked']")
    find(firefox, "//*[@aria-label='bed 1 · 1 photo · Unchecked']")
    id = firefox.current_url.rpartition("/")[2]

    find(firefox, "//a[@aria-label='Review bed 1/a.jpg']").click()
    stage = find(firefox, "//*[@data-boxes='2']/*[@data-view]")
    mouse = webdriver.ActionChains(firefox, duration=0).move_to_element(stage).click()
    mouse.move_by_offset(100, 60).click_and_hold().move_by_offset(80, 60).release().perform()
    find(firefox, "//*[@data-boxes='4']")
    press(firefox, "Save")
    find(firefox, "//h1[contains(., 'bed 2/a.jpg')]")
    press(firefox, "All correct")
    find(firefox, "//tr[contains(., 'bed 1')]//span[.='Needs action']")
    find(firefox, "//*[contains(text(), 'found 2 of the 4 that you marked')]")
    assert client.get_survey(id).counts["red"] == 4

    firefox.get(f"{api.url}/#/models/fox")
    press(firefox, "Promote")
    press(firefox, "Promote", within="//dialog")
    find(firefox, "//tr[contains(., 'Version 2')]//span[.='In use']")
    assert client.get_model("fox").promoted_version == 2
