import pytest
from playwright.sync_api import expect

from tests.imported.graphs import cells_photo, detector_graph
from tests.support.browser import as_upload, assert_tidy, button, follow
from tests.support.photos import encode

pytestmark = pytest.mark.slow


def test_an_onnx_file_is_imported_with_the_classes_and_size_that_are_typed(phone, api):
    bare = detector_graph(input_hw=None, names=None).SerializeToString()
    phone.goto("/#/models")
    follow(phone, "Add a model")
    phone.get_by_label("File", exact=True).set_input_files(as_upload("best.onnx", bare))
    phone.get_by_label("Model name").fill("imported")
    phone.get_by_label("Classes").fill("ripe, unripe")
    phone.get_by_label("Image size").fill("128")
    button(phone, "Add it").click()
    expect(phone.get_by_role("heading", name="What imported knows")).to_be_visible()
    assert_tidy(phone)
    photo = encode(cells_photo(128, 128, [("red", 0, 0), ("red", 64, 64), ("blue", 96, 0)]))
    found = api.http.post("/v1/models/imported:1/detect", content=photo).json()
    assert found["counts"] == {"ripe": 2, "unripe": 1}
