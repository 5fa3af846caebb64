"""A survey as one HTML file to print or hand over. The templates escape every text."""

import base64
import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import islice

from jinja2 import Environment, PackageLoader, StrictUndefined

from leafscout_core.errors import InputError
from leafscout_core.imaging.draw import class_colours
from leafscout_core.results import count_classes
from leafscout_core.surveys.names import natural_key
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.pictures import boxed_picture
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.report.heading import Heading
from leafscout_core.surveys.report.lines import Line, amount, composition, excess, plot_species
from leafscout_core.surveys.report.sketch import sketch
from leafscout_core.surveys.results import Check
from leafscout_core.surveys.views import plot_view, ranked_plots

MOST_PICTURES = 500
_MOST_LARGE_PICTURES = 6
_LARGE_PIXELS, _SMALL_PIXELS = 800, 360
_MOST_COLUMNS = 6
_MOST_RISES = 10
_MOST_ERRORS = 10


@dataclass(frozen=True)
class Card:
    line: Line
    file: str
    jpeg: str | None  # in base64


def report_page(
    heading: Heading,
    reading: Reading,
    check: Check,
    photos: Callable[[], Iterable[PhotoRecord]],
    read: Callable[[str], bytes],
) -> Iterator[str]:
    last_visits = heading.last_visits()
    lines = [
        Line(plot_view(plot, reading), plot_species(plot, reading), last_visits.get(plot.name))
        for plot in ranked_plots(photos(), reading)
    ]
    of_trees = not reading.action_thresholds and bool(reading.species_labels)
    if of_trees:
        lines.sort(key=lambda line: natural_key(line.plot.plot))
        flagged = [line for line in lines if line.plot.examined and not line.label]
    else:
        lines.sort(key=lambda line: excess(line.plot, reading), reverse=True)
        flagged = [line for line in lines if line.plot.exceeded]
    large = len(flagged) <= _MOST_LARGE_PICTURES
    columns = [] if of_trees else _columns(lines, reading)
    has_failures = any(line.plot.failed for line in lines)
    errors = (photo.error for photo in photos() if photo.error) if has_failures else ()
    return (
        _templates()
        .get_template("trees.html" if of_trees else "pests.html")
        .generate(
            heading=heading,
            reading=reading,
            check=check,
            lines=lines,
            left_out=heading.left_out(),
            days=_days(heading, lines),
            statuses=Counter(line.plot.status for line in lines),
            flagged=flagged,
            large=large,
            cards=_cards(flagged[:MOST_PICTURES], reading, photos, read, large=large),
            most_pictures=MOST_PICTURES,
            colours=dict(zip(reading.classes, class_colours(reading.classes), strict=True)),
            columns=columns,
            rises=_rises(lines, columns),
            composition=composition(lines),
            errors=list(islice(errors, _MOST_ERRORS)),
            map=sketch([*flagged, *_without(lines, flagged)]),
        )
    )


def _without(lines: Sequence[Line], others: Sequence[Line]) -> list[Line]:
    names = {line.plot.plot for line in others}
    return [line for line in lines if line.plot.plot not in names]


def _days(heading: Heading, lines: Sequence[Line]) -> list[date]:
    """The day of the scouting, or its first and last. Empty if nothing tells."""
    if heading.surveyed_on:
        return [heading.surveyed_on]
    days = [line.plot.taken_at.date() for line in lines if line.plot.taken_at]
    return sorted({min(days), max(days)}) if days else []


def _columns(lines: Sequence[Line], reading: Reading) -> list[str]:
    """The classes with a threshold, and then the commonest others while there is room."""
    totals: Counter[str] = Counter()
    for line in lines:
        totals.update(line.plot.counts or {})
    others = [name for name, count in totals.most_common() if count and name not in reading.action_thresholds]
    return [*reading.action_thresholds, *others][: max(_MOST_COLUMNS, len(reading.action_thresholds))]


def _rises(lines: Sequence[Line], classes: Sequence[str]) -> list[tuple[Line, str]]:
    risen = [(line, name) for line in lines for name in classes if (line.change(name) or 0) > 0]
    return sorted(risen, key=lambda pair: -(pair[0].change(pair[1]) or 0))[:_MOST_RISES]


def _cards(
    lines: Sequence[Line],
    reading: Reading,
    photos: Callable[[], Iterable[PhotoRecord]],
    read: Callable[[str], bytes],
    *,
    large: bool,
) -> Iterator[Card]:
    """Each plot with the photo that has the most of what is above a threshold there."""
    plots = {line.plot.plot: line.plot for line in lines}
    best: dict[str, tuple[int, PhotoRecord]] = {}
    for photo in photos() if plots else ():
        if photo.plot in plots and (found := photo.counted(reading)) is not None:
            counts = count_classes(found, reading.classes)
            count = sum(counts[name] for name in plots[photo.plot].exceeded or counts)
            if photo.plot not in best or count > best[photo.plot][0]:
                best[photo.plot] = count, photo
    size = _LARGE_PIXELS if large else _SMALL_PIXELS
    for line in lines:
        _, photo = best[line.plot.plot]
        try:
            picture = boxed_picture(read(photo.source), photo, reading, size)
        except InputError:  # the file has gone or changed since it was examined, and its counts still hold
            yield Card(line, photo.file, None)
            continue
        picture.save(jpeg := io.BytesIO(), "JPEG", quality=75)
        yield Card(line, photo.file, base64.b64encode(jpeg.getvalue()).decode())


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("leafscout_core.surveys.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "amount": amount,
        "number": "{:,}".format,
        "percent": "{:.0%}".format,
        "day": lambda day: f"{day.day} {day:%B %Y}",
        "of": lambda count, noun: f"{count:,} {noun}{'' if count == 1 else 's'}",
    }
    return environment
