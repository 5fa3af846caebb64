"""What a run chooses from its data, before any work."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from leafscout_core.datasets.dataset import Dataset
from leafscout_core.datasets.shares import share_out
from leafscout_core.errors import DatasetError, InputError
from leafscout_core.evaluation.splits import choose_split
from leafscout_core.model.files import read_manifest
from leafscout_core.model.identifier import IdentifierPart
from leafscout_core.model.imported import ImportedDetector
from leafscout_core.model.manifest import Manifest
from leafscout_core.starters import STARTERS, starter_folder
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.plan import plan_training
from tests.support.scoring import labelled

TINY, LARGE = [0, 0, 30, 30], [100, 100, 900, 900]


def model(reference, manifest):
    return SimpleNamespace(reference=reference, manifest=manifest)


SHIPPED = {name: model(name, read_manifest(starter_folder(name))) for name in STARTERS}


def boxed(train=12, val=3, **boxes):
    """Each photo has two of each class's box."""
    labels = [*boxes.values()] * 2, [*range(len(boxes))] * 2
    splits = ["train"] * train + ["val"] * val
    return Dataset("boxed", tuple(boxes), tuple(labelled(*labels, split=split) for split in splits))


def sorted_by_species(*names):
    samples = [replace(labelled(split="train"), species=name) for name in names * 3]
    return Dataset("trees", names, tuple(samples), "species")


def plan(*datasets, start_from=None, in_use=None, **options):
    return plan_training(datasets, TrainingOptions(**options), SHIPPED, start_from=start_from, in_use=in_use)


@pytest.mark.parametrize(
    ("datasets", "parts", "start"),
    [
        ([boxed(3, 0, mite=TINY)], ("spotter",), "pests"),
        ([boxed(weed=LARGE)], ("detector",), "leaves"),
        ([boxed(Aphid=LARGE)], ("detector",), "pests"),
        ([sorted_by_species("aphid", "thrips")], ("identifier",), "leaves"),
        ([boxed(4, 1, weed=TINY, beet=LARGE)], ("detector",), "leaves"),
        ([boxed(mite=TINY, tomato=LARGE)], ("detector", "spotter"), "leaves"),
        ([boxed(whitefly=LARGE), boxed(whitefly=TINY)], ("detector", "spotter"), "pests"),
        ([boxed(mite=TINY), sorted_by_species("oak", "ash")], ("spotter", "identifier"), "leaves"),
    ],
)
def test_the_data_chooses_the_parts_and_the_start(datasets, parts, start):
    chosen = plan(*datasets)
    assert (chosen.parts, chosen.start_from) == (parts, start)
    assert all(part in " ".join(chosen.notes) for part in parts)


@pytest.mark.parametrize(
    ("options", "start"),
    [
        ({"architecture": "yolondd"}, None),
        ({"recipe": "yolondd-paper"}, None),
        ({"recipe": "fine-tune"}, "pests"),
        ({"tile": "on"}, "pests"),
    ],
)
def test_a_detectors_options_give_it_even_three_photos_of_tiny_boxes(options, start):
    chosen = plan(boxed(3, 0, whitefly=TINY), **options)
    assert (chosen.parts, chosen.start_from) == (("detector",), start)


def test_each_part_gets_only_its_own_boxes():
    shares = share_out([boxed(mite=TINY, tomato=LARGE)])
    for (dataset,), name, box in (shares.spotter, "mite", TINY), (shares.detector, "tomato", LARGE):
        sample = dataset.samples[0]
        assert (dataset.classes, sample.class_ids.tolist(), sample.boxes.tolist()) == (
            (name,),
            [0, 0],
            [box] * 2,
        )


def test_a_few_large_marks_beside_tiny_ones_leave_the_detector_alone():
    both = boxed(1, 0, whitefly=TINY, moth=LARGE)
    chosen = plan(replace(both, samples=both.samples + boxed(5, 0, whitefly=TINY).samples))
    assert (chosen.parts, chosen.lost_classes) == (("spotter",), ())
    assert "Left out: moth." in " ".join(chosen.notes)


def test_the_classes_that_would_be_lost_are_named_before_training():
    known = SHIPPED["leaves"].manifest.classes
    chosen = plan(boxed(**{name.upper(): LARGE for name in known[:3]}))
    assert (chosen.baseline, chosen.lost_classes) == ("leaves", known[3:])
    assert ", ".join(known[3:]) in chosen.notes[-1]


def test_a_class_that_is_declared_but_never_shown_is_lost_too():
    known = SHIPPED["leaves"].manifest.classes
    dataset = replace(boxed(**dict.fromkeys(known[:3], LARGE)), classes=known)
    assert plan(dataset).lost_classes == known[3:]
    assert share_out([dataset], detector_only=True).detector[0].classes == known[:3]


def test_species_are_added_to_the_model_in_use():
    identifier = IdentifierPart.model_construct(classes=("oak", "ash"))
    trees = model("trees:2", SHIPPED["leaves"].manifest.model_copy(update={"identifier": identifier}))
    chosen = plan(sorted_by_species("elm"), in_use=trees)
    assert (chosen.start_from, chosen.baseline, chosen.lost_classes) == ("trees:2", "trees:2", ())


def test_an_imported_detector_can_be_taught_a_spotter_but_not_fine_tuned():
    imported = model("mine:1", Manifest(detector=ImportedDetector.model_construct(classes=("weed",))))
    chosen = plan(boxed(mite=TINY), in_use=imported)
    assert (chosen.start_from, chosen.lost_classes) == ("mine:1", ())
    assert plan(boxed(weed=LARGE), in_use=imported).start_from == "leaves"
    with pytest.raises(InputError, match="imported"):
        plan(boxed(weed=LARGE), start_from=imported)


@pytest.mark.parametrize(
    ("dataset", "options", "cause"),
    [
        (boxed(12, 0, weed=LARGE), {}, "No photo in val has a box"),
        (boxed(0, 3, weed=LARGE), {}, "nothing to learn from in train"),
        (boxed(2, 0, mite=TINY), {}, "Only 4 of the tiny objects"),
        (sorted_by_species("oak", "ash"), {"architecture": "yolondd"}, "needs boxes"),
    ],
)
def test_data_that_teaches_nothing_is_refused_with_its_cause(dataset, options, cause):
    with pytest.raises(DatasetError, match=cause):
        plan(dataset, **options)


def test_a_split_with_nothing_to_score_is_refused_with_a_remedy_that_works():
    manifest, dataset = SHIPPED["pests"].manifest, boxed(3, 0, aphid=LARGE)
    assert choose_split(manifest, dataset, None) == "all"
    with pytest.raises(DatasetError, match=r"Choose another `split`: train, all\."):
        choose_split(manifest, dataset, "test")
    crowds = replace(dataset, samples=(labelled([LARGE], ignored=[True]),))
    with pytest.raises(DatasetError, match="iscrowd"):
        choose_split(manifest, crowds, None)
    with pytest.raises(DatasetError, match="no identifier"):
        choose_split(manifest, sorted_by_species("aphid", "thrips"), None)


def test_a_network_that_no_layer_of_the_start_fits_is_refused():
    with pytest.raises(InputError, match=r"No layer of pests fits.*`stem_channels` is 32"):
        plan(boxed(aphid=LARGE), start_from=SHIPPED["pests"], network={"stem_channels": 16})
