"""Scores as plain text, worded once for the terminal and the report."""

from collections.abc import Sequence

from leafscout_core.evaluation.assessment import HELD_OUT, LEAST_PHOTOS, Assessment, Comparison
from leafscout_core.text import fold

Table = list[list[str]]  # the first row is the header, and the last is for all classes
_MOST_LISTED = 6


def listed(names: Sequence[str]) -> str:
    """Such as `a, b and c`. A long list ends in a count."""
    if len(names) > _MOST_LISTED:
        names = [*names[: _MOST_LISTED - 1], f"{len(names) - _MOST_LISTED + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def photo_count(count: int, kind: str = "") -> str:
    return " ".join(filter(None, [f"{count:,}", kind, "photo" if count == 1 else "photos"]))


def scored_photos(scores: Assessment) -> str:
    if scores.split == HELD_OUT:
        return f"the held-out quarter of {photo_count(scores.photos)} of {scores.dataset}"
    return f"{photo_count(scores.photos, scores.split if scores.split != 'all' else '')} of {scores.dataset}"


def headline(scores: Assessment) -> str:
    return (
        f"On {scored_photos(scores)}: mAP50 {scores.map50:.3f}, and counts off by {scores.count_error:.0%}."
    )


def class_table(scores: Assessment) -> Table:
    boxes = sum(each.boxes for each in scores.classes.values())
    rows = [
        (name, each.photos, each.boxes, each.ap50, each.ap50_95, each.precision, each.recall, each.f1)
        for name, each in scores.classes.items()
    ]
    overall = scores.map50, scores.map50_95, scores.precision, scores.recall, scores.f1
    rows.append(("All", scores.photos, boxes, *overall))
    return [
        ["Class", "Photos", "Boxes", "AP50", "AP50:95", "Precision", "Recall", "F1"],
        *([row[0], f"{row[1]:,}", f"{row[2]:,}", *(f"{value:.3f}" for value in row[3:])] for row in rows),
    ]


def remarks(scores: Assessment) -> list[str]:
    lines = [f"Counts are off by {scores.count_error:.0%} of the labelled objects."]
    if scores.marked:
        lines.append(
            f"It found {scores.found:,} of the {scores.marked:,}. False alarms: {scores.false_alarms:,}."
        )
    if scores.empty_photos:
        lines.append(
            f"{scores.false_alarm_photos} of {scores.empty_photos} photos with no label got a detection."
        )
    if scores.split in ("train", "all"):
        lines.append("If the model learnt from these photos, it will do worse on others.")
    if scores.unknown_classes:
        lines.append(f"The model lacks these classes, which score 0: {', '.join(scores.unknown_classes)}.")
    return lines


def comparison_table(comparison: Comparison, baseline_name: str) -> Table:
    new, baseline = comparison.new, comparison.baseline
    # The two models may spell a class differently.
    by_name = {fold(name): scores for name, scores in baseline.classes.items()}
    rows = [
        (name, own.photos, own.ap50, by_name[fold(name)].ap50, own.f1, by_name[fold(name)].f1)
        for name, own in new.classes.items()
    ]
    rows.append(("All", new.photos, new.map50, baseline.map50, new.f1, baseline.f1))
    return [
        ["Class", "Photos", "AP50, new", f"AP50, {baseline_name}", "F1, new", f"F1, {baseline_name}"],
        *([row[0], f"{row[1]:,}", *(f"{value:.3f}" for value in row[2:])] for row in rows),
    ]


def lost_classes(baseline_name: str, classes: Sequence[str]) -> str:
    return f"The new model lacks these classes of {baseline_name}: {', '.join(classes)}."


def verdict(comparison: Comparison, baseline_name: str) -> str:
    new, baseline = comparison.new, comparison.baseline
    figures = f"mAP50 {new.map50:.3f} against {baseline.map50:.3f}"
    if not comparison.gain_interval or new.photos < LEAST_PHOTOS:
        return (
            f"Too few photos to tell whether the new model is better than {baseline_name}. On "
            f"{scored_photos(new)}: {figures}, and counts off by {new.count_error:.0%} against "
            f"{baseline.count_error:.0%}."
        )
    low, high = comparison.gain_interval
    relation = {"better": "better than", "worse": "worse than", "unclear": "not clearly different from"}
    return (
        f"On {scored_photos(new)}, the new model is {relation[comparison.verdict]} {baseline_name}: "
        f"{figures} (90% interval of the gain: {low:+.3f} to {high:+.3f})."
    )
