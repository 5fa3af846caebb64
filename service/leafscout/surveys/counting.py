"""Keeps a survey's plots, totals and check in step with its photos. Each function needs the job locked."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import delete, insert, select, update
from sqlalchemy.orm import Session

from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job
from leafscout.surveys import siting, store
from leafscout.surveys.spec import SurveySpec, Totals
from leafscout.surveys.tables import PhotoRow, PlotRow
from leafscout_core.model.identifier import UNKNOWN
from leafscout_core.surveys.check import Agreement, judge, propose
from leafscout_core.surveys.names import natural_key
from leafscout_core.surveys.naming import name_plot
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.plots import BY_URGENCY, PlotRecord, Tally, middle_day, sum_plots
from leafscout_core.surveys.results import Check
from leafscout_core.surveys.reviews import Review

PLOT_RECORD = TypeAdapter(PlotRecord)


def check_of(spec: SurveySpec, totals: Totals) -> Check:
    proposed = [proposal.number for proposal in totals.proposed]
    return judge(
        totals.agreement,
        spec.reading,
        taught=spec.taught,
        attestation=spec.attestation,
        site=spec.site_evidence,
        proposed=proposed,
    )


class _Counts:
    """A locked survey's spec and totals while they change. `save` ends the change."""

    def __init__(self, session: Session, job: Job) -> None:
        self.session, self.job = session, job
        self.spec, self.totals = store.spec_of(job), store.totals_of(job)
        self.made_at = self.spec.first_made_at or job.created_at

    def note_day(self, photo: PhotoRecord) -> None:
        if photo.taken_at and photo.status != "pending":
            day = photo.taken_at[:10]
            self.totals.days[day] = self.totals.days.get(day, 0) + 1

    def plots(self, names: Iterable[str]) -> dict[str, tuple[PlotRow, PlotRecord]]:
        query = select(PlotRow).where(PlotRow.survey_id == self.job.id, PlotRow.name.in_(set(names)))
        return {
            row.name: (row, PLOT_RECORD.validate_python(row.record)) for row in self.session.scalars(query)
        }

    def values(self, plot: PlotRecord) -> dict[str, Any]:
        taken_at, given_day, reading = plot.taken_at(), self.spec.surveyed_on, self.spec.reading
        visited_at = datetime.fromisoformat(taken_at) if taken_at else self.made_at
        if given_day and given_day != visited_at.date():
            visited_at = datetime.combine(given_day, time())
        species = name_plot(plot, reading).species
        return {
            "species": species and (species.label or UNKNOWN),
            "means": {
                name: count / plot.tally.examined
                for name, count in zip(reading.classes, plot.tally.counts, strict=True)
                if plot.tally.examined and (count or name in reading.action_thresholds)
            },
            "urgency": plot.urgency(self.spec.reading),
            "visited_at": visited_at.replace(tzinfo=None).isoformat(),
            "record": PLOT_RECORD.dump_python(plot, mode="json"),
        }

    def restate(self, row: PlotRow, plot: PlotRecord) -> None:
        statuses = Counter(self.totals.plot_statuses)
        statuses[BY_URGENCY[row.urgency]] -= 1
        for name, value in self.values(plot).items():
            setattr(row, name, value)
        statuses[BY_URGENCY[row.urgency]] += 1
        self.totals.plot_statuses = dict(statuses)

    def restate_all(self, **where: int) -> None:
        for row in self.session.scalars(select(PlotRow).filter_by(survey_id=self.job.id, **where)).all():
            self.restate(row, PLOT_RECORD.validate_python(row.record))

    def save(self) -> None:
        reading, totals = self.spec.reading, self.totals
        if totals.plots:
            shot_on = date.fromisoformat(middle_day(totals.days)) if totals.days else None
            totals.surveyed_on = self.spec.surveyed_on or shot_on or self.made_at.date()
        before, reading.checked_by = reading.checked_by, check_of(self.spec, self.totals).checked_by
        if bool(before) != bool(reading.checked_by):
            self.restate_all(urgency=BY_URGENCY.index("below_threshold" if before else "unchecked"))
        store.save_spec(self.job, self.spec)
        store.save_totals(self.job, self.totals)


def recount(session: Session, job: Job) -> None:
    """Sum everything afresh from the photos."""
    counts = _Counts(session, job)
    reading, totals = counts.spec.reading, counts.totals
    totals.tally, totals.agreement = Tally.empty(len(reading.classes)), Agreement()
    totals.days = {}
    keeps_proposals = bool(totals.proposed)

    def photos() -> Iterator[PhotoRecord]:
        for photo in store.each_photo(session, job.id):
            totals.agreement.add(photo, reading)
            counts.note_day(photo)
            if not keeps_proposals:
                totals.proposed = propose(totals.proposed, [photo], reading)
            yield photo

    plots = sorted(sum_plots(photos(), reading), key=lambda plot: natural_key(plot.name))
    session.execute(delete(PlotRow).filter_by(survey_id=job.id))
    for start in range(0, len(plots), store.BATCH):
        rows = [
            {"survey_id": job.id, "name": plot.name, "position": position, **counts.values(plot)}
            for position, plot in enumerate(plots[start : start + store.BATCH], start)
        ]
        session.execute(insert(PlotRow), rows)
    for plot in plots:
        totals.tally.merge(plot.tally)
    totals.plots, totals.plot_statuses = len(plots), dict(Counter(plot.status(reading) for plot in plots))
    siting.remember_plots(session, job, plots)
    counts.save()


def recheck(session: Session, job: Job) -> None:
    _up_to_date(session, job).save()


def rejudge(session: Session, job: Job) -> None:
    """After its thresholds or its date have changed."""
    counts = _up_to_date(session, job)
    counts.restate_all()
    counts.save()


def rename_plot(session: Session, job: Job, old: str, new: str) -> None:
    """If the survey has a plot of the new name, the two become one."""
    counts = _up_to_date(session, job)
    totals, reading = counts.totals, counts.spec.reading
    session.execute(update(PhotoRow).filter_by(survey_id=job.id, plot=old).values(plot=new))
    replaced = [row for row, _ in counts.plots([old, new]).values()]
    [plot] = sum_plots(store.each_photo(session, job.id, PhotoRow.plot == new), reading)
    statuses = Counter(totals.plot_statuses)
    statuses.subtract(BY_URGENCY[row.urgency] for row in replaced)
    statuses[plot.status(reading)] += 1
    totals.plots, totals.plot_statuses = totals.plots + 1 - len(replaced), dict(statuses)
    of_survey = PlotRow.survey_id == job.id
    session.execute(delete(PlotRow).where(of_survey, PlotRow.name.in_([old, new])))
    others = session.execute(
        select(PlotRow.name, PlotRow.position).where(of_survey).order_by(PlotRow.position)
    )
    place = natural_key(new)
    position = 0
    for name, taken in others:
        if natural_key(name) < place:
            position = taken + 1
    session.execute(
        update(PlotRow).where(of_survey, PlotRow.position >= position).values(position=PlotRow.position + 1)
    )
    session.add(PlotRow(survey_id=job.id, name=new, position=position, **counts.values(plot)))
    counts.save()


def record_results(session: Session, job: Job, photos: Sequence[PhotoRecord]) -> None:
    """Store finished photos, and add them to their plots and to the survey."""
    counts = _up_to_date(session, job)
    reading, totals = counts.spec.reading, counts.totals
    # Since the worker read the photos, a review may have come through another run, or a plot been renamed.
    stored = select(PhotoRow.number, PhotoRow.review, PhotoRow.plot).where(
        PhotoRow.survey_id == job.id, PhotoRow.number.in_([photo.number for photo in photos])
    )
    latest = {number: (review, plot) for number, review, plot in session.execute(stored)}
    for photo in photos:
        photo.review, photo.plot = latest[photo.number]
    siting.lend_places(session, job, photos)
    plots = counts.plots(photo.plot for photo in photos)
    found = []
    for photo in photos:
        counts.note_day(photo)
        counted = photo.counted(reading)
        found.append(len(counted or ()))
        plots[photo.plot][1].add(photo, reading)
        totals.tally.add(counted, reading.naming_confidence, reviewed=bool(photo.review))
        totals.agreement.add(photo, reading)
    totals.proposed = propose(totals.proposed, photos, reading)
    store.update_photos(session, job.id, photos, store.RESULT_FIELDS, found)
    for row, plot in plots.values():
        counts.restate(row, plot)
    siting.remember_plots(session, job, [plot for _, plot in plots.values()])
    counts.save()


def record_review(session: Session, job: Job, number: int, review: Review | None) -> PhotoRecord:
    """Give a photo its review, or take that back, and sum its plot again."""
    counts = _up_to_date(session, job)
    spec, totals = counts.spec, counts.totals
    photo = store.load_photo(session, job.id, number)
    totals.agreement.add(photo, spec.reading, sign=-1)
    photo.review, photo.revision = review, photo.revision + 1
    classes, spec.reading = spec.reading.classes, spec.reading.with_names_of(filter(None, [review]))
    store.update_photos(
        session, job.id, [photo], store.REVIEW_FIELDS, [len(photo.counted(spec.reading) or ())]
    )
    if spec.reading.classes != classes:
        store.save_spec(job, spec)
        recount(session, job)
        return photo
    totals.agreement.add(photo, spec.reading)
    row, before = counts.plots([photo.plot])[photo.plot]
    [plot] = sum_plots(store.each_photo(session, job.id, PhotoRow.plot == photo.plot), spec.reading)
    totals.tally.merge(before.tally, sign=-1)
    totals.tally.merge(plot.tally)
    counts.restate(row, plot)
    counts.save()
    return photo


def recount_stored(jobs: Jobs) -> None:
    """Sum again the surveys that were counted before revision 0005. Many processes may do so at once."""
    with jobs.db.read() as session:
        survey_ids = session.scalars(select(PlotRow.survey_id).filter_by(visited_at=None).distinct()).all()
    for survey_id in survey_ids:
        with jobs.locked(survey_id) as (session, job):
            if job:
                _up_to_date(session, job)


def _up_to_date(session: Session, job: Job) -> _Counts:
    counts = _Counts(session, job)
    if counts.totals.plot_statuses or not counts.totals.plots:
        return counts
    recount(session, job)
    return _Counts(session, job)
