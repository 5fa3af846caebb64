import json

import onnx
import pytest

from leafscout.cli import main
from leafscout_core.model.manifest import ModelCard
from tests.support.models import copy_tiny_model, tiny_model
from tests.support.registry import model_zip


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LEAFSCOUT_DATA_DIR", str(tmp_path / "data"))

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return stop.value.code or capsys.readouterr().out

    return run


def test_a_models_life(run, tmp_path):
    (tmp_path / "first.zip").write_bytes(model_zip())
    second = copy_tiny_model(tmp_path / "second", card=ModelCard(summary="[bold]As typed[/]"))

    assert "Added mine:1 and promoted it" in run("models", "upload", "mine", "first.zip", "--promote")
    assert "leafscout models promote mine:2" in run("models", "upload", "mine", second)
    assert "such as mine:2" in run("models", "promote", "mine")
    assert run("models", "promote", "mine:2") == "'mine' is now mine:2.\n"
    assert "[bold]As typed[/]" in run("models", "show", "mine")
    assert "is promoted" in run("models", "delete", "mine:2")
    assert run("models", "rollback", "mine") == "'mine' is now mine:1.\n"
    assert ["mine", "1", "2"] in [line.split()[:3] for line in run("models", "list").splitlines()]
    assert run("models", "delete", "mine:2") == "Deleted mine:2.\n"

    run("models", "download", "mine")
    assert (tmp_path / "mine-1.zip").read_bytes() == model_zip()
    run("models", "demote", "mine")
    assert json.loads(run("models", "show", "mine", "--json"))["promoted_version"] is None


def test_export_writes_onnx_with_the_class_names(run, tmp_path):
    assert "Wrote phone/discs.onnx" in run("export", tiny_model(), "--out", "phone/discs.onnx")
    metadata = {entry.key: entry.value for entry in onnx.load(tmp_path / "phone/discs.onnx").metadata_props}
    assert json.loads(metadata["classes"]) == ["red", "blue"]
