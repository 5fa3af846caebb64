"""A survey on the command line that a server runs."""

import sys
from itertools import islice

from leafscout.cli.survey_summary import PLOTS_SHOWN, print_summary, progress_bar
from leafscout.client import Client
from leafscout_core.surveys.folders import FolderSurvey
from leafscout_core.surveys.sheet_files import read_sheet_file
from leafscout_core.surveys.sheets import match_rows, read_sheet


def run_on_server(request: FolderSurvey, url: str) -> None:
    _check_sheet(request)
    with Client(url) as client:
        with progress_bar("Uploading", len(request.files)) as show:
            survey = client.create_survey(
                request.model,
                request.files,
                name=request.name,
                sheet=request.sheet,
                sheet_encoding=request.sheet_encoding,
                action_thresholds=request.action_thresholds,
                confidence=request.confidence,
                on_upload=lambda sent, _: show(sent),
            )
        print(f"Survey {survey.id} is on the server, and goes on there if you stop now.", file=sys.stderr)
        with progress_bar("Examining", survey.progress.total) as show:
            survey = client.wait_for_survey(
                survey.id, lambda now: show(now.progress.done + now.progress.failed)
            )
        request.out.mkdir(parents=True, exist_ok=True)
        request.save(lambda format, path: client.export_survey(survey.id, format, path))
        print_summary(
            list(islice(client.survey_plots(survey.id), PLOTS_SHOWN)),
            plot_count=survey.plots,
            examined=survey.progress.done,
            failed=survey.progress.failed,
            errors=(photo.error or "" for photo in client.survey_photos(survey.id, status="failed")),
            notes=survey.notes,
            out=request.out,
        )


def _check_sheet(request: FolderSurvey) -> None:
    """The server would find a row that matches no photo only after the whole upload."""
    names = [name for name, _ in request.files]
    if request.sheet and not any(name.lower().endswith(".zip") for name in names):
        sheet = read_sheet(read_sheet_file(request.sheet), request.sheet_encoding)
        match_rows(sheet.rows, dict(enumerate(names)))
