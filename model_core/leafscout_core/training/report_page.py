"""A report as one HTML file that needs no server and runs no script."""

from collections.abc import Iterator, Sequence
from itertools import starmap

from leafscout_core.evaluation.assessment import HELD_OUT
from leafscout_core.evaluation.examples import examples
from leafscout_core.evaluation.identifier import mistake_pictures
from leafscout_core.evaluation.identifier_tables import confusion_table, species_remarks, species_table
from leafscout_core.evaluation.tables import class_table, comparison_table, remarks, scored_photos
from leafscout_core.model.identifier import UNKNOWN
from leafscout_core.training.html import chart, image, table, tag
from leafscout_core.training.report import Report
from leafscout_core.training.scoring import BoxResult, SpeciesResult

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
.pictures { display: grid; grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr)); gap: 0 1rem }
figcaption { color: #566156; overflow-wrap: anywhere }
</style>
<h1>Training report</h1>"""


def report_page(
    report: Report, done: Sequence[str], boxes: Sequence[BoxResult], species: Sequence[SpeciesResult]
) -> str:
    """`done` says what each part learnt. `boxes` and `species` are the results that the report sums up."""
    parts = [_HEAD, *(tag("p", line) for line in (*(done[report.kept_start :]), *report.summary()))]
    if boxes:
        parts.append(tag("p", _method(report)))
    if baseline := report.baseline:
        for comparison in baseline.comparisons:
            parts.append(tag("h2", f"Against {baseline.name}, on {scored_photos(comparison.new)}"))
            parts.append(table(comparison_table(comparison, baseline.name)))
    for box_result in boxes:
        parts += _box_section(box_result)
    for species_result in species:
        parts += _species_section(species_result, report.classes)
    if report.history:
        from leafscout_core.training import charts  # Matplotlib takes seconds to load

        parts += [tag("h2", "Training"), chart(charts.training_curves(report.history), "Curves by epoch")]
    return "\n".join(parts) + "\n"


def _method(report: Report) -> str:
    tiles = ", and in tiles on large photos" if report.tiled else ""
    detector = f"The detector is {report.architecture} at {report.image_size} pixels{tiles}. "
    return (
        f"{detector if report.image_size else ''}Scores were measured on {report.runtime}. AP is COCO's. The "
        f"other figures are at the default confidence, {report.confidence:g}, and an IoU of 0.5. "
        f"The naming confidence is {report.naming_confidence:g}."
    )


def _box_section(result: BoxResult) -> Iterator[str]:
    from leafscout_core.training import charts

    scores, scored = result.assessment, result.scored
    yield tag("h2", f"Scores on {scored_photos(scores)}")
    yield table(class_table(scores))
    yield tag("p", " ".join(remarks(scores)))
    yield chart(charts.precision_recall(scored, scores.confidence), "Precision and recall")
    yield chart(charts.confusion(scored, scores.confidence), "Confusion matrix")
    yield tag("h3", "Sample predictions")
    yield tag("p", "Labels are on the left and detections on the right. The last have the most mistakes.")
    if scores.split == HELD_OUT:
        yield tag("p", "Only the boxes in the held-out quarter are drawn. It lies in scattered blocks.")
    for example in examples(scored, scores.confidence):
        yield _figure(f"{example.file}: {example.missed} missed, {example.false_alarms} false", example.jpeg)


def _species_section(result: SpeciesResult, known: Sequence[str]) -> Iterator[str]:
    scores = result.assessment
    yield tag("h2", f"Species of {scores.dataset}")
    yield table(species_table(scores))
    yield tag("p", " ".join(species_remarks(scores)))
    if scores.confusions:
        yield tag("h3", "Confusions")
        yield table(confusion_table(scores))
        yield tag("h3", "Photos that it got wrong")
        pictures = mistake_pictures(result.answers, [name for name in known if name != UNKNOWN])
        yield f'<div class="pictures">{"".join(starmap(_figure, pictures))}</div>'


def _figure(caption: str, jpeg: bytes) -> str:
    return f"<figure>{image(jpeg, 'jpeg', caption)}{tag('figcaption', caption)}</figure>"
