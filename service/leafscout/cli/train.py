"""`leafscout train`, `evaluate` and `ablate`. None needs a server."""

import shlex
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import typer

from leafscout.cli import train_options as shared
from leafscout.cli.arguments import DataDir, Device
from leafscout.cli.dataset import ZipEncoding
from leafscout.cli.output import note, say
from leafscout.cli.train_report import print_report, print_scores, progress_display
from leafscout_core.datasets.dataset import Dataset
from leafscout_core.devices import resolve_device
from leafscout_core.errors import InputError
from leafscout_core.evaluation.assessment import ScoredSplit
from leafscout_core.model.files import read_manifest
from leafscout_core.model.manifest import Manifest, ModelCard
from leafscout_core.model.network_config import ARCHITECTURES, Architecture, NetworkConfig
from leafscout_core.training.ablation.grids import GRIDS, GridName, select_variants
from leafscout_core.training.progress import Progress
from leafscout_core.training.report import MODEL_ZIP, REPORT_PAGE

MODEL_HELP = "a starter, a registered `name` or `name:3`, or a model's zip or folder"


@dataclass(frozen=True)
class _Model:
    reference: str  # as the user typed it
    folder: Path

    @property
    def manifest(self) -> Manifest:
        return read_manifest(self.folder)


def train(
    datasets: shared.Folders,
    out: shared.Out,
    architecture: Annotated[
        Architecture | None,
        typer.Option(help="Train this detector from random weights. Unset: choose by the data."),
    ] = None,
    start_from: Annotated[str | None, typer.Option(metavar="MODEL", help=f"Teach {MODEL_HELP}.")] = None,
    compare_with: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Also score this model on the same photos.")
    ] = None,
    epochs: shared.Epochs = None,
    minutes: shared.Minutes = None,
    image_size: shared.ImageSize = None,
    batch_size: shared.BatchSize = None,
    tile: shared.Tile = "auto",
    seed: Annotated[int, typer.Option(help="Of the first weights, the order and the augmentation.")] = 0,
    recipe: shared.RecipeOption = None,
    overrides: shared.Overrides = None,
    network: shared.Switches = None,
    backgrounds: Annotated[
        Path | None, typer.Option(exists=True, file_okay=False, help="Photos that show none of the classes.")
    ] = None,
    card: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="A JSON file with the model card's fields."),
    ] = None,
    zip_encoding: ZipEncoding = None,
    device: Device = "auto",
    data_dir: DataDir = None,
) -> None:
    """Teach a model your photos, and write it with its report.

    Folders of species teach an identifier, tiny boxes a spotter, and other boxes the detector.
    """
    from leafscout.cli.local_models import model_folder
    from leafscout_core.starters import STARTERS, starter_folder

    start = _Model(start_from, model_folder(start_from, data_dir)) if start_from else None
    base = ARCHITECTURES[architecture or "sinl-yolov5"]
    if network and start:
        part = start.manifest.trained_detector
        base = part.network_as(architecture or part.architecture)
    options = shared.training_options(
        base,
        network,
        overrides,
        architecture=architecture,
        recipe=recipe,
        epochs=epochs,
        minutes=minutes,
        image_size=image_size,
        batch_size=batch_size,
        tile=tile,
        seed=seed,
    )
    model_card = _read_card(card)
    rival = _Model(compare_with, model_folder(compare_with, data_dir)) if compare_with else None
    background_photos = _find_photos(backgrounds) if backgrounds else []
    resolve_device(device)

    with progress_display() as show, _checked(datasets, zip_encoding, show) as data:
        from leafscout_core.training.plan import plan_training

        starters = {name: _Model(name, starter_folder(name)) for name in STARTERS}
        plan = plan_training(data, options, starters, start_from=start, compare_with=rival)
        note("\n".join(plan.notes))
        show(Progress(stage="preparing"), "")
        from leafscout_core.training.pipeline import make_model
        from leafscout_core.training.scoring import Baseline

        start = start or starters.get(plan.start_from or "")
        rival = (rival or start) if plan.baseline else None
        report = make_model(
            data,
            out,
            options,
            start_from=start.folder if start else None,
            backgrounds=background_photos,
            card=model_card,
            baseline=Baseline(rival.reference, rival.folder) if rival else None,
            device=device,
            on_progress=lambda progress: show(progress, ""),
        )
    print_report(report)
    say(f"\nModel:  {out / MODEL_ZIP}\nReport: {out / REPORT_PAGE}")


def evaluate(
    model: Annotated[str, typer.Argument(help=f"What to score: {MODEL_HELP}.")],
    dataset: Annotated[
        Path, typer.Argument(exists=True, help="A folder or zip: VOC, YOLO, COCO or species.")
    ],
    split: Annotated[ScoredSplit | None, typer.Option(help="Unset: test, or else val, or else all.")] = None,
    json: Annotated[bool, typer.Option("--json", help="Print the scores as one line of JSON.")] = False,
    zip_encoding: ZipEncoding = None,
    device: Device = "auto",
    data_dir: DataDir = None,
) -> None:
    """Score a model on labelled photos, with the detector that serves it."""
    from leafscout.cli.local_models import model_folder
    from leafscout_core.datasets.read import open_folder, read_dataset
    from leafscout_core.evaluation.evaluate import evaluate_model
    from leafscout_core.inference.detector import Detector

    detector = Detector.load(model_folder(model, data_dir), device)
    with progress_display() as show, open_folder(dataset, zip_encoding) as folder:
        scores = evaluate_model(
            detector,
            _mention_problems(read_dataset(folder), dataset),
            split,
            on_progress=lambda done, total: show(Progress(stage="detecting", fraction=done / total), ""),
        )
    if json:
        print(scores.model_dump_json())
    else:
        print_scores(scores)


def ablate(
    grid: Annotated[GridName, typer.Argument(help="The experiment to run.")],
    datasets: shared.Folders,
    out: shared.Out,
    epochs: shared.Epochs = None,
    minutes: shared.Minutes = None,
    seeds: Annotated[str, typer.Option(help="With commas between them.")] = "0,1",
    variants: Annotated[str | None, typer.Option(help="Only these rows, with commas between them.")] = None,
    split: Annotated[Literal["val", "test"], typer.Option(help="Whose scores to print.")] = "val",
    image_size: shared.ImageSize = None,
    batch_size: shared.BatchSize = None,
    tile: shared.Tile = "auto",
    recipe: shared.RecipeOption = None,
    overrides: shared.Overrides = None,
    network: shared.Switches = None,
    json: Annotated[bool, typer.Option("--json", help="Print each row as one line of JSON.")] = False,
    zip_encoding: ZipEncoding = None,
    device: Device = "auto",
) -> None:
    """Train each variant of an experiment under one budget, with several seeds, and compare them."""
    options = shared.training_options(
        NetworkConfig(),
        network,
        overrides,
        recipe=recipe,
        epochs=epochs,
        minutes=minutes,
        image_size=image_size,
        batch_size=batch_size,
        tile=tile,
    )
    seed_texts = [text.strip() for text in seeds.split(",")]
    if not all(text.isdecimal() and len(text) < 10 for text in seed_texts):
        raise InputError(f"--seeds takes up to 9 digits for each seed, such as 0,1,2; not {seeds!r}.")
    chosen = select_variants(grid, variants.split(",")) if variants else GRIDS[grid]

    from leafscout_core.evaluation.splits import require_labels
    from leafscout_core.training.ablation.table import markdown_table, tabulate
    from leafscout_core.training.ablation.trials import plan_runs, run_ablation

    with progress_display() as show, _checked(datasets, zip_encoding, show) as data:
        for dataset in data:
            require_labels(dataset, split)
        runs = plan_runs(chosen, data, out, options, list(map(int, seed_texts)))
        run_ablation(runs, data, device=device, on_progress=lambda run, now: show(now, f"{run.label}: "))
        rows = tabulate(runs, data, split, device)
    print("\n".join(row.model_dump_json() for row in rows) if json else markdown_table(rows, split))


@contextmanager
def _checked(
    paths: Sequence[Path], zip_encoding: str | None, show: Callable[[Progress, str], None]
) -> Iterator[list[Dataset]]:
    """Every photo is decoded now, so that a damaged one is left out and cannot end a long run."""
    from leafscout_core.datasets.read import open_folder, read_dataset

    def on_progress(stage: str, done: int, total: int) -> None:
        show(Progress(stage="checking photos", fraction=done / max(total, 1)), "")

    show(Progress(stage="checking photos"), "")
    with ExitStack() as unpacked:
        folders = {
            path: unpacked.enter_context(open_folder(path, zip_encoding)) for path in dict.fromkeys(paths)
        }
        yield [
            _mention_problems(read_dataset(folder, thorough=True, on_progress=on_progress), path)
            for path, folder in folders.items()
        ]


def _mention_problems(dataset: Dataset, folder: Path) -> Dataset:
    if dataset.problems:
        kinds = ", ".join(dict.fromkeys(problem.kind.replace("_", " ") for problem in dataset.problems))
        check = shlex.join(["leafscout", "dataset", "check", str(folder)])
        note(f"{dataset.name} has problems ({kinds}). `{check}` lists them.")
    return dataset


def _find_photos(folder: Path) -> list[Path]:
    from leafscout_core.imaging.finding import find_photos

    if not (photos := [folder / file for file in find_photos(folder).photos]):
        raise InputError(f"--backgrounds: {folder} holds no photos.")
    return photos


def _read_card(path: Path | None) -> ModelCard:
    try:
        card = ModelCard.model_validate_json(path.read_text("utf-8-sig") if path else "{}")
    except ValueError as error:
        raise InputError(f"--card: {path} must be a model card in JSON, saved as UTF-8. {error}") from error
    return card.model_copy(update={"command": card.command or shlex.join(["leafscout", *sys.argv[1:]])})
