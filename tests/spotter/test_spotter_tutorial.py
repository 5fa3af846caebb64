"""docs/count-your-own-pests.md, run as written on generated colonies, with a shorter teaching."""

import csv
import re
import shlex
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from leafscout.cli import main
from leafscout_core.datasets.formats.write import write_dataset
from leafscout_core.model.files import read_manifest
from leafscout_core.starters import starter_folder
from leafscout_core.training.spotter import teach
from tests.support.spotter_models import colonies, leaf

PAGE = Path(__file__).parents[2] / "docs" / "count-your-own-pests.md"


@pytest.mark.slow
def test_three_marked_photos_count_a_greenhouse(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(teach, "STEPS", 120)
    dataset = colonies(tmp_path / "photos", {"aphid": (205, 200, 120)}, test=2, size=(480, 360))
    write_dataset(replace(dataset, samples=tuple(dataset.split("train"))), "voc", tmp_path / "marked")
    infested, clean = (tmp_path / "greenhouse" / bed for bed in ("bed-1", "bed-2"))
    infested.mkdir(parents=True)
    clean.mkdir()
    for sample in dataset.split("test"):
        shutil.copy(sample.path, infested)
    leaf(480, 360, seed=9).save(clean / "leaf.jpg")

    for command in re.findall(r"^leafscout (.*)", PAGE.read_text("utf-8"), re.MULTILINE):
        with pytest.raises(SystemExit) as ended:
            main(shlex.split(command))
        assert not ended.value.code, (command, capsys.readouterr())

    with (tmp_path / "counts/plots.csv").open(encoding="utf-8-sig") as file:
        beds = {row["plot"]: row for row in csv.DictReader(file)}
    marked = sum(len(sample.boxes) for sample in dataset.split("test"))
    assert int(beds["bed-1"]["aphid"]) == pytest.approx(marked, rel=0.15)
    assert (beds["bed-1"]["status"], beds["bed-2"]["aphid"]) == ("exceeded", "0")
    assert len(list((tmp_path / "looked-at").rglob("*.jpg"))) == 2
    taught, starter = read_manifest(tmp_path / "my-pests/model"), read_manifest(starter_folder("pests"))
    assert (taught.detector, taught.classes) == (starter.detector, starter.classes)
