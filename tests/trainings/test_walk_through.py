"""The walk-through in docs/training.md, run as written."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from textwrap import dedent

from PIL import Image

from tests.support.needs import missing
from tests.support.registry import add_model
from tests.support.service import serve
from tests.support.trainings import write_discs

PAGE = Path(__file__).parents[2] / "docs" / "training.md"


def test_the_walk_through_ends_in_a_promoted_model(tmp_path):
    if not (shutil.which("curl") and shutil.which("jq")):
        missing("The walk-through needs curl and jq.")
    # LabelImg saves each label file beside its photo.
    (tmp_path / "photos").mkdir()
    for path in write_discs(tmp_path / "voc", format="voc", splits=False).rglob("photo-*"):
        shutil.copy(path, tmp_path / "photos")
    steps = re.findall(r"```sh\n(.*?) *```", PAGE.read_text("utf-8"), re.DOTALL)

    with serve(tmp_path) as api:
        add_model(api.http, "my-pests")  # the version in use, which is small enough to fine-tune in seconds
        output = subprocess.check_output(
            ["bash", "-euo", "pipefail", "-c", "".join(map(dedent, steps))],
            cwd=tmp_path,
            env={**os.environ, "URL": api.url, "MINUTES": "0.03", "no_proxy": "127.0.0.1"},
            text=True,
            timeout=600,
        )

    assert '"images": 36' in output
    assert '"against": "my-pests:1"' in output
    assert json.loads(output.splitlines()[-1])["model"] == {"name": "my-pests", "version": 2}
    assert "Against my-pests:1" in (tmp_path / "report.html").read_text("utf-8")
    with Image.open(tmp_path / "boxes.jpg") as picture:
        assert picture.format == "JPEG"
