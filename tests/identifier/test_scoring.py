import io

import pytest
from PIL import Image

from leafscout_core.datasets.read import read_dataset
from leafscout_core.detections import Species, SpeciesCandidate
from leafscout_core.errors import DatasetError
from leafscout_core.evaluation.evaluate import evaluate_model
from leafscout_core.evaluation.identifier import assess_species, mistake_pictures
from leafscout_core.evaluation.identifier_tables import confusion_table, species_remarks, species_table
from leafscout_core.inference.detector import Detector
from tests.support.identifier import species_folders
from tests.support.models import tiny_model


def said(label, confidence):
    candidates = (SpeciesCandidate(label=label, confidence=confidence),)
    return Species(label=label if confidence >= 0.5 else None, confidence=confidence, candidates=candidates)


def test_scores_match_a_worked_example(tmp_path):
    samples = read_dataset(species_folders(tmp_path, ["ginkgo", "maple", "oak"])).samples
    ginkgos = [said("Oak", 0.7), said("Oak", 0.2), said("Oak", 0.1), said("maple", 0.3)]
    maples = [said("maple", 0.9), said("maple", 0.4), said("Oak", 0.8), said("Oak", 0.3)]
    answers = list(zip(samples, [*ginkgos, *maples, *[said("Oak", 0.9)] * 4], strict=True))
    known = ("maple", "Oak", "plum")
    scores = assess_species(answers, known, "trees", "all")
    assert species_table(scores)[1:] == [
        ["maple", "4", "50%", "25%", "25%", "50%"],
        ["Oak", "4", "100%", "100%", "0%", "0%"],
        ["All", "8", "75%", "62%", "12%", "25%"],
    ]
    assert confusion_table(scores)[1:-1] == [["maple", "Oak", "2"], ["ginkgo", "Oak", "1"]]
    assert "25% of the 4 photos of species that it was not taught" in species_remarks(scores)[1]
    assert [(each.file, each.named) for each in scores.mistakes] == [
        ("maple/maple-2.png", True),
        ("ginkgo/ginkgo-0.png", True),
        ("maple/maple-3.png", False),
    ]
    (caption, jpeg), *others = mistake_pictures(answers, known)
    assert (caption, len(others)) == ("maple/maple-2.png: named Oak (0.80)", 2)
    assert Image.open(io.BytesIO(jpeg)).size == (320, 240)


def test_a_model_is_scored_on_test_unless_told_otherwise(model, tmp_path):
    species_folders(tmp_path / "train", ["maple"], [0])
    species_folders(tmp_path / "test", ["oak", "ginkgo"], [31, 32])
    detector, dataset = Detector.load(model, "cpu"), read_dataset(tmp_path)
    scores = evaluate_model(detector, dataset)
    assert (scores.split, scores.photos, scores.named_right) == ("test", 2, 1)
    assert (scores.strangers, scores.strangers_named) == (2, 0)
    assert scores.taught == 0
    everything = evaluate_model(detector, dataset, "all")
    assert (everything.photos, everything.taught) == (3, 1)
    assert species_remarks(everything)[0].endswith("too good.")
    with pytest.raises(DatasetError, match="no labelled photo in `val`"):
        evaluate_model(detector, dataset, "val")
    with pytest.raises(DatasetError, match="no identifier"):
        evaluate_model(Detector.load(tiny_model(), "cpu"), dataset)
