"""A survey on the command line with no server: the same steps, on the photos where they lie."""

import tempfile
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

from leafscout.cli.local_models import model_folder
from leafscout.cli.output import note, progress_bar
from leafscout.cli.survey_summary import PLOTS_SHOWN, print_summary
from leafscout.settings import Settings
from leafscout_core.errors import InputError, LeafscoutError
from leafscout_core.inference.detector import Detector
from leafscout_core.model.files import read_manifest
from leafscout_core.surveys.check import Agreement, judge
from leafscout_core.surveys.detecting import detect_photos
from leafscout_core.surveys.exports import Results, export
from leafscout_core.surveys.folders import FolderSurvey
from leafscout_core.surveys.intake import apply_sheet, list_photos
from leafscout_core.surveys.labelled import Labelled, find_twin, labelled_photos, read_labelled
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.report.heading import Heading
from leafscout_core.surveys.results import Attestation, Check, ExportFormat
from leafscout_core.surveys.reviews import Review
from leafscout_core.surveys.sheet_files import read_sheet_file
from leafscout_core.surveys.sheets import read_sheet
from leafscout_core.surveys.views import plot_view, ranked_plots

_REVIEWER = "command line"


def run_alone(
    request: FolderSurvey, data_dir: Path | None, labels: Path | None, validated: str | None
) -> None:
    settings, folder = Settings(), model_folder(request.model, data_dir=data_dir)
    reading = Reading.of(read_manifest(folder), request.confidence, request.action_thresholds)
    sheet = request.sheet and read_sheet(read_sheet_file(request.sheet), request.sheet_encoding)
    labelled = (
        list(labelled_photos(read_labelled(labels), reading.classes, reading.species)) if labels else []
    )
    # Zips unpack beside the results, since the system's temporary folder is often small.
    existing = next(parent for parent in (request.out, *request.out.resolve().parents) if parent.is_dir())
    with tempfile.TemporaryDirectory(prefix=".leafscout-", dir=existing) as scratch:
        photos = list_photos(
            request.files,
            Path(scratch),
            settings.archive_limits,
            settings.max_photo_bytes,
            zip_encoding=request.zip_encoding,
            on_notice=note,
        )
        if not photos:
            raise InputError(f"{request.files[0][0]} holds no photos.")
        if sheet:
            apply_sheet(sheet, photos)
            for notice in sheet.notices:
                note(notice)
            reading.extra_columns = sheet.extra_columns
        everything = [*_review(photos, labelled), *photos]
        reading = reading.with_names_of(photo.review for photo in everything if photo.review)
        detector = Detector.load(folder, settings.device)
        heading = Heading(name=request.name, model=Path(request.model).name, made_on=date.today())
        request.out.mkdir(parents=True, exist_ok=True)
        try:
            _detect(everything, detector, reading)
        finally:  # after Ctrl-C too, with the photos not reached marked as pending
            check = _check(everything, reading, validated)
            reading.checked_by = check.checked_by
            _save(request, Results(reading, check, lambda: photos, _read, heading))

    plots = ranked_plots(photos, reading)
    print_summary(
        [plot_view(plot, reading) for plot in plots[:PLOTS_SHOWN]],
        statuses=Counter(plot.status(reading) for plot in plots),
        check=check,
        examined=sum(photo.status == "done" for photo in photos),
        failed=sum(photo.status == "failed" for photo in photos),
        errors=(photo.error for photo in photos if photo.error),
        notes=reading.notes,
        out=request.out,
    )


def _review(photos: Sequence[PhotoRecord], labelled: Iterable[Labelled]) -> list[PhotoRecord]:
    """Give the survey's photos their labels. Those from outside it, returned, only check the model."""
    sources, outside = [Path(photo.source) for photo in photos], []
    for each in labelled:
        path = each.sample.path
        if (twin := find_twin(path, sources)) is None:
            outside.append(PhotoRecord(0, path.name, "", str(path), path.stat().st_size))
        photo = outside[-1] if twin is None else photos[twin]
        photo.review = Review(
            boxes=each.boxes, species=each.species, reviewer=_REVIEWER, reviewed_at=datetime.now(UTC)
        )
    return outside


def _detect(photos: Sequence[PhotoRecord], detector: Detector, reading: Reading) -> None:
    attempts, faults = detect_photos(photos, _read, detector, reading.min_confidence), []
    with progress_bar() as show, closing(attempts):
        for count, attempt in enumerate(attempts, 1):
            show("Examining", count, len(photos))
            if attempt.fault:
                faults.append(f"{attempt.photo.file}: {str(attempt.fault) or 'There was not enough memory.'}")
    if faults:
        raise LeafscoutError(
            f"Photos left pending through no fault of theirs: {len(faults):,}, such as {faults[0]} "
            "The other photos' results were written."
        )


def _check(photos: Iterable[PhotoRecord], reading: Reading, validated: str | None) -> Check:
    agreement = Agreement()
    for photo in photos:
        agreement.add(photo, reading)
    attestation = Attestation(note=validated, by=_REVIEWER, at=datetime.now(UTC)) if validated else None
    return judge(agreement, reading, attestation=attestation)


def _save(request: FolderSurvey, results: Results) -> None:
    def write(format: ExportFormat, path: Path) -> None:
        with path.open("wb") as file:
            file.writelines(export(results, format))

    request.save(write)


def _read(source: str) -> bytes:
    try:
        return Path(source).read_bytes()
    except OSError as error:
        raise InputError(f"{source} cannot be read: {error.strerror}.") from error
