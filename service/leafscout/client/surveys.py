"""Surveys."""

import json
import os
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from typing import Any

from leafscout.client.connection import Connection, StrPath, given, idempotent, route
from leafscout.surveys.schemas import PhotoOrder, PlotVisit, Survey
from leafscout_core.errors import InputError, LeafscoutError
from leafscout_core.surveys.results import ExportFormat, PhotoStatus, Plot, SurveyPhoto

# A folder, a zip, one photo, or photos, each by itself or with its name in the survey.
Photos = StrPath | Iterable[StrPath | tuple[str, StrPath]]
NamedFiles = list[tuple[str, Path]]

# A broken connection costs one part. Its files are open together, and macOS allows 256.
PART_FILES = 100
PART_BYTES = 32 * 2**20


class SurveyCalls(Connection):
    def create_survey(
        self,
        model: str | None,
        photos: Photos,
        *,
        site: str | None = None,
        surveyed_on: date | None = None,
        name: str | None = None,
        sheet: StrPath | None = None,
        sheet_encoding: str | None = None,
        zip_encoding: str | None = None,
        action_thresholds: Mapping[str, float] | None = None,
        confidence: float | None = None,
        webhook_url: str | None = None,
        start: bool = True,
        on_upload: Callable[[int, int], object] | None = None,
        idempotency_key: str | None = None,
    ) -> Survey:
        """Upload photos in parts and start. A photo's plot is the folder in its name.

        With a `site`, or a site's key, the model may be `None` and the thresholds are the site's.
        `on_upload` gets the files sent and the files in all. Repeating an interrupted call with the same
        `idempotency_key` finishes the same survey.
        """
        files = _named_files(photos, sheet)
        if start and not files:
            raise InputError("There are no photos to survey.")
        fields = {
            "model": model,
            "site": site,
            "surveyed_on": surveyed_on,
            "name": name,
            "action_thresholds": json.dumps(dict(action_thresholds)) if action_thresholds else None,
            "confidence": confidence,
            "webhook_url": webhook_url,
            "sheet_encoding": sheet_encoding,
            "zip_encoding": zip_encoding,
            "open": "true",
            # So that nobody can start half an upload by mistake.
            "expected_files": len(files) or None,
            # A single zip is the survey itself: the folder that wraps its plots is no part of their names.
            "unwrap_zips": len(files) == 1 or None,
        }
        key = idempotency_key or uuid.uuid4().hex
        survey = self._call(
            Survey, "POST", route("surveys"), files=_form(fields, sheet), headers=idempotent(key)
        )
        try:
            survey = self._add_parts(survey.id, files, key, on_upload) or survey
            return self.start_survey(survey.id) if start else survey
        except LeafscoutError as error:
            error.add_note(f"The survey {survey.id} stays open at the server, with the photos sent so far.")
            raise

    def add_survey_photos(
        self,
        id: str,
        photos: Photos,
        *,
        on_upload: Callable[[int, int], object] | None = None,
        idempotency_key: str | None = None,
    ) -> Survey:
        """For a survey made with `start=False`."""
        key = idempotency_key or uuid.uuid4().hex
        return self._add_parts(id, _named_files(photos, None), key, on_upload) or self.get_survey(id)

    def start_survey(
        self,
        id: str,
        *,
        sheet: StrPath | None = None,
        sheet_encoding: str | None = None,
        allow_incomplete: bool = False,
    ) -> Survey:
        """`sheet` replaces the one that the survey was made with. `allow_incomplete` starts a cut upload."""
        form = _form({"sheet_encoding": sheet_encoding, "allow_incomplete": allow_incomplete or None}, sheet)
        return self._call(Survey, "POST", route("surveys", id, "start"), files=form)

    def get_survey(self, id: str) -> Survey:
        return self._call(Survey, "GET", route("surveys", id))

    def correct_survey(
        self,
        id: str,
        *,
        name: str | None = None,
        surveyed_on: date | None = None,
        action_thresholds: Mapping[str, float] | None = None,
        site: str | None = None,
    ) -> Survey:
        """Change what is given. `site` moves the survey into that site."""
        change = {
            "name": name,
            "surveyed_on": surveyed_on and surveyed_on.isoformat(),
            "action_thresholds": None if action_thresholds is None else dict(action_thresholds),
            "site": site,
        }
        return self._call(Survey, "PATCH", route("surveys", id), json=given(change))

    def wait_for_survey(
        self,
        id: str,
        on_progress: Callable[[Survey], object] | None = None,
        *,
        timeout_seconds: float | None = None,
    ) -> Survey:
        """The survey once it has succeeded, which it does even if some photos fail: see `progress.failed`."""
        return self._wait("survey", lambda: self.get_survey(id), on_progress, timeout_seconds)

    def list_surveys(self) -> Iterator[Survey]:
        return self._items(Survey, route("surveys"))

    def survey_plots(self, id: str, *, confidence: float | None = None) -> Iterator[Plot]:
        """The most urgent status first."""
        return self._items(Plot, route("surveys", id, "plots"), confidence=confidence)

    def survey_photos(
        self,
        id: str,
        *,
        plot: str | None = None,
        status: PhotoStatus | None = None,
        reviewed: bool | None = None,
        order: PhotoOrder = "upload",
        confidence: float | None = None,
        detections: bool = True,
    ) -> Iterator[SurveyPhoto]:
        path = route("surveys", id, "photos")
        choice = {"plot": plot, "status": status, "reviewed": reviewed, "order": order}
        return self._items(SurveyPhoto, path, **choice, confidence=confidence, detections=detections)

    def plot_history(
        self, plot: str, *, model: str | None = None, site: str | None = None
    ) -> Iterator[PlotVisit]:
        """One plot in each survey that has it, the latest visit first."""
        return self._items(PlotVisit, route("plots", "history"), plot=plot, model=model, site=site)

    def export_survey(
        self, id: str, format: ExportFormat, target: StrPath, *, confidence: float | None = None
    ) -> Path:
        return self._download(route("surveys", id, "export"), target, format=format, confidence=confidence)

    def cancel_survey(self, id: str) -> Survey:
        return self._call(Survey, "POST", route("surveys", id, "cancel"))

    def resume_survey(self, id: str) -> Survey:
        """Go on with a survey that failed or was cancelled. Examined photos are not examined again."""
        return self._call(Survey, "POST", route("surveys", id, "resume"), repeatable=False)

    def delete_survey(self, id: str) -> None:
        self._delete(route("surveys", id))

    def _add_parts(
        self, id: str, files: NamedFiles, key: str, on_upload: Callable[[int, int], object] | None
    ) -> Survey | None:
        survey, sent = None, 0
        for part in _parts(files):
            with ExitStack() as opened:
                form = [("files", (name, opened.enter_context(path.open("rb")))) for name, path in part]
                headers = idempotent(f"{key}/{sent}")
                survey = self._call(
                    Survey, "POST", route("surveys", id, "photos"), files=form, headers=headers
                )
            sent += len(part)
            if on_upload:
                on_upload(sent, len(files))
        return survey


def _form(fields: Mapping[str, object], sheet: StrPath | None) -> list[tuple[str, Any]]:
    form: list[tuple[str, Any]] = [(name, (None, str(value))) for name, value in given(fields).items()]
    return [*form, ("sheet", ("sheet", Path(sheet).read_bytes()))] if sheet else form


def _named_files(photos: Photos, sheet: StrPath | None) -> NamedFiles:
    if isinstance(photos, str | os.PathLike):
        from leafscout_core.surveys.folders import find_files

        return find_files(Path(photos), Path(sheet) if sheet else None)
    named = (photo if isinstance(photo, tuple) else (Path(photo).name, photo) for photo in photos)
    return [(name, Path(path)) for name, path in named]


def _parts(files: NamedFiles) -> Iterator[NamedFiles]:
    part: NamedFiles = []
    part_bytes = 0
    for name, path in files:
        size = path.stat().st_size
        if part and (len(part) == PART_FILES or part_bytes + size > PART_BYTES):
            yield part
            part, part_bytes = [], 0
        part.append((name, path))
        part_bytes += size
    if part:
        yield part
