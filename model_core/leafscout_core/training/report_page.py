"""A report as one HTML file that needs no server and runs no script."""

from collections.abc import Iterator, Sequence

from leafscout_core.evaluation.assessment import Assessment
from leafscout_core.evaluation.examples import examples
from leafscout_core.evaluation.metrics import ScoredDetections
from leafscout_core.evaluation.tables import (
    class_table,
    comparison_table,
    lost_classes,
    remarks,
    scored_photos,
    verdict,
)
from leafscout_core.training import charts
from leafscout_core.training.html import chart, image, table, tag
from leafscout_core.training.report import BaselineReport, Report

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Training report</title>
<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #1c241d; max-width: 62rem; margin: auto; padding: 1rem }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #cfd8cf }
table { display: block; overflow-x: auto; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .7rem; text-align: right; border-bottom: 1px solid #e4eae4 }
tr > :first-child { text-align: left; padding-left: 0 }
tr:last-child { font-weight: 600 }
img { display: block; max-width: 100%; margin-top: 1.5rem }
figure { margin: 0 }
figcaption { color: #566156; overflow-wrap: anywhere }
</style>
<h1>Training report</h1>"""


def report_page(report: Report, evaluations: Sequence[ScoredDetections]) -> str:
    """`evaluations` are those that the report's `held_out` sums up."""
    tiles = ", in tiles on large photos" if report.tiled else ""
    parts = [
        _HEAD,
        tag(
            "p",
            f"{report.architecture} at {report.image_size} pixels{tiles}, measured on {report.runtime}. "
            f"Its default confidence is {report.confidence:g} and its naming confidence "
            f"{report.naming_confidence:g}, both chosen on val. AP is COCO's; the other figures are at "
            "the default confidence and an IoU of 0.5.",
        ),
    ]
    if report.baseline:
        parts += _baseline_section(report.baseline)
    for assessment, evaluation in zip(report.held_out, evaluations, strict=True):
        parts += _dataset_section(assessment, evaluation)
    if report.history:
        parts += [tag("h2", "Training"), chart(charts.training_curves(report.history), "Curves by epoch")]
    return "\n".join(parts) + "\n"


def _baseline_section(baseline: BaselineReport) -> Iterator[str]:
    yield tag("h2", f"Against {baseline.name}")
    for comparison in baseline.comparisons:
        yield tag("p", verdict(comparison, baseline.name))
        yield table(comparison_table(comparison, baseline.name))
    if baseline.lost_classes:
        yield tag("p", lost_classes(baseline.name, baseline.lost_classes))


def _dataset_section(assessment: Assessment, evaluation: ScoredDetections) -> Iterator[str]:
    yield tag("h2", f"Scores on {scored_photos(assessment)}")
    yield table(class_table(assessment))
    yield tag("p", " ".join(remarks(assessment)))
    yield chart(charts.precision_recall(evaluation, assessment.confidence), "Precision and recall")
    yield chart(charts.confusion(evaluation, assessment.confidence), "Confusion matrix")
    yield tag("h3", "Sample predictions")
    yield tag(
        "p", "Labels are on the left and detections on the right. The last three have the most mistakes."
    )
    for example in examples(evaluation, assessment.confidence):
        caption = f"{example.file}: {example.missed} missed, {example.false_alarms} false"
        yield f"<figure>{image(example.jpeg, 'jpeg', caption)}{tag('figcaption', caption)}</figure>"
