"""A survey on the command line that a server runs."""

from collections.abc import Mapping
from itertools import islice
from pathlib import Path

from leafscout.cli.output import note, progress_bar
from leafscout.cli.survey_summary import PLOTS_SHOWN, print_summary
from leafscout.client import Client
from leafscout.surveys.schemas import Survey
from leafscout_core.datasets.dataset import Dataset
from leafscout_core.errors import InputError
from leafscout_core.surveys.folders import FolderSurvey
from leafscout_core.surveys.labelled import find_twin, labelled_photos, read_labelled
from leafscout_core.surveys.sheet_files import read_sheet_file
from leafscout_core.surveys.sheets import match_rows, read_sheet


def run_on_server(request: FolderSurvey, url: str, labels: Path | None, validated: str | None) -> None:
    _check_sheet(request)
    dataset = labels and read_labelled(labels)
    names = _names_in_survey(dataset, request) if dataset else {}
    with Client(url) as client:
        with progress_bar() as show:
            survey = client.create_survey(
                request.model,
                request.files,
                name=request.name,
                sheet=request.sheet,
                sheet_encoding=request.sheet_encoding,
                zip_encoding=request.zip_encoding,
                action_thresholds=request.action_thresholds,
                confidence=request.confidence,
                on_upload=lambda sent, total: show("Uploading", sent, total),
            )
        for notice in survey.notices:
            note(notice)
        note(f"Survey {survey.id} is on the server, and goes on there if you stop now.")
        if validated:
            client.attest_survey(survey.id, validated)
        with progress_bar() as show:
            survey = client.wait_for_survey(
                survey.id,
                lambda now: show("Examining", now.progress.done + now.progress.failed, now.progress.total),
            )
        if dataset:
            survey = _review(client, survey, dataset, names)
        request.out.mkdir(parents=True, exist_ok=True)
        request.save(lambda format, path: client.export_survey(survey.id, format, path))
        print_summary(
            list(islice(client.survey_plots(survey.id), PLOTS_SHOWN)),
            statuses=survey.plot_statuses,
            check=survey.check,
            examined=survey.progress.done,
            failed=survey.progress.failed,
            errors=(photo.error or "" for photo in client.survey_photos(survey.id, status="failed")),
            notes=survey.notes,
            out=request.out,
        )


def _names_in_survey(dataset: Dataset, request: FolderSurvey) -> dict[Path, str]:
    paths, names = [path for _, path in request.files], {}
    for sample in dataset.samples:
        if (twin := find_twin(sample.path, paths)) is None:
            raise InputError(
                f"With --server, labelled photos must be among the survey's, and {sample.path} is not. "
                "Copy it into a plot's folder, outside any zip."
            )
        names[sample.path] = request.files[twin][0]
    return names


def _review(client: Client, survey: Survey, dataset: Dataset, names: Mapping[Path, str]) -> Survey:
    numbers = {photo.file: photo.id for photo in client.survey_photos(survey.id, detections=False)}
    for labelled in list(labelled_photos(dataset, survey.labels, survey.species_labels)):
        number = numbers[names[labelled.sample.path]]
        client.review_photo(survey.id, number, labelled.boxes, species=labelled.species)
    return client.get_survey(survey.id)


def _check_sheet(request: FolderSurvey) -> None:
    """The server would find a row that matches no photo only after the whole upload."""
    names = [name for name, _ in request.files]
    if request.sheet and not any(name.lower().endswith(".zip") for name in names):
        sheet = read_sheet(read_sheet_file(request.sheet), request.sheet_encoding)
        match_rows(sheet.rows, dict(enumerate(names)), sheet.notices)
