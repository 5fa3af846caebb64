"""An ablation's results: accuracy over the seeds, and what each variant costs."""

import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median, stdev

import torch
from torch.utils.flop_counter import FlopCounterMode

from leafscout_core.datasets.dataset import Dataset, Split
from leafscout_core.inference.detector import Detector
from leafscout_core.model.network_config import NetworkConfig
from leafscout_core.networks.network import Network
from leafscout_core.records import Record
from leafscout_core.training.ablation.trials import Trial
from leafscout_core.training.report import MODEL_FOLDER

WARM_UP_CALLS, TIMED_CALLS = 3, 15


class Spread(Record):
    """Over the seeds. `deviation` is the sample standard deviation, which one seed does not have."""

    mean: float
    deviation: float | None
    values: tuple[float, ...]

    @classmethod
    def of(cls, values: Sequence[float]) -> "Spread":
        return cls(mean=fmean(values), deviation=stdev(values) if values[1:] else None, values=tuple(values))

    def __str__(self) -> str:
        return f"{self.mean:.3f}" + ("" if self.deviation is None else f" ± {self.deviation:.3f}")


class Row(Record):
    """A variant none of whose runs has finished has no figures."""

    variant: str
    seeds: tuple[int, ...]
    diverged: tuple[int, ...]
    pending: tuple[int, ...]
    map50: Spread | None = None
    map50_95: Spread | None = None
    epochs: float | None = None
    image_size: int | None = None
    parameters: int | None = None
    gflops: float | None = None
    latency_ms: float | None = None


def tabulate(runs: Sequence[Trial], datasets: Sequence[Dataset], split: Split, device: str) -> list[Row]:
    """Latency is measured now, not after each run, when other runs may have shared the machine."""
    photo = datasets[0].samples[0].path
    by_variant: dict[str, list[Trial]] = {}
    for run in runs:
        by_variant.setdefault(run.variant.name, []).append(run)
    return [_row(name, group, split, photo, device) for name, group in by_variant.items()]


def _row(variant: str, runs: Sequence[Trial], split: Split, photo: Path, device: str) -> Row:
    results = [(run, run.result()) for run in runs]
    scored = [(run, result) for run, result in results if result and not result.error]
    row = Row(
        variant=variant,
        seeds=tuple(run.plan.options.seed for run, _ in scored),
        diverged=tuple(run.plan.options.seed for run, result in results if result and result.error),
        pending=tuple(run.plan.options.seed for run, result in results if result is None),
    )
    if not scored:
        return row
    scores = [[each for each in result.scores if each.split == split] for _, result in scored]
    detector = Detector.load(scored[0][0].folder / MODEL_FOLDER, device)
    part = detector.manifest.trained_detector
    parameters, gflops = network_size(part.network, len(part.classes), part.image_size)
    figures = {
        "map50": Spread.of([fmean(each.map50 for each in datasets) for datasets in scores]),
        "map50_95": Spread.of([fmean(each.map50_95 for each in datasets) for datasets in scores]),
        "epochs": fmean(result.history[-1].epoch for _, result in scored),
        "image_size": part.image_size,
        "parameters": parameters,
        "gflops": gflops,
        "latency_ms": _latency_ms(detector, photo),
    }
    return row.model_copy(update=figures)


def network_size(config: NetworkConfig, class_count: int, image_size: int) -> tuple[int, float]:
    """Parameters with BatchNorm folded, as the papers count them, and GFLOPs on a square input."""
    network = Network(config, class_count).fold_norms().to("meta")
    with FlopCounterMode(display=False) as counter:
        network(torch.zeros(1, 3, image_size, image_size, device="meta"))
    return sum(parameter.numel() for parameter in network.parameters()), counter.get_total_flops() / 1e9


def _latency_ms(detector: Detector, path: Path) -> float:
    photo, seconds = detector.decode(path), []
    for _ in range(WARM_UP_CALLS + TIMED_CALLS):
        start = time.perf_counter()
        detector.detect(photo)
        seconds.append(time.perf_counter() - start)
    return 1000 * median(seconds[WARM_UP_CALLS:])


def markdown_table(rows: Sequence[Row], split: Split) -> str:
    lines = [
        ["Variant", "Seeds", f"mAP50 ({split})", "mAP50:95", "Epochs", "Parameters", "GFLOPs", "Latency, ms"],
        *map(_cells, rows),
    ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines)


def _cells(row: Row) -> list[str]:
    seeds = [str(len(row.seeds))]
    seeds += [f"{len(row.diverged)} diverged"] if row.diverged else []
    seeds += [f"{len(row.pending)} pending"] if row.pending else []
    figures = [
        (row.map50, ""),
        (row.map50_95, ""),
        (row.epochs, ".0f"),
        (row.parameters, ","),
        (row.gflops, ".2f"),
        (row.latency_ms, ".1f"),
    ]
    return [
        row.variant,
        ", ".join(seeds),
        *("" if value is None else format(value, spec) for value, spec in figures),
    ]
