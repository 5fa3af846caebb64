import pytest

from leafscout_core.errors import TeacherUnavailable
from leafscout_core.model.pretrained import DINOV2_SMALL, fetch_pretrained
from tests.support.identifier import species_folders, teach_model, use_tiny_dinov2
from tests.support.needs import missing


@pytest.fixture
def tiny_dinov2(monkeypatch, tmp_path):
    use_tiny_dinov2(monkeypatch, tmp_path)


@pytest.fixture(scope="package")
def model(tmp_path_factory):
    """Knows maple, oak and spruce. Do not change it."""
    root = tmp_path_factory.mktemp("identifier")
    with pytest.MonkeyPatch.context() as monkeypatch:
        use_tiny_dinov2(monkeypatch, root)
        teach_model(species_folders(root / "photos"), root / "model")
    return root / "model"


@pytest.fixture(scope="session")
def published_dinov2():
    try:
        return fetch_pretrained(DINOV2_SMALL, "")
    except TeacherUnavailable as error:
        missing(str(error))
