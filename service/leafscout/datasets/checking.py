"""A dataset's whole check, as the command line and the service's job both run it."""

from dataclasses import replace
from pathlib import Path

from leafscout_core.datasets.check import CheckedDataset, describe
from leafscout_core.datasets.progress import OnProgress
from leafscout_core.datasets.read import read_dataset


def check_folder(root: Path, name: str, seed: int, on_progress: OnProgress) -> CheckedDataset:
    dataset = replace(read_dataset(root, seed=seed, thorough=True, on_progress=on_progress), name=name)
    if dataset.format == "species":
        # Slow to import, since it runs networks.
        from leafscout_core.training.identifier.misfiled import with_misfiled

        dataset = with_misfiled(dataset, root, on_progress)
    return CheckedDataset(dataset, describe(dataset))
