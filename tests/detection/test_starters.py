"""The shipped models, as a user reaches them."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from leafscout.cli import main
from leafscout_core.datasets.read import read_dataset
from leafscout_core.imaging.decode import PHOTO_SUFFIXES
from leafscout_core.starters import STARTERS
from tests.support.needs import missing
from tests.support.photos import disc_photo
from tests.support.registry import detect
from tests.support.scoring import detected, pycocotools_map
from tests.support.service import app_client

REPOSITORY = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with app_client(tmp_path_factory.mktemp("starters")) as client:
        yield client


def post_each(http, model, paths, **options):
    def post(path):
        response = detect(http, model, path.read_bytes(), **options)
        assert response.status_code == 200, f"{path.name}: {response.text}"
        return response.json()

    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(post, paths))


@pytest.mark.parametrize("model", STARTERS)
def test_every_real_photo_gets_an_answer(http, real_data, model):
    photos = [path for path in (real_data / "photos").rglob("*") if path.suffix.lower() in PHOTO_SUFFIXES]
    assert len(photos) >= 16
    for result in post_each(http, model, photos):
        for found in result["detections"]:
            x1, y1, x2, y2 = found["box"].values()
            assert 0 <= x1 <= x2 <= result["image"]["width"] and 0 <= y1 <= y2 <= result["image"]["height"]


@pytest.mark.parametrize(("model", "least_map50"), [("leaves", 0.60), ("pests", 0.55)])
def test_posted_photos_score_what_evaluate_reports(http, real_data, capsys, model, least_map50):
    dataset = read_dataset(real_data / model)
    samples = dataset.split("test")
    detections = [
        detected(
            [list(found["box"].values()) for found in result["detections"]],
            [found["confidence"] for found in result["detections"]],
            [dataset.classes.index(found["label"]) for found in result["detections"]],
        )
        for result in post_each(http, model, [sample.path for sample in samples], confidence=0.001)
    ]
    map50, map50_95 = pycocotools_map(samples, detections, len(dataset.classes))

    folder = http.services.registry.folder(http.services.registry.resolve(model))
    with pytest.raises(SystemExit):
        main(["evaluate", str(folder), str(real_data / model), "--split", "test", "--json"])
    reported = json.loads(capsys.readouterr().out)

    assert (map50, map50_95) == pytest.approx((reported["map50"], reported["map50_95"]), abs=0.001)
    assert map50 >= least_map50


def pip(*arguments):
    """Offline: this environment already has the dependencies and the build backend."""
    offline = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]
    subprocess.run([sys.executable, "-m", "pip", *arguments, *offline], check=True)


def built_wheel(folder):
    pip("wheel", REPOSITORY, "--wheel-dir", folder)
    return next(folder.glob("*.whl"))


def git_url(_folder):
    if not (REPOSITORY / ".git").exists():
        missing("Installing from a git URL needs a clone.")
    return f"git+{REPOSITORY.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_installed_copy_detects_from_any_folder_without_heavy_imports(tmp_path, source):
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    pip("install", source(tmp_path), "--target", site, "--no-compile")
    elsewhere.mkdir()
    disc_photo().save(elsewhere / "a.jpg")

    done = subprocess.run(
        [sys.executable, "-v", site / "bin/leafscout", "detect", "leaves", "a.jpg", "--json"],
        cwd=elsewhere,
        env={**os.environ, "PYTHONPATH": str(site), "LEAFSCOUT_DEVICE": "cpu"},
        capture_output=True,
        text=True,
    )
    imported = {line.split("'")[1] for line in done.stderr.splitlines() if line.startswith("import '")}

    assert done.returncode == 0, [line for line in done.stderr.splitlines() if "Error" in line]
    assert json.loads(done.stdout)["model"]["name"] == "leaves"
    assert str(site / "leafscout_core/starters/__init__.py") in done.stderr
    assert "numpy" in imported
    assert not imported & {"torch", "sqlalchemy", "fastapi", "celery", "matplotlib"}
    assert [path.name for path in elsewhere.iterdir()] == ["a.jpg"]
    assert all(
        (site / "leafscout_core/starters" / name / "weights.safetensors").exists() for name in STARTERS
    )
