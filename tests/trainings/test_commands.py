import base64
import json
import re
from xml.etree import ElementTree

import pytest

from leafscout.cli import main
from leafscout_core.datasets.read import read_dataset
from leafscout_core.errors import DeviceError
from leafscout_core.evaluation.assessment import Assessment
from leafscout_core.model.files import read_manifest
from leafscout_core.model_files import unpack_model
from leafscout_core.training import pipeline
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.report import Report
from tests.support.datasets import make_dataset
from tests.support.models import tiny_model
from tests.support.photos import disc_photo
from tests.support.registry import add_model, detect
from tests.support.scoring import detected, pycocotools_map
from tests.support.service import app_client
from tests.support.trainings import write_discs

ODD_NAME = "_$x^$ [/b] <script>蚜"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        """Standard output; or the error, if the command fails."""
        with pytest.raises(SystemExit) as ending:
            main(list(map(str, arguments)))
        return ending.value.code or capsys.readouterr().out

    return run


def test_evaluate_agrees_with_pycocotools_on_photos_posted_over_http(run, tmp_path):
    folder = write_discs(tmp_path / "discs", names=("Red", "BLUE"))
    scores = json.loads(run("evaluate", tiny_model(), folder, "--json"))
    dataset, found = read_dataset(folder), []
    ids = {name.lower(): class_id for class_id, name in enumerate(dataset.classes)}
    with app_client(tmp_path) as http:
        add_model(http)
        for sample in dataset.split("test"):
            rows = detect(http, photo=sample.path.read_bytes(), confidence=0.001).json()["detections"]
            columns = [(list(row["box"].values()), row["confidence"], ids[row["label"]]) for row in rows]
            found.append(detected(*zip(*columns, strict=True)))
    expected = pycocotools_map(dataset.split("test"), found, 2)
    assert (scores["map50"], scores["map50_95"]) == pytest.approx(expected, abs=0.001)
    assert (scores["split"], scores["photos"], list(scores["classes"])) == ("test", 6, ["red", "blue"])
    assert scores["map50"] > 0.9


def test_a_class_that_the_model_lacks_scores_zero_and_is_named(run, tmp_path):
    output = run(
        "evaluate", tiny_model(), write_discs(tmp_path / "discs", names=("red", ODD_NAME)), "--split", "all"
    )
    assert f"score 0: {ODD_NAME}." in output
    assert re.search(r"All +36 +\d+ +0\.(500|4\d\d)", output)


def test_evaluate_refuses_a_dataset_with_none_of_the_classes(run, tmp_path):
    folder = write_discs(tmp_path / "discs", 6, names=("mite", "moth"))
    assert "share no class name" in run("evaluate", tiny_model(), folder)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--set", "learnig_rate=1"], "--set learnig_rate: there is no such field"),
        (["--set", "box_loss=huber"], "--set box_loss: Input should be 'iou'"),
        (["--set", "teacher"], "--set takes KEY=VALUE"),
        (["--network", "neck=fpn"], "--network neck: Input should be 'pan'"),
        (["--image-size", "100"], "--image-size: Input should be a multiple of 32"),
        (["--epochs", "2", "--minutes", "2"], "not both"),
        (["--start-from", "nothing"], "no model 'nothing'"),
        (["--backgrounds", "."], "holds no photos"),
    ],
)
def test_a_mistyped_option_is_named_before_any_work(run, tmp_path, arguments, message):
    assert message in run("train", ".", "--out", "out", *arguments)
    assert not (tmp_path / "out").exists()


def test_train_fine_tunes_to_other_classes_and_writes_a_model_with_its_report(run, tmp_path):
    folder = write_discs(tmp_path / "discs", format="voc", names=("red", ODD_NAME))
    (tmp_path / "empty").mkdir()
    disc_photo(discs=[]).save(tmp_path / "empty" / "ground.jpg")
    (tmp_path / "card.json").write_text('{"credits": ["Drawn by a test"]}', "utf-8-sig")
    options = ["--start-from", tiny_model(), "--epochs", 3, "--backgrounds", "empty", "--card", "card.json"]
    output = run("train", folder, "--out", "out", *options)
    assert "lacks these classes" in output

    manifest = unpack_model(tmp_path / "out/model.zip", tmp_path / "unpacked")
    assert manifest == read_manifest(tmp_path / "out/model")
    assert set(manifest.classes) == {"red", ODD_NAME}
    assert manifest.card.credits == ("Drawn by a test",)
    assert "24 photos from discs" in manifest.card.summary
    assert manifest.naming_confidence >= manifest.confidence
    for recorded in manifest.metrics:
        measured = run("evaluate", "out", folder, "--split", recorded.split, "--json")
        assert Assessment.model_validate_json(measured).scores() == recorded
    assert [recorded.split for recorded in manifest.metrics] == ["test", "val"]

    report = Report.model_validate_json((tmp_path / "out/report.json").read_bytes())
    assert [result.epoch for result in report.history] == [1, 2, 3]
    assert report.baseline.lost_classes == ("blue",)
    assert report.baseline.comparisons[0].baseline.unknown_classes == (ODD_NAME,)
    page = (tmp_path / "out/report.html").read_text("utf-8")
    assert "<script" not in page
    assert page.count("data:image/jpeg") == 6
    charts = [
        ElementTree.fromstring(base64.b64decode(svg)) for svg in re.findall(r'xml;base64,([^"]+)', page)
    ]
    assert [ODD_NAME in "".join(chart.itertext()) for chart in charts] == [True, True, False]


def test_running_out_of_memory_names_the_cause(monkeypatch, tmp_path):
    import torch

    monkeypatch.setattr("leafscout_core.training.loop.train", lambda *_, **__: torch.empty(2**58))
    with pytest.raises(DeviceError, match=r"out of memory.*batch_size"):
        pipeline.make_model([make_dataset(tmp_path / "shapes", count=6)], tmp_path, TrainingOptions())


def test_ablate_prints_a_row_for_each_variant(run, tmp_path):
    folder = write_discs(tmp_path / "discs", 6)
    options = ["--epochs", 1, "--image-size", 64, "--network", "stem_channels=8", "--set", "teacher=null"]
    command = ["ablate", "papers", folder, "--out", "out", *options]
    assert "--seeds" in run(*command, "--seeds", "1-3")
    output = run(*command, "--seeds", "7", "--set", "learning_rate=1e30", "--epochs", 2)
    assert re.findall(r"\| (\S+) +\| 0, 1 diverged", output) == ["yolov5s", "sinl-yolov5", "yolondd"]
    output = run(
        *command, "--seeds", "7", "--set", "learning_rate=1e30", "--epochs", 2, "--variants", "yolondd"
    )
    assert re.findall(r"\| (\S+) +\| 0, 1 diverged", output) == ["yolondd"]
    assert "sinl-yolov5" in run(*command, "--variants", "yolov9")
