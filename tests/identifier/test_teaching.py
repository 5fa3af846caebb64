import shutil

import numpy as np
import pytest
from PIL import ImageOps

from leafscout_core.datasets.read import read_dataset
from leafscout_core.errors import DatasetError, TeacherUnavailable
from leafscout_core.evaluation.identifier import assess_species
from leafscout_core.evaluation.identifier_tables import species_summary, species_table
from leafscout_core.inference.detector import Detector
from leafscout_core.model.files import read_manifest
from leafscout_core.training.identifier import teach
from leafscout_core.training.identifier.misfiled import with_misfiled
from tests.support.identifier import species_folders, species_photo, teach_model

pytestmark = pytest.mark.usefixtures("tiny_dinov2")


def counts(taught):
    return dict(zip(taught.part.classes, taught.part.photos, strict=True))


@pytest.fixture
def offline(monkeypatch, tiny_dinov2):
    def fetch(name, remedy):
        raise TeacherUnavailable(f"No network. {remedy}")

    return lambda: monkeypatch.setattr(teach, "fetch_pretrained", fetch)


def test_adding_later_needs_no_old_photo_and_no_network_and_equals_teaching_at_once(model, tmp_path, offline):
    everything = species_folders(tmp_path / "all", ["maple", "oak", "spruce", "ginkgo"])
    at_once = teach_model(species_folders(everything, ["oak"], [7, 8]), tmp_path / "at-once")
    offline()
    more = species_folders(species_folders(tmp_path / "more", ["ginkgo"]), ["oak"], [7, 8])
    (more / "oak").rename(more / "OAK")
    later = teach_model(more, tmp_path / "later", start=model)
    assert counts(later) == {"ginkgo": 4, "maple": 4, "oak": 6, "spruce": 4}
    assert later.part.threshold == pytest.approx(at_once.part.threshold, abs=0.011)
    np.testing.assert_allclose(
        later.part.read_taught(tmp_path / "later")["coefficients"],
        at_once.part.read_taught(tmp_path / "at-once")["coefficients"],
        atol=0.05,
    )
    assert {sample.species for sample, _ in later.answers} == {"ginkgo", "OAK"}


def test_photos_given_again_are_not_looked_at_again_and_take_their_new_species(model, tmp_path, monkeypatch):
    monkeypatch.setattr(teach, "describe_photos", None)
    photos = species_folders(tmp_path / "photos")
    (photos / "spruce").rename(photos / "fir")
    shutil.move(photos / "oak/oak-0.png", photos / "maple")
    assert counts(teach_model(photos, tmp_path / "model", start=model)) == {"fir": 4, "maple": 5, "oak": 3}


def test_only_train_teaches_and_a_folder_called_unknown_does_not(model, tmp_path):
    species_folders(tmp_path / "photos/train")
    species_folders(tmp_path / "photos/val", ["oak"], [5])
    species_folders(tmp_path / "photos/test", ["ginkgo"])
    species_folders(tmp_path / "photos/train", ["plum"])
    (tmp_path / "photos/train/plum").rename(tmp_path / "photos/train/Unknown")
    taught = teach_model(tmp_path / "photos", tmp_path / "model")
    assert counts(taught) == {"maple": 4, "oak": 4, "spruce": 4}
    assert taught.part.threshold == pytest.approx(read_manifest(model).identifier.threshold, abs=0.011)


def test_a_photos_copies_do_not_vouch_for_it(tmp_path):
    photos = species_folders(species_folders(tmp_path / "photos"), ["ginkgo"], [0])
    ImageOps.mirror(species_photo("ginkgo", 0)).save(photos / "ginkgo/other.png")
    for seed in range(2):
        species_photo("plum", 0).rotate(180 * seed).save(photos / f"oak/stray-{seed}.png")
    answers = {sample.path.stem: answer for sample, answer in teach_model(photos, tmp_path / "model").answers}
    assert answers["stray-0"].label is answers["stray-1"].label is None
    assert "ginkgo-0" not in answers


def test_with_one_photo_of_each_species_the_scores_say_that_nothing_was_tested(tmp_path):
    taught = teach_model(species_folders(tmp_path / "photos", seeds=[0]), tmp_path / "model")
    scores = assess_species(taught.answers, taught.part.classes, "trees", "train", left_out=True)
    assert "none is left to test it on" in species_summary(scores)
    assert species_table(scores)[1:] == [["All", "0", "–", "–", "–", "–"]]


def test_past_the_limit_only_the_commonest_species_lose_photos(tmp_path, monkeypatch):
    monkeypatch.setattr(teach, "MAX_TAUGHT_PHOTOS", 11)
    photos = species_folders(species_folders(tmp_path / "photos", seeds=range(3)), ["oak"], range(9))
    assert counts(teach_model(photos, tmp_path / "model")) == {"maple": 3, "oak": 5, "spruce": 3}


def test_one_species_alone_is_refused_before_anything_is_fetched(tmp_path, offline):
    offline()
    with pytest.raises(DatasetError, match=r"one species, 'oak'.*at least two"):
        teach_model(species_folders(tmp_path / "photos", ["oak"]), tmp_path / "model")


def test_progress_starts_at_once_and_only_rises(tmp_path):
    shares = []
    dataset = read_dataset(species_folders(tmp_path / "photos"))
    teach.teach_identifier([dataset], tmp_path / "model", device="cpu", on_progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert len(set(shares)) > len(dataset.samples)


@pytest.mark.slow
def test_the_check_reports_a_photo_in_the_wrong_folder(tmp_path):
    photos = species_folders(tmp_path / "photos")
    assert with_misfiled(read_dataset(photos), photos).problems == ()
    species_photo("maple", 9).save(photos / "oak/stray.png")
    (problem,) = with_misfiled(read_dataset(photos), photos).problems
    assert (problem.kind, problem.file) == ("misfiled", "oak/stray.png")
    assert "'maple'" in problem.message


def test_without_dinov2_the_check_says_what_it_could_not_do(tmp_path, offline):
    offline()
    photos = species_folders(tmp_path / "photos")
    assert [each.kind for each in with_misfiled(read_dataset(photos), photos).problems] == [
        "misfiled_unchecked"
    ]


@pytest.mark.slow
def test_three_real_photos_of_each_tree_name_the_others(real_data, published_dinov2, tmp_path, monkeypatch):
    monkeypatch.setattr(teach, "fetch_pretrained", lambda name, remedy: published_dinov2)
    *trees, stranger = [sorted(folder.glob("*.jpg")) for folder in sorted(real_data.glob("cutouts/*/"))[:6]]
    for path in (path for tree in trees for path in tree[:3]):
        (tmp_path / "photos" / path.parent.name).mkdir(parents=True, exist_ok=True)
        shutil.copy(path, tmp_path / "photos" / path.parent.name)
    teach_model(tmp_path / "photos", tmp_path / "model")
    detector = Detector.load(tmp_path / "model", "cpu")
    answers = [(path.parent.name, detector.detect(path).species) for tree in trees for path in tree[-2:]]
    assert all(answer.candidates[0].label == name for name, answer in answers)
    assert sum(answer.label == name for name, answer in answers) >= 8
    assert [detector.detect(path).species.label for path in stranger[:3]] == [None] * 3
