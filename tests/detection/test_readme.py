"""The README's quick start gives the output that it shows, and the manual's links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.needs import missing
from tests.support.service import serve

ROOT = Path(__file__).parents[2]
NUMBER = re.compile(r"(?<![a-z])\d+(?:\.\d+)?")


def test_the_quick_start_gives_the_output_shown(tmp_path):
    if not (shutil.which("curl") and shutil.which("jq")):
        missing("Install curl and jq.")
    [transcript] = re.findall(r"```console\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    steps = [step.split("\n", 1) for step in transcript.split("$ ")[1:]]
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    (tmp_path / ".venv").symlink_to(sys.prefix)

    with serve(tmp_path / "server") as server:
        for command, shown in steps:
            printed = subprocess.check_output(
                ["bash", "-o", "pipefail", "-c", command.replace("localhost:8000", server.url)],
                cwd=tmp_path,
                env=os.environ | {"no_proxy": "127.0.0.1"},
                text=True,
            )
            assert NUMBER.sub("0", printed) == NUMBER.sub("0", shown)
            # Processors round differently, which can move a count a little and change which box is first.
            assert float(NUMBER.search(printed)[0]) == pytest.approx(float(NUMBER.search(shown)[0]), abs=3)
    assert len(steps) == 2
    assert (tmp_path / "found/trap.annotated.jpg").exists()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_in_the_manual_has_its_target():
    broken = []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for file, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []
