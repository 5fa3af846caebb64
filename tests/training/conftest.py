import pytest

from leafscout_core.training.options import TrainingOptions
from tests.support.datasets import make_dataset


@pytest.fixture(scope="module")
def shapes(tmp_path_factory):
    return make_dataset(tmp_path_factory.mktemp("shapes"), count=60)


@pytest.fixture
def tiny_options():
    def make(overrides=None, **options):
        defaults = {"network": {"stem_channels": 8}, "image_size": 64, "epochs": 2, "batch_size": 8}
        return TrainingOptions(**defaults | options, overrides={"teacher": None} | (overrides or {}))

    return make
