"""How many plots of 1, 3 and 8 photos the `leaves` starter names, of species that it knows and does not.

python benchmarks/survey_naming.py DATA [--split test]

DATA holds `leaves`, a dataset of the starter's species, and `cutouts`, a folder for each unknown tree.
A plot is a random draw, without replacement, from one species' photos. Every species weighs the same.
"""

import argparse
import random
from collections import defaultdict
from pathlib import Path

import numpy as np

from leafscout_core.datasets.read import read_dataset
from leafscout_core.inference.detector import Detector
from leafscout_core.starters import starter_folder
from leafscout_core.surveys.detecting import detect_photos
from leafscout_core.surveys.naming import name_plot
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.plots import NAMING_MARGIN, sum_plots
from leafscout_core.surveys.reading import Reading

SIZES = (1, 3, 8)
DRAWS = 500


def names(paths_by_species, detector, reading):
    """For each size of plot, pairs of the true species and the name given."""
    rng, given = random.Random(0), defaultdict(list)
    for species, paths in paths_by_species.items():
        if len(paths) < max(SIZES):
            continue
        photos = [PhotoRecord(0, path.name, "", str(path), 0) for path in paths]
        list(
            detect_photos(photos, lambda source: Path(source).read_bytes(), detector, reading.min_confidence)
        )
        for size in SIZES:
            plots = (sum_plots(rng.sample(photos, size), reading)[0] for _ in range(DRAWS))
            given[size] += [(species, name_plot(plot, reading).name) for plot in plots]
    return given


def fitted_margin(dataset, detector):
    """The least `NAMING_MARGIN`, in steps of 0.05, that passes at most a tenth of `val`'s wrong names."""
    wrong = []
    for sample in dataset.split("val"):
        if len(found := detector.detect(sample.path)):
            leader = np.bincount(found.class_ids, found.scores).argmax()
            if leader not in sample.class_ids:
                wrong.append(found.scores[found.class_ids == leader].max())
    least = detector.manifest.naming_confidence
    margins = (step / 20 for step in range(21))
    return next(
        margin for margin in margins if np.mean(np.array(wrong) >= least + margin * (1 - least)) <= 0.1
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=("val", "test"), default="test")
    arguments = parser.parse_args()
    detector = Detector.load(starter_folder("leaves"), "cpu")
    reading = Reading.of(detector.manifest, None, {})
    dataset, known = read_dataset(arguments.data / "leaves"), defaultdict(list)
    for sample in dataset.split(arguments.split):
        if len(set(sample.class_ids.tolist())) == 1:
            known[dataset.classes[sample.class_ids[0]]].append(sample.path)
    unknown = {
        folder.name: sorted(folder.iterdir()) for folder in sorted((arguments.data / "cutouts").iterdir())
    }
    strangers, crops = names(unknown, detector, reading), names(known, detector, reading)
    print(f"Margin fitted on val: {fitted_margin(dataset, detector)}. In use: {NAMING_MARGIN}.")
    print(f"{len(strangers[1]) // DRAWS} unknown and {len(crops[1]) // DRAWS} known species\n")
    print("| Photos a plot | Unknown trees named | Known species named right | Named wrongly |")
    for size in SIZES:
        shares = (
            sum(name is not None for _, name in strangers[size]) / len(strangers[size]),
            sum(name == species for species, name in crops[size]) / len(crops[size]),
            sum(name not in (species, None) for species, name in crops[size]) / len(crops[size]),
        )
        print(f"| {size} | {' | '.join(f'{share:.1%}' for share in shares)} |")


if __name__ == "__main__":
    main()
