import json

import pytest
from PIL import Image

from leafscout.cli import main
from tests.support.models import copy_tiny_model, tiny_model
from tests.support.photos import disc_photo, encode
from tests.support.registry import model_zip

PHOTO = encode(disc_photo())


@pytest.fixture(autouse=True)
def photo(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("LEAFSCOUT_DATA_DIR", raising=False)
    (tmp_path / "a.jpg").write_bytes(PHOTO)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        return stop.value.code, printed.out, printed.err

    return run


def test_a_folder_is_reported_in_order_and_a_bad_photo_fails_alone(run, tmp_path):
    files = {"bed 1/b.JPG": PHOTO, "bed 1/c.jpg": PHOTO[:900], "bed 2/b.JPG": encode(disc_photo(discs=[]))}
    for name, content in {**files, "__MACOSX/._b.JPG": b"x", "notes.txt": b"x"}.items():
        (tmp_path / "farm" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "farm" / name).write_bytes(content)

    code, out, err = run("detect", tiny_model(), "farm", "a.jpg")

    assert out.splitlines() == [
        "farm/bed 1/b.JPG: 1 red, 1 blue",
        "farm/bed 2/b.JPG: nothing found",
        "a.jpg: 1 red, 1 blue",
        "In 3 photos: 2 red, 2 blue",
    ]
    assert "farm/bed 1/c.jpg is truncated" in err
    assert code == "1 of 4 photos failed."


def test_json_is_one_result_a_line_and_options_apply(run):
    code, out, _ = run("detect", tiny_model(), "a.jpg", "a.jpg", "--json", "--classes", "blue")
    results = [json.loads(line) for line in out.splitlines()]
    assert code == 0
    assert [(one["file"], one["counts"]) for one in results] == [("a.jpg", {"red": 0, "blue": 1})] * 2


def test_saved_pictures_overwrite_neither_photos_nor_each_other(run, tmp_path):
    (tmp_path / "a.png").write_bytes(encode(disc_photo(400, 300), "PNG"))
    for _ in range(2):
        assert run("detect", tiny_model(), ".", "--save", ".", "--heatmap")[0] == 0

    pictures = {path.name: Image.open(path).size for path in tmp_path.glob("*.*.jpg")}
    assert pictures == {
        "a.annotated.jpg": (320, 240),
        "a.heatmap.jpg": (320, 240),
        "a-2.annotated.jpg": (400, 300),
        "a-2.heatmap.jpg": (400, 300),
    }
    assert (tmp_path / "a.jpg").read_bytes() == PHOTO


def test_the_model_may_be_a_zip_a_training_folder_or_registered(run, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/model.zip").write_bytes(model_zip())
    for model in ("out/model.zip", "out"):
        assert run("detect", model, "a.jpg")[:2] == (0, "a.jpg: 1 red, 1 blue\n")
    assert not (tmp_path / "leafscout-data").exists()

    run("models", "upload", "pests", copy_tiny_model(tmp_path / "mine", classes=("x", "y")), "--promote")
    (tmp_path / "pests").mkdir()  # a dataset that shares the name is not the model
    result = json.loads(run("detect", "pests", "a.jpg", "--json")[1])
    assert (result["model"], result["counts"]) == ({"name": "pests", "version": 2}, {"x": 1, "y": 1})


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["weeds", "a.jpg"], "leaves, pests"),
        (["out/model.zip", "a.jpg"], "out/model.zip is neither"),
        (["a.jpg", "leaves"], "not a zip"),
        (["leaves", "a.jpg", "--image-size", "100"], "--image-size"),
        (["leaves", "a.jpg", "--heatmap"], "--save"),
        (["leaves", "missing.jpg"], "missing.jpg cannot be opened"),
    ],
)
def test_mistakes_are_named(run, arguments, words):
    code, out, err = run("detect", *arguments)
    assert code and not out
    assert words in f"{code}{err}"
