"""A survey as a file, made as it is read."""

import csv
import io
import json
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from itertools import chain

from leafscout_core.archives import stream_zip
from leafscout_core.datasets.dataset import Format
from leafscout_core.datasets.formats.write import LabelledPhoto, dataset_files
from leafscout_core.detections import Detections, Species
from leafscout_core.results import count_classes
from leafscout_core.surveys.names import UniqueNames, unique_names
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.pictures import labelling_jpeg, picture
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.report.heading import Heading
from leafscout_core.surveys.report.lines import plot_species, runners_up
from leafscout_core.surveys.report.page import report_page
from leafscout_core.surveys.results import Check, ExportFormat
from leafscout_core.surveys.views import photo_species, plot_view, ranked_plots

Cell = str | int | float | bool | None

_FLUSH_CHARACTERS = 2**16
_PICTURE_THREADS = 2
_SPECIES = ("species", "species_confidence", "species_candidates")
_MAP_SPECIES = (*_SPECIES, "runner_up", "runner_up_confidence", "runner_up_2", "runner_up_2_confidence")
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_NUMBER = re.compile(r"[-+]\d+([.,]\d+)?")


@dataclass(frozen=True)
class Results:
    """A survey to export, wherever it is kept. `photos` may be called more than once."""

    reading: Reading
    check: Check
    photos: Callable[[], Iterable[PhotoRecord]]
    read: Callable[[str], bytes]
    heading: Heading = field(default_factory=lambda: Heading(name="", model="", made_on=date.today()))


def export(results: Results, format: ExportFormat) -> Iterator[bytes]:
    match format:
        case "report":
            page = report_page(results.heading, results.reading, results.check, results.photos, results.read)
            return _encoded(page)
        case "csv":
            return _encoded(_csv(_photo_rows(results), results))
        case "plots-csv":
            return _encoded(_csv(_plot_rows(results), results))
        case "geojson":
            return _encoded(_geojson(_photo_rows(results), results))
        case "plots-geojson":
            return _encoded(_geojson(_plot_rows(results, for_map=True), results))
        case "annotated":
            return stream_zip(_annotated(results))
        case _:
            return stream_zip(_dataset(results, format))


def _photo_rows(results: Results) -> Iterator[Sequence[Cell]]:
    """The header, then a row for each photo."""
    reading = results.reading
    classes, extra_columns = reading.classes, reading.extra_columns
    before = ["file", "status", "plot", "latitude", "longitude", "taken_at"]
    after = ["truncated", "error"]
    beside_reviews = classes if results.check.photos else ()
    last = ["counted_by", *_species_header(reading), *(f"{name}_by_model" for name in beside_reviews)]
    names = unique_names([*classes, *extra_columns, *last], taken=before + after)
    yield [*before, *names[: len(classes)], *after, *names[len(classes) :]]

    def counts(found: Detections | None) -> Iterable[Cell]:
        return [None] * len(classes) if found is None else count_classes(found, classes).values()

    for photo in results.photos():
        found = photo.counted(reading)
        yield [
            *(photo.file, photo.status, photo.plot, photo.latitude, photo.longitude, photo.taken_at),
            *counts(found),
            *(None if found is None else found.truncated, photo.error),
            *map(photo.extra.get, extra_columns),
            photo.counted_by,
            *_species_cells(photo_species(photo, found), reading),
            *(counts(photo.detections(reading.confidence)) if beside_reviews else ()),
        ]


def _plot_rows(results: Results, *, for_map: bool = False) -> Iterator[Sequence[Cell]]:
    """A map's layer always has the species, and has it early, so that no column of a sheet takes its name."""
    reading = results.reading
    fields = ["photos", "examined", "failed", "truncated", "affected_share"]
    fields += ["leading_class", "leading_share", "best_guess", "unsure_because"]
    per_class = [
        f"{name}{measure}" for name in reading.classes for measure in ("", "_mean", "_affected_share")
    ]
    yield unique_names(
        [
            *("plot", *(_MAP_SPECIES if for_map else ())),
            *("status", "exceeded", *fields, "latitude", "longitude", "taken_at"),
            *per_class,
            *reading.extra_columns,
            *("reviewed", "counted_by", "checked_by", *(() if for_map else _species_header(reading))),
        ]
    )
    for record in ranked_plots(results.photos(), reading):
        plot = plot_view(record, reading)
        measures = (plot.counts or {}, plot.means or {}, plot.affected_shares or {})
        yield [
            *(plot.plot, *(_map_species(plot_species(record, reading)) if for_map else ())),
            *(plot.status, "; ".join(plot.exceeded)),
            *(_rounded(getattr(plot, name)) for name in fields),
            *(record.centre() or (None, None)),
            record.taken_at(),
            *(_rounded(measure.get(name)) for name in reading.classes for measure in measures),
            *map(plot.extra.get, reading.extra_columns),
            *(plot.reviewed, plot.counted_by, reading.checked_by),
            *(() if for_map else _species_cells(plot.species, reading)),
        ]


def _species_header(reading: Reading) -> list[str]:
    return list(_SPECIES) if reading.species else []


def _species_cells(species: Species | None, reading: Reading) -> Sequence[Cell]:
    return _named_cells(species) if species else [None] * len(_species_header(reading))


def _map_species(species: Species | None) -> Sequence[Cell]:
    cells = [*_named_cells(species)] if species else []
    for each in runners_up(species):
        cells += [each.label, _rounded(each.confidence)]
    return cells + [None] * (len(_MAP_SPECIES) - len(cells))


def _named_cells(species: Species) -> Sequence[Cell]:
    candidates = "; ".join(f"{each.label} {each.confidence:.2f}" for each in species.candidates)
    return [species.label or "unknown", _rounded(species.confidence), candidates]


def _rounded(cell: Cell) -> Cell:
    return round(cell, 4) if isinstance(cell, float) else cell


def _csv(rows: Iterable[Sequence[Cell]], results: Results) -> Iterator[str]:
    # Excel misreads accents without a byte-order mark, and some scripts trip on one: mark only what needs it.
    reading = results.reading
    texts = chain.from_iterable((photo.file, photo.plot, *photo.extra.values()) for photo in results.photos())
    if not all(
        text.isascii() for text in chain(reading.classes, reading.species, reading.extra_columns, texts)
    ):
        yield "\ufeff"
    line = io.StringIO()
    writer = csv.writer(line)
    for row in rows:
        writer.writerow(map(_as_text, row))
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def _as_text(cell: Cell) -> Cell:
    """A spreadsheet would run text that starts like a formula; after an apostrophe it stays text."""
    if isinstance(cell, str) and _FORMULA.match(cell) and not _NUMBER.fullmatch(cell):
        return f"'{cell}"
    return str(cell).lower() if isinstance(cell, bool) else cell


def _geojson(rows: Iterator[Sequence[Cell]], results: Results) -> Iterator[str]:
    reading = results.reading
    about = {"confidence": reading.confidence, "notes": reading.notes.model_dump()}
    about["check"] = results.check.model_dump(mode="json", exclude={"proposed"})
    yield f'{{"type": "FeatureCollection", "leafscout": {json.dumps(about)}, "features": ['
    header = next(rows)
    for number, row in enumerate(rows, 1):
        properties = dict(zip(header, row, strict=True))
        position = [properties["longitude"], properties["latitude"]]
        geometry = None if None in position else {"type": "Point", "coordinates": position}
        feature = {"type": "Feature", "id": number, "geometry": geometry, "properties": properties}
        yield ("\n" if number == 1 else ",\n") + json.dumps(feature, ensure_ascii=False)
    yield "\n]}\n"


def _encoded(pieces: Iterable[str]) -> Iterator[bytes]:
    held = io.StringIO()
    for piece in pieces:
        held.write(piece)
        if held.tell() >= _FLUSH_CHARACTERS:
            yield held.getvalue().encode()
            held = io.StringIO()
    yield held.getvalue().encode()


def _annotated(results: Results) -> Iterator[tuple[str, Iterable[bytes]]]:
    names = UniqueNames()
    for photo, jpeg in _jpegs(results, partial(picture, reading=results.reading, format="annotated")):
        stem, dot, suffix = _jpeg_name(photo.file).rpartition(".")
        yield f"{names.claim(stem)}{dot}{suffix}", [jpeg]


def _dataset(results: Results, format: Format) -> Iterator[tuple[str, Iterable[bytes]]]:
    photos = (
        LabelledPhoto(
            _jpeg_name(photo.file),
            photo.width or 0,
            photo.height or 0,
            found.boxes,
            found.class_ids,
            [jpeg],
            scores=found.scores,
        )
        for photo, jpeg in _jpegs(results, lambda data, photo: labelling_jpeg(data, photo.file))
        if (found := photo.counted(results.reading)) is not None
    )
    return dataset_files(format, results.reading.classes, photos)


def _jpeg_name(file: str) -> str:
    return (
        file
        if re.search(r"\.jpe?g$", file, re.IGNORECASE)
        else re.sub(r"(\.\w{1,4})?$", ".jpg", file, count=1)
    )


def _jpegs(
    results: Results, render: Callable[[bytes, PhotoRecord], bytes]
) -> Iterator[tuple[PhotoRecord, bytes]]:
    """Examined photos only: a failed one would teach a model that nothing is there."""

    def rendered(photo: PhotoRecord) -> tuple[PhotoRecord, bytes]:
        return photo, render(results.read(photo.source), photo)

    ahead: deque[Future[tuple[PhotoRecord, bytes]]] = deque()
    with ThreadPoolExecutor(_PICTURE_THREADS) as pool:
        for photo in results.photos():
            if photo.status == "done":
                ahead.append(pool.submit(rendered, photo))
            if len(ahead) > _PICTURE_THREADS:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()
