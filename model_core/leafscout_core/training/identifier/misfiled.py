"""The step of a dataset's check that looks for photos in the wrong species' folder."""

import tempfile
from dataclasses import replace
from pathlib import Path

from leafscout_core.datasets.dataset import Dataset
from leafscout_core.datasets.problems import Problem
from leafscout_core.datasets.progress import OnProgress, ignore_progress
from leafscout_core.errors import TeacherUnavailable
from leafscout_core.inference.detector import Detector
from leafscout_core.model.identifier import UNKNOWN
from leafscout_core.starters import starter_folder
from leafscout_core.text import fold
from leafscout_core.training.identifier.teach import teach_identifier


def with_misfiled(dataset: Dataset, root: Path, on_progress: OnProgress = ignore_progress) -> Dataset:
    """Adds a problem for each photo that looks like another species. `root` is the dataset's folder."""
    samples = tuple(replace(sample, split="train") for sample in dataset.samples if sample.species)
    if len({fold(sample.species or "") for sample in samples} - {UNKNOWN}) < 2:
        return dataset
    try:
        with tempfile.TemporaryDirectory() as scratch:
            taught = teach_identifier(
                [replace(dataset, samples=samples)],
                Path(scratch),
                finder=Detector.load(starter_folder("leaves"), "cpu"),
                device="cpu",
                on_progress=lambda share: on_progress("species", int(share * len(samples)), len(samples)),
            )
    except TeacherUnavailable as error:
        message = f"The photos were not compared with each other, so a misfiled one would be missed. {error}"
        return replace(dataset, problems=(*dataset.problems, Problem("misfiled_unchecked", "", message)))
    reported = {problem.file for problem in dataset.problems if problem.kind == "misfiled"}
    found = [
        Problem("misfiled", file, f"It is filed as {sample.species!r} but looks like {other!r}. Check it.")
        for sample, other in taught.misfiled
        if (file := sample.path.relative_to(root).as_posix()) not in reported
    ]
    return replace(dataset, problems=(*dataset.problems, *found))
