"""A survey on the command line with no server: the same steps, on the photos where they lie."""

import tempfile
from contextlib import closing
from pathlib import Path

from leafscout.cli.local_models import model_folder
from leafscout.cli.survey_summary import PLOTS_SHOWN, print_summary, progress_bar
from leafscout.settings import Settings
from leafscout_core.errors import InputError
from leafscout_core.inference.detector import Detector
from leafscout_core.model.files import read_manifest
from leafscout_core.surveys.exports import Results, export
from leafscout_core.surveys.folders import FolderSurvey
from leafscout_core.surveys.intake import apply_sheet, list_photos
from leafscout_core.surveys.photos import examine
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.results import ExportFormat
from leafscout_core.surveys.sheet_files import read_sheet_file
from leafscout_core.surveys.sheets import read_sheet
from leafscout_core.surveys.views import plot_view, ranked_plots


def run_alone(request: FolderSurvey, data_dir: Path | None) -> None:
    settings, folder = Settings(), model_folder(request.model, data_dir=data_dir)
    reading = Reading.of(read_manifest(folder), request.confidence, request.action_thresholds)
    sheet = request.sheet and read_sheet(read_sheet_file(request.sheet), request.sheet_encoding)
    # Zips unpack beside the results, since the system's temporary folder is often small.
    existing = next(parent for parent in (request.out, *request.out.resolve().parents) if parent.is_dir())
    with tempfile.TemporaryDirectory(prefix=".leafscout-", dir=existing) as scratch:
        photos = list_photos(request.files, Path(scratch), settings.archive_limits, settings.max_photo_bytes)
        if not photos:
            raise InputError(f"{request.files[0][0]} holds no photos.")
        if sheet:
            apply_sheet(sheet, photos)
            reading.extra_columns = sheet.extra_columns
        detector = Detector.load(folder, settings.device)
        request.out.mkdir(parents=True, exist_ok=True)
        results = Results(reading, lambda: photos, _read)

        def write(format: ExportFormat, path: Path) -> None:
            with path.open("wb") as file:
                file.writelines(export(results, format))

        try:
            examined = examine(photos, _read, detector, reading.min_confidence)
            with progress_bar("Examining", len(photos)) as show, closing(examined):
                for count, _ in enumerate(examined, 1):
                    show(count)
        finally:
            request.save(write)  # after Ctrl-C too, with the photos not reached marked as pending

    plots = ranked_plots(photos, reading)
    print_summary(
        [plot_view(plot, reading) for plot in plots[:PLOTS_SHOWN]],
        plot_count=len(plots),
        examined=sum(photo.status == "done" for photo in photos),
        failed=sum(photo.status == "failed" for photo in photos),
        errors=(photo.error for photo in photos if photo.error),
        notes=reading.notes,
        out=request.out,
    )


def _read(source: str) -> bytes:
    try:
        return Path(source).read_bytes()
    except OSError as error:
        raise InputError(f"{source} cannot be read: {error.strerror}.") from error
