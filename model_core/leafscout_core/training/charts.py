"""A report's charts, as SVG. The viewer draws their text, so class names in any script show."""

import io
import warnings
from collections.abc import Callable, Sequence
from functools import wraps
from typing import ParamSpec

import matplotlib as mpl
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import NDArray

from leafscout_core.evaluation.metrics import ScoredDetections
from leafscout_core.evaluation.outcomes import confusion_matrix, count_outcomes
from leafscout_core.training.progress import EpochResult

MAX_CLASSES_SHOWN = 20
MAX_NAME_LENGTH = 24
P = ParamSpec("P")


def _as_svg(draw: Callable[P, Figure]) -> Callable[P, bytes]:
    @wraps(draw)
    def render(*args: P.args, **kwargs: P.kwargs) -> bytes:
        svg = io.BytesIO()
        style = mpl.rc_context(
            {
                "svg.fonttype": "none",
                "text.parse_math": False,  # a class name with `$` is not a formula
                "font.size": 9,
                "axes.spines.top": False,
                "axes.spines.right": False,
                "legend.frameon": False,
                "figure.constrained_layout.use": True,
            }
        )
        with style, warnings.catch_warnings():
            warnings.filterwarnings("ignore", message="Glyph .* missing")
            draw(*args, **kwargs).savefig(svg, format="svg", metadata={"Date": None})
        return svg.getvalue()

    return render


@_as_svg
def training_curves(history: Sequence[EpochResult]) -> Figure:
    figure = Figure(figsize=(10, 3.4))
    losses, scores = figure.subplots(1, 2)
    epochs = [result.epoch for result in history]
    for name in dict.fromkeys(name for result in history for name in result.losses):
        losses.plot(epochs, [result.losses.get(name, np.nan) for result in history], ".-", label=name)
    scores.plot(epochs, [result.map50 for result in history], ".-", label="mAP50")
    scores.plot(epochs, [result.map50_95 for result in history], ".-", label="mAP50:95")
    for axes, title in (losses, "Training losses"), (scores, "Scores on val"):
        axes.set(title=title, xlabel="Epoch", ylim=(0, None))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.legend()
    return figure


@_as_svg
def precision_recall(evaluation: ScoredDetections, confidence: float) -> Figure:
    figure = Figure(figsize=(10, 3.8))
    curves, trade_off = figure.subplots(1, 2)
    colours = mpl.colormaps["tab20"]([*range(0, 20, 2), *range(1, 20, 2)])
    rows, recalls = _commonest(evaluation, evaluation.labelled), np.linspace(0, 1, 101)
    lines = [
        curves.plot(recalls, evaluation.precision_curves[row], color=colour)[0]
        for row, colour in zip(rows, colours, strict=False)
    ]
    names = [f"{_short(evaluation.classes[row])} {evaluation.ap50[row]:.2f}" for row in rows]
    curves.legend(lines, names, title="AP50", loc="upper left", bbox_to_anchor=(1, 1), fontsize=7.5)
    curves.set(title="Precision and recall by class", xlabel="Recall", ylabel="Precision")

    confidences = np.arange(1, 100) / 100
    outcomes = count_outcomes(evaluation, confidences).pooled()
    any_detection = outcomes.hits + outcomes.false_alarms > 0
    trade_off.plot(confidences, np.where(any_detection, outcomes.precision, np.nan), label="Precision")
    trade_off.plot(confidences, outcomes.recall, label="Recall")
    trade_off.plot(confidences, outcomes.f1, label="F1")
    trade_off.axvline(confidence, color="grey", linestyle=":", label=f"Default, {confidence:g}")
    trade_off.set(title="All classes, by threshold", xlabel="Confidence")
    trade_off.legend()
    for axes in curves, trade_off:
        axes.set(xlim=(0, 1), ylim=(0, 1.02))
    return figure


@_as_svg
def confusion(evaluation: ScoredDetections, confidence: float) -> Figure:
    matrix = confusion_matrix(evaluation, confidence)
    rows = _commonest(evaluation, (matrix.sum(axis=0) + matrix.sum(axis=1))[:-1] > 0)
    matrix = matrix[np.ix_([*rows, -1], [*rows, -1])]
    shares = matrix / np.maximum(matrix.sum(axis=1, keepdims=True), 1)
    side = 2.6 + 0.33 * len(matrix)
    figure = Figure(figsize=(side + 0.6, side))
    axes = figure.subplots()
    axes.imshow(shares, cmap="Greens", vmin=0, vmax=1, interpolation="none")
    for row, column in np.argwhere(matrix):
        colour = "white" if shares[row, column] > 0.6 else "black"
        axes.text(column, row, str(matrix[row, column]), ha="center", va="center", color=colour, size=8)
    names = [_short(evaluation.classes[row]) for row in rows]
    axes.set_xticks(range(len(matrix)), [*names, "(missed)"], rotation=45, ha="right")
    axes.set_yticks(range(len(matrix)), [*names, "(no label)"])
    axes.set(title=f"Boxes at confidence {confidence:g}", xlabel="Detected as", ylabel="Labelled as")
    return figure


def _commonest(evaluation: ScoredDetections, eligible: NDArray[np.bool_]) -> list[int]:
    by_count = np.argsort(-evaluation.box_counts, kind="stable")
    return sorted(by_count[eligible[by_count]][:MAX_CLASSES_SHOWN].tolist())


def _short(name: str) -> str:
    return name if len(name) <= MAX_NAME_LENGTH else name[: MAX_NAME_LENGTH - 1] + "…"
