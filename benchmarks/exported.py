"""The reference program on a model's export, against the server's detector on the CPU.

python -m benchmarks.exported MODEL FOLDER_OF_PHOTOS... [--weights float32 float16 int8] [--photos 200]
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.bench import table
from leafscout.cli.local_models import model_folder
from leafscout_core.export import reference
from leafscout_core.export.onnx import export_parts
from leafscout_core.inference.detector import Detector


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--weights", nargs="+", default=["float32", "float16", "int8"])
    parser.add_argument("--photos", type=int, default=200, help="at most, spread evenly over each folder")
    options = parser.parse_args()
    model = model_folder(options.model)
    detector, rows = Detector.load(model, "cpu"), []
    programs = {}
    with tempfile.TemporaryDirectory() as scratch:
        for weights in options.weights:
            paths = export_parts(model, Path(scratch, "model.onnx"), weights)
            megabytes = sum(path.stat().st_size for path in paths) / 1e6
            programs[f"{weights}, {megabytes:.1f} MB"] = reference.Model(paths[0])
    for folder in options.folders:
        photos = sorted(
            path for path in folder.rglob("*") if path.suffix.lower() in (".jpg", ".jpeg", ".png")
        )
        photos = photos[:: -(-len(photos) // options.photos)]
        served = [detector.detect(photo) for photo in photos]
        wanted = [Counter(detector.manifest.classes[row] for row in found.class_ids) for found in served]
        total = sum(map(len, served))
        for name, program in programs.items():
            results = [program.detect(photo) for photo in photos]
            counts = [result["counts"] for result in results]
            counted = sum(each.total() for each in counts)
            apart = sum(((a - b) + (b - a)).total() for a, b in zip(counts, wanted, strict=True))
            same = sum(
                result["species"] == (found.species and found.species.label)
                for result, found in zip(results, served, strict=True)
            )
            species = f"{same} of {len(photos)}" if detector.identifier else "-"
            difference = f"{counted} ({(counted - total) / max(total, 1):+.1%})"
            about = f"{len(photos)} of {folder.name}"
            rows.append([about, name, str(total), difference, f"{apart / max(total, 1):.1%}", species])
    header = ["Photos", "Weights", "Server", "Program", "Differences by photo and class", "Same species"]
    print(table(f"`{options.model}`, served as {detector.description}", header, rows))


if __name__ == "__main__":
    main()
