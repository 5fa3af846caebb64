"""docs/name-your-own-trees.md, run as written on real leaves."""

import csv
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[2] / "docs" / "name-your-own-trees.md"
TREES = {
    "trees/birch": "Betula pubescens",
    "trees/maple": "Acer palmatum",
    "trees/oak": "Quercus robur",
    "more/willow": "Salix atrocinerea",
}


def species_of_plots(survey):
    with (survey / "plots.csv").open(encoding="utf-8-sig") as file:
        return [row["species"] for row in sorted(csv.DictReader(file), key=lambda row: row["plot"])]


@pytest.mark.slow
def test_the_tutorial_names_a_street_and_then_the_tree_that_it_lacked(real_data, published_dinov2, tmp_path):
    for number, (folder, source) in enumerate(TREES.items(), start=1):
        photos = sorted((real_data / "cutouts" / source).glob("*.jpg"))
        for target, chosen in (folder, photos[::3][:4]), (f"street/tree-{number}", photos[1::6][:2]):
            (tmp_path / target).mkdir(parents=True)
            for photo in chosen:
                shutil.copy(photo, tmp_path / target)
    steps = re.findall(r"```sh\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    output = subprocess.check_output(
        ["bash", "-eu", "-c", f'leafscout() {{ "$PYTHON" -m leafscout "$@"; }}\n{"".join(steps)}'],
        cwd=tmp_path,
        env={**os.environ, "PYTHON": sys.executable},
        text=True,
        timeout=600,
    )
    assert re.search(r"tree-1/\S+\.jpg: .*birch", output)
    assert species_of_plots(tmp_path / "first-survey") == ["birch", "maple", "oak", "unknown"]
    assert species_of_plots(tmp_path / "second-survey") == ["birch", "maple", "oak", "willow"]
    assert "maple" in (tmp_path / "my-trees/report.html").read_text("utf-8")
